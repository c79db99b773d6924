import { isPending } from '../../engine/agreements.ts';
import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import { only, ROOM, record } from '../../engine/perception.ts';
import { viewOf } from '../../engine/view.ts';
import type { World } from '../../engine/world.ts';
import { inRoom, is, personOf } from '../../engine/world.ts';
import { literal } from '../../language/naming.ts';
import { coinsText, fill } from '../../language/template.ts';
import type { Carried } from '../../rules/agreements/carrying.ts';
import { canResume, carriedFrom } from '../../rules/agreements/carrying.ts';
import { holdsTo } from '../../rules/agreements/faith.ts';
import { agreementText } from '../../rules/agreements/phrases.ts';
import { debtOf } from '../../rules/agreements/records.ts';
import { timingOf } from '../../rules/agreements/timing.ts';
import { RECALLED } from './memories.ts';
import type { Town, Week } from './week.ts';

// The agreements that the town holds people to, from one night to the next.

function isSilence({ terms: { mine, theirs } }: Carried): boolean {
  return [...mine, ...theirs].every(({ kind }) => kind === 'hush');
}

/** Those who have promised `player` their silence in it. */
function swornIn({ parties, terms }: Carried, player: Id): Id[] {
  return [terms.mine, terms.theirs].flatMap((side, at) =>
    parties[1 - at] === player && side.some(({ kind }) => kind === 'hush') ? (parties[at] as Id) : [],
  );
}

export function agreementsAfter({ agreements = [] }: Town, world: World): Carried[] {
  const all = [...agreements.filter((each) => !canResume(world, each)), ...carriedFrom(world)];
  // A silence that is promised twice is one silence.
  const key = (each: Carried): string =>
    isSilence(each) && !each.terms.threat
      ? each.parties
          .toSorted()
          .map((party) => `${party}: ${swornIn(each, party)}`)
          .join()
      : each.id;
  return [...new Map(all.map((each) => [key(each), each])).values()];
}

/** Whoever has promised to keep quiet about a player, and means to. Somebody who is away is taken at their word. */
export function keepingQuiet({ agreements = [] }: Town, world: World, player: Id): Id[] {
  return agreements
    .flatMap((each) => swornIn(each, player))
    .filter((id) => !(id in world.people) || holdsTo(viewOf(world, id), ['hush'], player));
}

/** Somebody who talked overnight has broken any promise not to, and the player hears of it. */
export function exposeTalker(town: Town, talker: Id, player: Id, day: number): void {
  const broken = town.agreements?.filter((each) => swornIn(each, player).includes(talker)) ?? [];
  if (broken.length === 0) return;
  town.agreements = town.agreements?.filter((each) => !broken.includes(each));
  entry(town.lodgers, player).toldOn = { by: talker, day };
  town.residents[player]?.beliefs.push({
    claim: { kind: 'broke', who: talker, other: player },
    source: { how: 'knew' },
    round: 0,
  });
}

/** Reminds a player of each sum or belonging that is owed, by them or to them. With `isDue`, only of tonight's. */
export function tellOfDebts({ plan }: Week, world: World, player: Id, isDue: boolean): void {
  const view = viewOf(world, player);
  const debts = view.self.agreements.filter(({ mine, theirs }) =>
    [...mine, ...theirs].some(
      (pledge) =>
        timingOf(pledge.term) === 'in return' && (isDue ? pledge.state === 'due' : isPending(pledge)),
    ),
  );
  for (const debt of debts)
    record(
      world,
      {
        kind: 'narrated',
        actor: NARRATOR,
        text: `${plan.words[isDue ? 'due' : 'owing']} ${literal(agreementText(debt, view))}`,
        tone: 'deal',
      },
      only(player),
    );
}

/** A creditor in the room asks for what has fallen due. */
export function askForDebt({ plan }: Week, world: World, player: Id): void {
  const debtor = personOf(world, player);
  for (const creditor of inRoom(world, debtor.place)) {
    const { id } = creditor;
    const pledge = debtOf(debtor, id)?.pledge;
    const said = (index: number): string => `${RECALLED}debt ${id} ${index}`;
    const lines = plan.reminders[id] ?? [];
    const next = lines.findIndex((_, index) => !world.marks.includes(said(index)));
    if (pledge?.state !== 'due' || pledge.term.kind !== 'pay' || next < 0) continue;
    if (is(creditor, 'senseless', world.round)) continue;
    world.marks.push(said(next));
    const speech = fill(
      lines[next] as string,
      { sum: coinsText(pledge.term.coins) },
      { stage: world.stage, me: id, you: player },
    );
    record(world, { kind: 'declaimed', actor: id, target: player }, ROOM, { speech });
    return;
  }
}
