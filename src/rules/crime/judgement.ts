import { isFirsthand, whereabouts } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import { lookAround, miss } from '../../engine/noticing.ts';
import { HOUSE, only, ROOM, record } from '../../engine/perception.ts';
import { best } from '../../engine/ranking.ts';
import type { Step } from '../../engine/requests.ts';
import { isKind, isPlayer, type Stage, sameRoom } from '../../engine/stage.ts';
import {
  carriedBy,
  inRoom,
  is,
  isPresent,
  type Present,
  personOf,
  present,
  type World,
} from '../../engine/world.ts';
import { receive } from '../items/handling.ts';
import { depart } from '../movement/travel.ts';
import { drawAnswer } from '../talk/conversation.ts';
import { isCrime, severityOf } from './charges.ts';
import { believesTheft, type Case, casesBefore, knowsOfCrime } from './evidence.ts';
import { blamed, isSafe, keeperOf, prizeOf } from './prize.ts';
import { withRole } from './roles.ts';

/** It takes more to hang an attempt on somebody than a theft. */
const ENOUGH = { theft: 3, attempt: 4 };

/** Where everybody gets a say, the talk of the evening is not enough. */
const BENEFIT_OF_THE_DOUBT = 2;

function isFlagrant(stage: Stage, claim: Claim): boolean {
  return claim.kind === 'did'
    ? isCrime(stage, claim) && severityOf(stage, claim) === 1
    : ['took', 'tried'].includes(claim.kind);
}

export function judgeOf(world: World): Present | undefined {
  return present(world).find(({ id }) => id === withRole(world.stage, 'judge'));
}

export function openCases(world: World, judge: Present): Case[] {
  const fled = Object.values(world.people).filter(({ gone }) => gone === 'left');
  const done = blamed(world);
  return casesBefore(
    world.stage,
    judge,
    fled.map(({ id }) => id),
  ).filter(({ suspect }) => !done.includes(suspect));
}

/** Turns out a suspect's pockets, and says whether a treasure was in them. */
function frisk(world: World, judge: Present, target: Id): boolean {
  const found = carriedBy(world, target).filter((item) => isKind(world.stage, item, 'treasure'));
  record(world, { kind: 'searched', actor: judge.id, target, found, success: true }, ROOM);
  for (const item of found) receive(world, judge, item);
  return found.length > 0;
}

function pronounce(world: World, judge: Present, { suspect, grounds }: Partial<Case>): void {
  const accused = suspect === undefined ? undefined : personOf(world, suspect);
  const arrested = accused !== undefined && isPresent(accused);
  const event = record(
    world,
    { kind: 'judged', actor: judge.id, target: suspect, arrested, grounds: grounds ?? [] },
    HOUSE,
  );
  // A verdict reaches even those who have fled from it.
  event.witnesses = Object.keys(world.people);
  if (suspect)
    world.chronicle.push({
      round: world.round,
      actor: judge.id,
      intent: { verb: 'accuse', target: suspect },
      success: true,
      verdict: true,
    });
  if (arrested) depart(accused, 'arrested');
}

/** A judge who sees a theft for herself does not wait for closing time. */
export function arrestOnSight(world: World): undefined {
  const judge = judgeOf(world);
  const caught = judge?.beliefs.find(
    (belief) => isFlagrant(world.stage, belief.claim) && isFirsthand(belief),
  );
  if (!judge || !caught || is(judge, 'senseless', world.round) || world.round >= world.stage.rounds) return;
  const inSight = ({ suspect }: Case): boolean =>
    sameRoom(world.stage, personOf(world, suspect).place, judge.place);
  const damning = openCases(world, judge).find(
    (each) =>
      inSight(each) &&
      each.grounds.some(({ witness, claim }) => witness === judge.id && isFlagrant(world.stage, claim)),
  );
  if (!damning) return;
  if (world.stage.prize) frisk(world, judge, damning.suspect);
  pronounce(world, judge, damning);
}

function busiestPlace(world: World): Id {
  const places = present(world).map(({ place }) => place);
  return best(places, (place) => inRoom(world, place).length) as Id;
}

export function* hearEveryone(world: World, judge: Present): Step {
  const keeper = keeperOf(world);
  judge.place = keeper?.haunt ?? busiestPlace(world);
  for (const person of present(world)) Object.assign(person, { place: judge.place, conditions: {} });
  record(world, { kind: 'hearing', actor: judge.id }, HOUSE);
  for (const person of present(world)) lookAround(world, person, true);
  const prize = prizeOf(world);
  const unaware = keeper && whereabouts(keeper, prize)?.claim.kind === 'at' && !isSafe(world, prize);
  if (unaware && isPresent(keeper)) miss(world, keeper, prize);

  const topic = world.stage.prize;
  for (const { id } of present(world)) {
    if (id === judge.id || isPlayer(world.stage, id)) continue;
    yield* drawAnswer(
      world,
      record(world, { kind: 'asked', actor: judge.id, target: id, topic }, only(judge.id, id)),
      id,
      topic,
    );
  }
}

/** The weight that it takes to convict. */
export function enoughFor(world: World, judge: Present): number {
  const isKnown = believesTheft(world.stage, judge) || knowsOfCrime(world.stage, judge);
  return ENOUGH[isKnown ? 'theft' : 'attempt'] + (world.stage.hasHearing ? BENEFIT_OF_THE_DOUBT : 0);
}

/** The weight that it takes to have the chief suspect's pockets turned out. */
export function enoughToSearch({ hasHearing }: Stage): number {
  return hasHearing ? ENOUGH.theft : 0;
}

/** The judge, if there is one, gives a verdict, having first heard everybody if that is still to do. */
export function* giveVerdict(world: World): Step {
  const judge = judgeOf(world);
  if (!judge) return;
  if (!world.hearing) yield* hearEveryone(world, judge);
  const [strongest] = openCases(world, judge);
  const searched =
    believesTheft(world.stage, judge) &&
    strongest &&
    strongest.weight >= enoughToSearch(world.stage) &&
    isPresent(personOf(world, strongest.suspect));
  const caught = searched && frisk(world, judge, strongest.suspect);
  const convinced = strongest && (caught || strongest.weight >= enoughFor(world, judge));
  if (convinced || blamed(world).length === 0) pronounce(world, judge, convinced ? strongest : {});
}
