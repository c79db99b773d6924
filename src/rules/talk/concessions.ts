import { beliefIn, knownSecrets, learn } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import { disprove } from '../../engine/hearsay.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Plea } from '../../engine/intent.ts';
import { narrateTo, ROOM, record } from '../../engine/perception.ts';
import { best } from '../../engine/ranking.ts';
import { itemIs, type Stage } from '../../engine/stage.ts';
import {
  carriedBy,
  firstTime,
  holderOf,
  type Person,
  type Present,
  shiftTrust,
  type World,
} from '../../engine/world.ts';
import { oblige } from '../agreements/records.ts';
import { charges, gravityOf } from '../crime/charges.ts';
import { pay, receive } from '../items/handling.ts';
import { walk } from '../movement/travel.ts';
import { putOnGuard } from '../stealth/notice.ts';
import { state } from './conversation.ts';
import type { Manner } from './pleas.ts';

const ERRAND_ROUNDS = 2;
const HELPING_ROUNDS = 3;
const COWED_ROUNDS = 6;
const MOST_COINS_PARTED_WITH = 15;

/** The weightiest thing about themselves that a person could admit and the listener does not know. */
export function confession(stage: Stage, person: Person, listener?: Person): Claim | undefined {
  const misdeeds = charges(stage, person)
    .map(({ claim }) => claim)
    .filter((claim) => claim.who === person.id);
  const admissions = person.beliefs.flatMap(({ claim }) =>
    claim.kind === 'fact' && stage.facts[claim.fact]?.about.includes(person.id) ? claim : [],
  );
  const unsaid = [...misdeeds, ...admissions, ...knownSecrets(person, person.id)].filter(
    (claim) => !listener || !beliefIn(listener, claim),
  );
  const weights = { twist: 2.5, need: 2, shame: 1.5, fear: 0.5, price: 0.25 };
  return best(unsaid, (claim) =>
    claim.kind === 'secret'
      ? weights[claim.secret.sort]
      : claim.kind === 'fact'
        ? weights.twist
        : gravityOf(stage, claim),
  );
}

export function halfOfPurse(person: Person): number {
  return Math.min(MOST_COINS_PARTED_WITH, Math.ceil(person.coins / 2));
}

function handOver(world: World, giver: Person, asker: Person, item: Id): void {
  receive(world, asker, item);
  record(world, { kind: 'gave', actor: giver.id, target: asker.id, item }, ROOM);
}

function desist(world: World, person: Person, asker: Person, manner: Manner): void {
  const { stage } = world;
  person.wants = person.wants.flatMap((want) => {
    const isScheme =
      want.kind === 'acquire' ? itemIs(stage, want.item, 'precious') : want.kind === 'achieve' && want.yields;
    if (!isScheme) return [want];
    return manner === 'intimidate' ? [{ ...want, from: world.round + COWED_ROUNDS }] : [];
  });
  for (const item of carriedBy(world, person.id)) {
    if (itemIs(stage, item, 'precious')) handOver(world, person, asker, item);
  }
}

/** The dice bind: whoever loses the roll gives way at once, whatever mind is playing them. */
export function concede(world: World, person: Present, asker: Present, manner: Manner, plea: Plea): void {
  const { round } = world;
  switch (plea.kind) {
    case 'trust':
      if (firstTime(person, `${manner}d by ${asker.id}`)) shiftTrust(person, asker.id, 1);
      return;
    case 'confide': {
      const claim = confession(world.stage, person, asker);
      if (claim) state(world, person, { listener: asker.id, claim, manner: 'whispered' });
      else record(world, { kind: 'shrugged', actor: person.id, target: asker.id, topic: person.id }, ROOM);
      return;
    }
    case 'give':
      if (holderOf(world, plea.item) === person.id) handOver(world, person, asker, plea.item);
      else turnOutPockets(world, person, asker, plea.item);
      return;
    case 'pay':
      if (person.coins > 0 && firstTime(person, `paid ${asker.id}`))
        pay(world, person, asker, halfOfPurse(person));
      else
        narrateTo(
          world,
          asker.id,
          `{${person.id}} [look] in {${person.id}.their} purse, and [find] nothing more to spare.`,
        );
      if (manner !== 'intimidate') shiftTrust(person, asker.id, -1);
      return;
    case 'open':
      entry(world.things, plea.item).open = true;
      record(world, { kind: 'opened', actor: person.id, item: plea.item }, ROOM);
      person.staysUntil = round + 1;
      return;
    case 'go':
      walk(world, person, plea.place);
      putOnGuard(world, person);
      person.staysUntil = round + ERRAND_ROUNDS - 1;
      return;
    case 'peace':
      if (firstTime(person, `peace with ${plea.with}`)) person.trust[plea.with] = 2;
      else shiftTrust(person, plea.with, 2);
      return;
    case 'desist':
      desist(world, person, asker, manner);
      return;
    case 'help':
      oblige(world, person, asker, [{ kind: 'distract' }], round + HELPING_ROUNDS);
      return;
    case 'hush':
      oblige(world, person, asker, [{ kind: 'hush' }]);
  }
}

function turnOutPockets(world: World, person: Person, asker: Person, item: Id): void {
  record(world, { kind: 'searched', actor: asker.id, target: person.id, found: [], success: true }, ROOM);
  disprove(world, asker, (claim) => claim.kind === 'has' && claim.who === person.id && claim.item === item);
  learn(asker, { kind: 'missing', item }, { how: 'saw' }, world.round);
}
