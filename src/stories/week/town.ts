import type { Belief } from '../../engine/beliefs.ts';
import type { Secret } from '../../engine/claims.ts';
import { claimKey } from '../../engine/claims.ts';
import { holds } from '../../engine/conditions.ts';
import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import type { Person, World } from '../../engine/world.ts';
import { carriedBy, personOf } from '../../engine/world.ts';
import { mapValues } from '../staging.ts';
import { agreementsAfter, exposeTalker, keepingQuiet } from './dues.ts';
import { afterGossip, isRecalled, memoriesIn, memoryNotes } from './memories.ts';
import type { Consequence } from './plan.ts';
import type { Hindsight, Lodger, Resident, Town, Week } from './week.ts';
import { dayOf, isLastNight, lodgerOf, marksOf } from './week.ts';

// How the town's record takes in a morning or a night that is over.

const TRUST = { least: -2, most: 3 };
const LASTING_SECRETS: Secret['sort'][] = ['shame', 'fear', 'price'];

/** Any other is about a night's own things, and would mean nothing on the next. */
function lasts({ claim }: Belief): boolean {
  return claim.kind === 'broke' || (claim.kind === 'secret' && LASTING_SECRETS.includes(claim.secret.sort));
}

function takenHome(person: Person, week: Week): Resident {
  const before = week.town.residents[person.id];
  const { said, accounts, canon } = person;
  // What people think of each other fades overnight, and what they think of a player stays.
  const trust = mapValues(person.trust, (value, other) =>
    other in week.players ? Math.max(TRUST.least, value) : week.isMorning ? value : Math.trunc(value / 2),
  );
  const known = [...person.beliefs.filter(lasts), ...(before?.beliefs ?? [])];
  const beliefs = [...new Map(known.map((each) => [claimKey(each.claim), { ...each, round: 0 }])).values()];
  const notes = memoryNotes(week, person.id);
  return {
    trust: { ...before?.trust, ...trust },
    beliefs,
    enquiries: [
      ...(before?.enquiries ?? []),
      ...person.done.flatMap(({ intent }) => (intent.enquiry ? intent : [])),
    ],
    said,
    accounts,
    canon: canon.filter((note) => !notes.includes(note)),
  };
}

function shiftRegard({ residents }: Town, id: Id, player: Id, by: number): void {
  const { trust } = residents[id] ?? {};
  if (trust) trust[player] = Math.max(TRUST.least, Math.min(TRUST.most, (trust[player] ?? 0) + by));
}

export function isBurning({ burning }: Town, fuse: Id): boolean {
  return burning.some(({ id }) => id === fuse);
}

/** The town is changed once, and each of `players` gets what it brings. */
function comeAbout(
  town: Town,
  { id, lights, cuts, uncovers, coins, trust }: Consequence,
  day: number,
  players: Id[],
): void {
  town.marks.push(id);
  town.happened[id] = day;
  for (const fuse of cuts.filter((each) => isBurning(town, each))) town.cut[fuse] = day;
  town.burning = [
    ...town.burning.filter((each) => !cuts.includes(each.id)),
    ...lights
      .filter((fuse) => !isBurning(town, fuse))
      .map((fuse) => ({ id: fuse, litBy: { outcome: id, day } })),
  ];
  town.uncovered = [...new Set([...town.uncovered, ...lights, ...uncovers])];
  for (const player of players) {
    const lodger = entry(town.lodgers, player);
    lodger.coins = Math.max(0, (lodger.coins ?? 0) + coins);
    lodger.outcomes.push(id);
    for (const [who, by] of Object.entries(trust)) shiftRegard(town, who, player, by);
  }
}

/** A world in which the town's marks are as they now stand, and not as they stood when it was dealt. */
export function asItStands(world: World, town: Town): World {
  const own = world.marks.filter((mark) => !mark.startsWith('fuse-'));
  return { ...world, marks: [...own, ...marksOf(town)] };
}

/** What is known may set a mark. Overnight it also spreads, and moves whoever hears of it. */
function talkOver(town: Town, { plan, isMorning, day }: Week, world: World, player: Id): void {
  const silent = keepingQuiet(town, world, player);
  const { memories } = entry(town.lodgers, player);
  for (const { id, mark, trust } of plan.memories) {
    const memory = memories[id];
    if (!memory) continue;
    if (mark && !town.marks.includes(mark)) town.marks.push(mark);
    const told = isMorning ? memory : afterGossip(memory, plan, trust < 0 ? silent : []);
    memories[id] = told;
    for (const [who, { from }] of Object.entries(told.knownTo)) {
      if (who in memory.knownTo) continue;
      shiftRegard(town, who, player, trust);
      if (from && trust < 0) exposeTalker(town, from, player, day);
    }
  }
}

/** In order, so that one outcome may rest on another. */
function drawConsequences(town: Town, week: Week, world: World): void {
  for (const outcome of [...dayOf(week).outcomes, ...week.plan.outcomes]) {
    if (town.marks.includes(outcome.id)) continue;
    const now = asItStands(world, town);
    const players = Object.keys(week.players).filter((player) => holds(outcome.when, now, { player }));
    if (players.length > 0) comeAbout(town, outcome, week.day, players);
  }
}

/** Whether a player chose an option of the morning's. */
function chose({ chronicle }: World, player: Id, option: Id): boolean {
  return chronicle.some(
    ({ actor, intent }) => actor === player && intent.verb === 'choose' && intent.picks?.[0] === option,
  );
}

function lodgerAfter(week: Week, world: World, id: Id): Lodger {
  const before = lodgerOf(week.town, id);
  const held = carriedBy(world, id);
  return {
    coins: personOf(world, id).coins,
    belongings: Object.keys(week.plan.belongings).filter((item) =>
      (item in world.things ? held : before.belongings).includes(item),
    ),
    knacks: [...before.knacks, ...Object.keys(week.plan.knacks).filter((knack) => chose(world, id, knack))],
    outcomes: [...before.outcomes],
    memories: { ...before.memories, ...memoriesIn(week, world, id) },
  };
}

function recordScenes(town: Town, week: Week, world: World): void {
  for (const [regular, { scenes }] of Object.entries(week.plan.regulars)) {
    const players = Object.keys(week.players).filter((id) => chose(world, id, `hour-${regular}`));
    for (const scene of scenes)
      if (world.marks.includes(scene.id) && !week.town.marks.includes(scene.id))
        comeAbout(town, scene, week.day, players);
  }
}

export function townAfter(week: Week, world: World): Town {
  const { plan, isMorning, players } = week;
  const before = week.town;
  const isNew = (id: string): boolean => world.marks.includes(id) && !before.marks.includes(id);

  const town: Town = {
    marks: [
      ...before.marks,
      ...Object.keys(plan.knacks).filter(isNew),
      ...world.marks.filter(isRecalled).filter(isNew),
    ],
    happened: { ...before.happened },
    burning: before.burning,
    cut: { ...before.cut },
    uncovered: before.uncovered,
    residents: {
      ...mapValues(before.residents, (resident) => ({ ...resident, trust: { ...resident.trust } })),
      ...mapValues(world.people, (person) => takenHome(person, week)),
    },
    lodgers: { ...before.lodgers, ...mapValues(players, (_, id) => lodgerAfter(week, world, id)) },
    agreements: agreementsAfter(before, world),
  };
  if (!isMorning && Object.values(world.verdicts ?? {}).some(({ won }) => won))
    town.marks.push(`won-${dayOf(week).scenario}`);
  for (const player of Object.keys(players)) talkOver(town, week, world, player);
  (isMorning ? recordScenes : drawConsequences)(town, week, world);
  return town;
}

/** What follows a morning or a night, unless that was the last. */
export function weekAfter(week: Week, world: World): Week | undefined {
  if (isLastNight(week)) return undefined;
  const town = townAfter(week, world);
  return week.isMorning
    ? { ...week, town, isMorning: false }
    : { ...week, town, isMorning: true, day: week.day + 1, omen: undefined, lastOmen: week.omen };
}

/** Only the players remember, and only secrets. */
export function hindsightOf({ uncovered, residents, lodgers }: Town): Hindsight {
  const secretsOf = (id: Id): Belief[] =>
    residents[id]?.beliefs.filter(({ claim }) => claim.kind === 'secret') ?? [];
  return {
    uncovered,
    residents: mapValues(lodgers, (_, id) => ({
      trust: {},
      said: [],
      accounts: {},
      canon: [],
      beliefs: secretsOf(id),
    })),
  };
}
