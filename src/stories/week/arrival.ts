import { learn } from '../../engine/beliefs.ts';
import { mentions } from '../../engine/claims.ts';
import { apply } from '../../engine/effects.ts';
import type { Id } from '../../engine/id.ts';
import { intentKey } from '../../engine/intent.ts';
import type { Person, Power, World } from '../../engine/world.ts';
import { personOf, shiftTrust } from '../../engine/world.ts';
import { canResume, resume } from '../../rules/agreements/carrying.ts';
import { callInDebts } from '../../rules/agreements/settling.ts';
import type { Scenario } from '../scenario.ts';
import { askForDebt, tellOfDebts } from './dues.ts';
import { memoryNotes, recall } from './memories.ts';
import type { WeekPlan } from './plan.ts';
import type { Week } from './week.ts';
import { lodgerOf, marksOf } from './week.ts';

// How the town's record is brought into a morning or a night.

/** The rounds, after the first, at whose start somebody may bring up the past. */
const RECALLING_ROUNDS = [3, 6];
const ASKING_ROUND = 2;

function moveIn(world: World, week: Week, person: Person): void {
  const resident = week.town.residents[person.id];
  if (!resident) return;
  const isHere = (id: Id): boolean => id in world.people;
  for (const [other, trust] of Object.entries(resident.trust))
    if (isHere(other)) shiftTrust(person, other, trust);
  for (const belief of resident.beliefs) {
    const { claim, source } = belief;
    if (!mentions(claim).every(isHere)) continue;
    // A teller who is not here tonight cannot be named or challenged, so it has become something that they just know.
    const tellers =
      'from' in source ? [source.from, ...('via' in source && source.via ? [source.via] : [])] : [];
    learn(person, claim, tellers.every(isHere) ? source : { how: 'knew' }, 0);
  }
  for (const intent of resident.enquiries ?? [])
    person.attempts[intentKey(intent)] = { round: 0, success: true, odds: 1 };
  person.said = [...resident.said];
  person.accounts = structuredClone(resident.accounts);
  person.canon = [...memoryNotes(week, person.id), ...resident.canon];
}

/** Whether knacks are of any use in it. */
export function isOpenNight({ story }: Scenario): boolean {
  return story === 'open' || story === 'heist';
}

export function knacksOf({ plan, town }: Week, id: Id): WeekPlan['knacks'][string][] {
  const { knacks } = lodgerOf(town, id);
  return Object.entries(plan.knacks).flatMap(([knack, gives]) => (knacks.includes(knack) ? gives : []));
}

function unpack(week: Week, scenario: Scenario, world: World, player: Person): void {
  const { coins = player.coins, belongings } = lodgerOf(week.town, player.id);
  player.coins = coins;
  const cause = { player: player.id, actor: player.id, isSetting: true };
  const brought = belongings.filter((item) => item in world.things);
  apply(
    brought.map((item) => ({ put: { item, at: player.id, hidden: false, knownTo: [] } })),
    world,
    cause,
  );
  for (const { charges, effects } of isOpenNight(scenario) ? knacksOf(week, player.id) : []) {
    for (const [power, count] of Object.entries(charges)) player.charges[power as Power] += count;
    apply(effects, world, cause);
  }
}

export function bringTown(week: Week, scenario: Scenario, world: World): void {
  world.marks.push(...marksOf(week.town).filter((mark) => !world.marks.includes(mark)));
  for (const person of Object.values(world.people)) moveIn(world, week, person);
  for (const carried of week.town.agreements ?? []) if (canResume(world, carried)) resume(world, carried);
  for (const id of Object.keys(week.players)) unpack(week, scenario, world, personOf(world, id));
}

/** To be called as each round opens. */
export function bringUpThePast(week: Week, scenario: Scenario, world: World): void {
  if (week.isMorning) return;
  const isOpening = world.round === 1;
  if (isOpening) callInDebts(world);
  for (const id of Object.keys(week.players)) {
    if (isOpening || (isOpenNight(scenario) && RECALLING_ROUNDS.includes(world.round)))
      recall(week, world, id);
    if (world.round === ASKING_ROUND) askForDebt(week, world, id);
    if (isOpening) tellOfDebts(week, world, id, true);
  }
}
