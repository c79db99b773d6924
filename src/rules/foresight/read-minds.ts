import { type Action, type Attempt, atEachPerson, refuseUnlessInSight } from '../../engine/action.ts';
import { beliefIn, learn } from '../../engine/beliefs.ts';
import { edges, opposedBy } from '../../engine/checks.ts';
import type { Claim } from '../../engine/claims.ts';
import { type Check, type Roll, rollCheck } from '../../engine/dice.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { only, record, remark } from '../../engine/perception.ts';
import { request, type Step, type Thought } from '../../engine/requests.ts';
import { sheetModifiers } from '../../engine/skills.ts';
import { isPlayer } from '../../engine/stage.ts';
import { type View, viewOf } from '../../engine/view.ts';
import { type Person, personOf, shiftTrust, type World } from '../../engine/world.ts';
import { anyOf } from '../../language/reading/words.ts';
import { charges } from '../crime/charges.ts';
import { putOnGuard } from '../stealth/notice.ts';
import { MIND_DEEDS } from './mind-deeds.ts';
import { feeHint, isForSeer, type Medium, mediumFor, payFor, refusePower } from './powers.ts';

/** Missing by this much lets the target feel the reader. */
const BLUNDER = 5;

function readerFor(view: View): Id {
  return (mediumFor(view, 'read_minds') as Medium).seer;
}

export function arcanaAgainst(view: View, target: Id, many: boolean): Check {
  return {
    skill: 'Arcana',
    dc: 0,
    modifiers: sheetModifiers(entry(view.stage.cast, readerFor(view)).sheet, 'Arcana'),
    advantage: [],
    disadvantage: edges({ 'many minds': many }),
    ...opposedBy(view, target, 'Wisdom'),
  };
}

/** A player's mind is not ours to open, so what is read there is what they have done. */
function deedsOf(world: World, player: Person): Claim[] {
  return charges(world.stage, player)
    .map(({ claim }) => claim)
    .filter((claim) => claim.who === player.id && claim.kind !== 'wants');
}

function* read({ world, actor: client }: Attempt, reader: Id, target: Person, roll: Roll): Step<boolean> {
  const deed = { kind: 'read-mind', actor: reader, client: client.id, target: target.id } as const;
  if (!roll.success) {
    record(world, deed, only(client.id), { roll });
    if (roll.dc - roll.total < BLUNDER) return false;
    record(world, { kind: 'sensed', actor: target.id, target: client.id }, only(client.id, target.id));
    shiftTrust(target, client.id, -1);
    putOnGuard(world, target);
    return false;
  }
  const thought: Partial<Thought> = isPlayer(world.stage, target.id)
    ? { claims: deedsOf(world, target) }
    : yield* request('think', { reader, view: viewOf(world, target.id) });
  const { intent, reason, claims = [] } = thought;
  record(world, { ...deed, thought: { intent, reason } }, only(client.id), { roll });

  const word = thought.words?.find(({ to }) => to === client.id);
  if (word)
    record(
      world,
      { kind: 'read-faith', actor: client.id, target: target.id, breaks: word.breaks },
      only(client.id),
    );
  // Only what the target really believes can be read, whatever their agent sends.
  const news = claims.flatMap((claim) =>
    beliefIn(client, claim) ? [] : (beliefIn(target, claim)?.claim ?? []),
  );
  const secret = news.find((claim) => claim.kind === 'secret');
  const other = news.find((claim) => claim.kind !== 'secret');
  for (const claim of news.filter((found) => found === secret || found === other)) {
    learn(client, claim, { how: 'read', from: target.id }, world.round);
    record(world, { kind: 'learnt', actor: client.id, claim }, only(client.id));
  }
  return true;
}

/** With no target, reads everyone in the room for one charge, each at a disadvantage. */
export const readMinds: Action<'read-mind' | 'read-faith' | 'sensed'> = {
  cost: 'round',
  quiet: true,
  offers: (view): Intent[] => [...atEachPerson(view, 'read_minds'), { verb: 'read_minds' }],
  refuse(view, { target }) {
    const refusal =
      refusePower(view, 'read_minds') ?? (target ? refuseUnlessInSight(view, target) : undefined);
    if (refusal) return refusal;
    if (target === readerFor(view)) return { why: 'not-that-way' };
    return view.others.some(({ id }) => id !== readerFor(view)) ? undefined : { why: 'alone' };
  },
  check: (view, { target }) => (target ? arcanaAgainst(view, target, false) : undefined),
  *resolve(attempt) {
    const { world, actor, view, intent, roll } = attempt;
    const reader = readerFor(view);
    const targets = view.others.filter(({ id }) => id !== reader && (intent.target ?? id) === id);
    const rolls = targets.map(
      ({ id }) => roll ?? rollCheck(arcanaAgainst(view, id, true), world, actor.id, `read_minds ${id}`),
    );
    payFor(world, actor, 'read_minds', mediumFor(view, 'read_minds') as Medium);
    remark(world, actor.id, intent.speech);
    let anyRead = false;
    for (const [index, { id }] of targets.entries()) {
      if (yield* read(attempt, reader, personOf(world, id), { ...(rolls[index] as Roll), actor: reader }))
        anyRead = true;
    }
    return anyRead;
  },

  omen: () => 10,
  deeds: MIND_DEEDS,
  words: {
    group: 'Minds and visions',
    label: ({ target }) => (target ? "[read] {target's} mind" : '[read] every mind here'),
    command: ({ target }) => (target ? `read ${target}'s mind` : 'read minds'),
    senses: {
      read_minds: {
        spoken: 'also',
        read(clause) {
          const { stage } = clause.scene.view;
          const people = clause.mentions.filter(({ sort }) => sort === 'person').map(({ id }) => id);
          // In "ask the seer to read her mind", the seer is not the one to be read.
          const isReader = (id: Id, index: number): boolean =>
            index === 0 &&
            stage.cast[id]?.fee !== undefined &&
            (people.length > 1 || anyOf('ask\\w*|pay\\w*|hire|have|get')(clause.words.slice(0, 1)));
          return isForSeer(clause) && !anyOf('(am i|i am) thinking|my (mind|thoughts)')(clause.words)
            ? { verb: 'read_minds', target: people.find((id, index) => !isReader(id, index)) }
            : undefined;
        },
      },
    },
    hint: feeHint,
  },
};
