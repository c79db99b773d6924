import { forget, tellerOf } from '../../../engine/beliefs.ts';
import type { Deed, DeedOf, Event } from '../../../engine/events.ts';
import { NARRATOR } from '../../../engine/events.ts';
import type { Id } from '../../../engine/id.ts';
import type { Intent, VerbId } from '../../../engine/intent.ts';
import { HOUSE, only, record } from '../../../engine/perception.ts';
import type { Refusal } from '../../../engine/refusals.ts';
import type { Step } from '../../../engine/requests.ts';
import { isPlayer } from '../../../engine/stage.ts';
import type { View } from '../../../engine/view.ts';
import type { Person, Present, World } from '../../../engine/world.ts';
import { firstTime, present } from '../../../engine/world.ts';
import { addExhibit, believesTheft } from '../evidence.ts';
import { holdsLoot } from '../frisk.ts';
import { enoughFor, enoughToSearch, hearEveryone, judgeOf, openCases } from '../judgement.ts';
import { blamed } from '../prize.ts';
import { isAboveSuspicion } from '../roles.ts';
import { hasComplaint } from '../suspicion.ts';
// A hearing that is played: the judge keeps a tally in front of everybody, and says why it moves.

/** What everybody present is shown of it. */
export interface HearingNotes {
  turnsLeft: number;
  /** Heaviest first. */
  tally: { id: Id; weight: number; matters: string[] }[];
  enough: number;
  /** Given when there is loot to search for. */
  enoughToSearch?: number;
  /** Who has spoken against whom, and who has given whom an alibi. */
  testimony: { witness: Id; suspect: Id; isAlibi: boolean }[];
}

declare module '../../../engine/world.ts' {
  interface World {
    hearing?: { until: number };
  }
  interface Person {
    hearing?: HearingNotes;
  }
}

// biome-ignore format: a word list
const IN_ORDER: VerbId[] = ['look', 'inventory', 'who', 'journal', 'help', 'say', 'whisper', 'ask', 'tell', 'gesture', 'wait', 'undo', 'retry', 'show', 'accuse', 'bargain', 'accept', 'decline', 'give', 'hide', 'search', 'call_witness', 'challenge', 'speak_for', 'confess'];

export function refuseInHearing(
  { self, stage }: View,
  { verb, target = '', on }: Intent,
): Refusal | undefined {
  if (!self.hearing) return undefined;
  const isInOrder =
    IN_ORDER.includes(verb) &&
    (verb !== 'hide' || on !== undefined) &&
    (verb !== 'search' || target in stage.cast);
  return isInOrder ? undefined : { why: 'in-hearing' };
}

function notesOf(world: World, judge: Present): HearingNotes {
  const cases = openCases(world, judge);
  const alibis = judge.beliefs.flatMap((belief) =>
    belief.claim.kind === 'alibi' && tellerOf(belief) === belief.claim.other
      ? { witness: belief.claim.other, suspect: belief.claim.who, isAlibi: true }
      : [],
  );
  return {
    turnsLeft: (world.hearing?.until ?? 0) - world.round,
    tally: cases
      .map(({ suspect, weight }) => ({
        id: suspect,
        weight: Math.floor(2 * weight) / 2,
        matters: judge.exhibits?.flatMap((each) => (each.suspect === suspect && each.matter) || []) ?? [],
      }))
      .filter(({ weight }) => weight > 0),
    enough: enoughFor(world, judge),
    enoughToSearch: believesTheft(world.stage, judge) ? enoughToSearch(world.stage) : undefined,
    testimony: [
      ...cases.flatMap(({ suspect, grounds }) =>
        grounds.map(({ witness }) => ({ witness, suspect, isAlibi: false })),
      ),
      ...alibis,
    ],
  };
}

function publish(world: World, notes: HearingNotes): void {
  for (const person of present(world)) person.hearing = notes;
}

/** Says how the tally has moved, and why. */
function retally(world: World, judge: Present, reason: string, actor: Id): void {
  const [before, notes] = [judge.hearing as HearingNotes, notesOf(world, judge)];
  const weightIn = ({ tally }: HearingNotes, suspect: Id): number =>
    tally.find(({ id }) => id === suspect)?.weight ?? 0;
  const moves = [...new Set([...before.tally, ...notes.tally].map(({ id }) => id))]
    .map((id) => ({ id, from: weightIn(before, id), to: weightIn(notes, id) }))
    .filter(({ from, to }) => from !== to);
  publish(world, { ...notes, turnsLeft: before.turnsLeft });
  if (moves.length > 0)
    record(world, { kind: 'tallied', actor: judge.id, target: actor, reason, moves }, HOUSE);
}

export function strikeOut(judge: Person, witness: Id): void {
  forget(judge, (belief) => tellerOf(belief) === witness);
}

/** An item counts once. Gives what the judge makes of it. */
function admit(world: World, judge: Present, item: Id, by: Id, foundOn?: Id): string | undefined {
  const {
    against = foundOn,
    discredits,
    excuses,
    weight = 0,
    text,
  } = world.stage.items[item]?.evidence ?? {};
  if (!text || !(against || discredits || excuses) || !firstTime(judge, `admitted ${item}`)) return undefined;
  if (discredits) strikeOut(judge, discredits);
  else if (excuses)
    for (const { suspect } of openCases(world, judge)) addExhibit(judge, { suspect, weight: -weight, by });
  else if (against && !isAboveSuspicion(world.stage, against))
    addExhibit(judge, { suspect: against, weight, by });
  return text;
}

/** Evidence need not wait for the hearing. False for a thing that proves nothing. */
export function lodgeEvidence(world: World, item: Id, by: Id): boolean {
  const judge = judgeOf(world);
  const text = judge && world.stage.hasHearing ? admit(world, judge, item, by) : undefined;
  if (judge && text)
    record(
      world,
      {
        kind: 'narrated',
        actor: NARRATOR,
        text: `{${judge.id}} [look] at it for some time, and [put] it on record: ${text}.`,
      },
      only(by),
    );
  return text !== undefined;
}

const REASONS: Partial<Record<Deed['kind'], string>> = {
  accused: '{target} [swear] to it',
  told: '{target} [say] so',

  interceded: '{target} [speak] well',
  confessed: '{target} [have] owned up',
};

const STRUCK_OUT: Partial<Record<DeedOf<'challenged'>['found'], string>> = {
  lie: 'a lie is struck from the record',
  hearsay: 'hearsay is struck from the record',
};

/** Takes into account whatever has just been said, shown or found. */
export function weighEvents(world: World, events: Event[]): void {
  const judge = judgeOf(world);
  if (!judge?.hearing) return;
  let reason = { text: 'of what has come out', by: judge.id };
  for (const { deed } of events) {
    const found =
      deed.kind === 'searched'
        ? deed.found.map((item) => admit(world, judge, item, deed.actor, deed.target)).find(Boolean)
        : undefined;
    const loot =
      deed.kind === 'searched' && holdsLoot(world.stage, deed.found) ? 'of what {target} found' : undefined;
    const shown =
      deed.kind === 'showed' && deed.target === judge.id
        ? admit(world, judge, deed.item, deed.actor)
        : undefined;
    const isAlibi = deed.kind === 'told' && deed.claim.kind === 'alibi';
    const struck = deed.kind === 'challenged' && deed.success ? STRUCK_OUT[deed.found] : undefined;
    const text =
      loot ?? found ?? shown ?? struck ?? (isAlibi ? '{target} [give] an alibi' : REASONS[deed.kind]);
    if (text) reason = { text, by: deed.actor };
  }
  retally(world, judge, reason.text, reason.by);
}

/** Opens the hearing, or goes on with it. False when it is over, or when there is no crime to hear. */
export function* sitHearing(world: World, turns: number): Step<boolean> {
  const judge = judgeOf(world);
  if (!judge || world.isCutShort) return false;
  const isOpening = !world.hearing;
  if (isOpening) {
    yield* hearEveryone(world, judge);
    // A mere suspicion of wanting is no crime, and nor is one that has been dealt with.
    const hasCase = openCases(world, judge).some(({ grounds }) =>
      grounds.some(({ claim }) => claim.kind !== 'wants'),
    );
    const isOnRecord = judge.exhibits?.some(({ suspect }) => !blamed(world).includes(suspect));
    // A player is not questioned with the rest, so one who has something to say must get the chance.
    const isComplaint =
      blamed(world).length === 0 &&
      present(world).some((person) => isPlayer(world.stage, person.id) && hasComplaint(world.stage, person));
    const isCrime =
      hasCase ||
      isOnRecord ||
      isComplaint ||
      (believesTheft(world.stage, judge) && blamed(world).length === 0);
    world.hearing = { until: world.round + (isCrime ? turns : 0) };
  }
  const notes = notesOf(world, judge);
  if (notes.turnsLeft <= 0) return false;
  publish(world, notes);
  if (isOpening) record(world, { kind: 'laid-out', actor: judge.id, notes }, HOUSE);
  else if (notes.turnsLeft === 1) record(world, { kind: 'last-call', actor: judge.id }, HOUSE);
  return true;
}
