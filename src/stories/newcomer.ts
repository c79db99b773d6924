import { teach } from '../engine/beliefs.ts';
import { entry, type Id } from '../engine/id.ts';
import { lookAround } from '../engine/noticing.ts';
import { narrateTo, only, record } from '../engine/perception.ts';
import { best } from '../engine/ranking.ts';
import type { Named } from '../engine/stage.ts';
import { inRoom, type Person, personOf, type World } from '../engine/world.ts';
import { ownMark } from '../rules/common/marks.ts';
import { passOverBeats } from './beats.ts';
import { furnishMind, personFrom } from './deal.ts';
import type { Night } from './night.ts';
import { goalFor, playableParts, type Scenario } from './scenario.ts';
import { type Player, type Setup, strangerSheet } from './setup.ts';
import { figureOf } from './staging.ts';

export const MOST_PLAYERS = 32;

/** The parts that any number of players can take. */
export function callingsIn(scenario: Scenario): Id[] {
  return playableParts(scenario).filter((part) => part in scenario.setting.callings);
}

/** The calling that is wished for if the story has it, or else the one that fewest have. */
export function callingFor({ scenario, players }: Setup, wish: Id | undefined): Id {
  const callings = callingsIn(scenario);
  const scarcity = (calling: Id): number =>
    -Object.values(players).filter(({ part }) => part === calling).length;
  return callings.find((calling) => calling === wish) ?? (best(callings, scarcity) as Id);
}

/** A second rogue brings picks of their own, and does not take the first one's. */
function ownCopyOf(world: World, item: Id, owner: Id, name: string): Id {
  if (!entry(world.things, item).spot) return item;
  const original = entry(world.stage.items, item);
  const copy = {
    ...original,
    id: `${item}-${owner}`,
    name: original.name.replace(/^(the )?/, () => `${name}'s `),
  };
  world.stage = { ...world.stage, items: { ...world.stage.items, [copy.id]: copy } };
  world.things[copy.id] = { spot: null };
  return copy.id;
}

/** What everybody knew when the night began: where the unhidden things were kept. */
function teachCommonKnowledge({ scenario }: Setup, world: World, id: Id): void {
  for (const { put } of [...scenario.setting.setup, ...scenario.setup])
    if (put && !put.hidden && !(put.at in world.people))
      teach(world, [id], { kind: 'at', thing: put.item, place: put.at });
}

/** What all of those who were there already know of how the story stands. */
function commonMarks([first, ...others]: Person[]): Person['marks'] {
  const shared = Object.entries(first?.marks ?? {}).filter(
    ([mark, isSet]) => !mark.startsWith('as-') && others.every(({ marks }) => marks[mark] === isSet),
  );
  return others.length > 0 ? Object.fromEntries(shared) : {};
}

/** Adds one of a shared night's players to its world, and tells nobody. */
export function admit(setup: Setup, world: World, id: Id): void {
  const { scenario } = setup;
  const seat = entry(setup.players, id);
  const { cast, items, places } = world.stage;
  const spokenFor = [cast, items, places]
    .flatMap((table) => Object.values<Named>(table))
    .flatMap((thing) => [thing.id, ...thing.aliases]);
  const sheet = {
    ...strangerSheet(scenario, seat),
    aliases: (seat.aliases ?? []).filter((alias) => !spokenFor.includes(alias)),
  };
  const onlookers = inRoom(world, scenario.playersStart);
  world.stage = { ...world.stage, cast: { ...world.stage.cast, [id]: figureOf(setup, sheet, id) } };
  world.people[id] = personFrom(setup, sheet, id);
  world.marks.push(ownMark(id, `as-${seat.part}`));
  const carries = sheet.carries.map((item) => ownCopyOf(world, item, id, seat.name));
  furnishMind(world, setup, { ...sheet, carries }, id);
  teachCommonKnowledge(setup, world, id);
  Object.assign(personOf(world, id).marks, commonMarks(onlookers));
  passOverBeats(setup, world, id);

  for (const person of inRoom(world, scenario.playersStart)) lookAround(world, person);
}

/** Brings a player into a shared night, at whatever hour it is. */
export function seatNewcomer({ setup, world, story }: Night, id: Id, seat: Player): void {
  const { scenario } = setup;
  const onlookers = inRoom(world, scenario.playersStart).map((person) => person.id);
  setup.players[id] = seat;
  admit(setup, world, id);
  record(world, { kind: 'entered', actor: id, place: scenario.playersStart }, only(...onlookers));
  if (world.verdicts) return;
  if (world.round === 1) narrateTo(world, id, scenario.opening);
  else record(world, { kind: 'consulted', actor: id, verb: 'look' }, only(id));
  story.welcome?.(world, id);
  narrateTo(world, id, goalFor(scenario, seat.part)?.briefing);
}
