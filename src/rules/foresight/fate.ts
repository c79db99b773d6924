import { knownSecrets, learn } from '../../engine/beliefs.ts';
import { pick } from '../../engine/chance.ts';
import type { Claim } from '../../engine/claims.ts';
import { isCharge } from '../../engine/claims.ts';
import { declaredAction } from '../../engine/declared.ts';
import type { Check } from '../../engine/dice.ts';
import type { Doom } from '../../engine/doom.ts';
import { type Deed, NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent, VerbId } from '../../engine/intent.ts';
import { HOUSE, only, record } from '../../engine/perception.ts';
import type { Refusal } from '../../engine/refusals.ts';
import { hasFeature, isKind, isPlayer, named, type Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Fate } from '../../engine/world.ts';
import { inRoom, type Present, personOf, present, shiftTrust, type World } from '../../engine/world.ts';
import { isAboveSuspicion, ownerIn } from '../crime/roles.ts';
import { state } from '../talk/conversation.ts';

export type Mishap = 'purse' | 'secret' | 'suspicion';

const GETTING_HOLD: VerbId[] = ['steal', 'unlock', 'search', 'distract', 'use', 'hide'];
const HINDERING: VerbId[] = ['detect', 'search', 'intimidate', 'attack', 'steal'];

/** The verbs whose rolls bring each deed nearer. */
const SERVING: Record<Doom['deed'], VerbId[]> = {
  steal: GETTING_HOLD,
  give: GETTING_HOLD,
  unlock: GETTING_HOLD,
  act: ['act', ...GETTING_HOLD],
  attack: ['attack'],
  accuse: ['accuse'],
  befriend: ['persuade'],
  move: [],
  confess: [],
  drink: [],
};

function isDoable(stage: Stage, { subject, action, target }: Doom & { deed: 'act' }): boolean {
  const declared = declaredAction(stage, action);
  const isAllowed = !declared?.by || declared.by.includes(subject) || isPlayer(stage, subject);
  return (
    declared !== undefined &&
    isAllowed &&
    (declared.target ? target !== subject && named(stage, target ?? '') !== undefined : !target)
  );
}

export function refuseDoom(stage: Stage, doom: Doom): Refusal | undefined {
  const sound =
    doom.subject in stage.cast &&
    (doom.deed !== 'act' || isDoable(stage, doom)) &&
    (!('to' in doom) || (doom.to in stage.cast && doom.to !== doom.subject)) &&
    (!('place' in doom) || doom.place in stage.places) &&
    (!('item' in doom) ||
      (doom.item in stage.items && isKind(stage, doom.item, 'container') === (doom.deed === 'unlock')));
  return sound ? undefined : { why: 'needs', what: 'doom' };
}

/** Rolls that serve a fate have advantage, and rolls against its subject disadvantage. */
export function bend(check: Check, { fates, self }: View, intent: Intent): Check {
  if (fates.length === 0) return check;
  const pending = fates.filter((fate) => fate.fulfilled === undefined).map((fate) => fate.doom);
  const serves = pending.some(
    ({ subject, deed }) => subject === self.id && SERVING[deed].includes(intent.verb),
  );
  const hinders = HINDERING.includes(intent.verb) && pending.some(({ subject }) => subject === intent.target);
  if (serves) return { ...check, advantage: [...check.advantage, 'fate'] };
  return hinders ? { ...check, disadvantage: [...check.disadvantage, 'fate'] } : check;
}

export function bindFate(world: World, author: Id, doom: Doom): void {
  world.fates.push({ doom, author, round: world.round });
  const readers = Object.keys(world.people).filter((id) => id === author || isPlayer(world.stage, id));
  record(world, { kind: 'fated', actor: author, doom }, only(...readers));
}

/** To name one's price is not to confess. */
function isAdmission(claim: Claim, who: Id): boolean {
  if (claim.kind === 'secret') return claim.who === who && claim.secret.sort !== 'price';
  return isCharge(claim) && claim.who === who;
}

/** Whoever wrote a confession hears it, wherever they are. */
function echoConfession(world: World, { author }: Fate, deed: Deed | undefined): void {
  if (!deed || !('claim' in deed)) return;
  learn(personOf(world, author), deed.claim, { how: 'told', from: deed.actor, basis: 'saw' }, world.round);
  record(world, { kind: 'learnt', actor: author, claim: deed.claim }, only(author));
}

export function fulfils(stage: Stage, deed: Deed, doom: Doom): boolean {
  if (deed.actor !== doom.subject) return false;
  const worked = !('success' in deed) || deed.success;
  switch (doom.deed) {
    case 'steal':
      if (deed.kind === 'searched') return deed.found.includes(doom.item);
      return worked && (deed.kind === 'stole' || deed.kind === 'took') && deed.item === doom.item;
    case 'unlock':
      return worked && (deed.kind === 'unlocked' || deed.kind === 'opened') && deed.item === doom.item;
    case 'give':
      return deed.kind === 'gave' && deed.item === doom.item && deed.target === doom.to;
    case 'move':
      return deed.kind === 'left'
        ? hasFeature(stage, doom.place, 'exit')
        : deed.kind === 'moved' && deed.to === doom.place;
    case 'attack':
      return deed.kind === 'brawled' && deed.target === doom.to;
    case 'accuse':
      return deed.kind === 'accused' && deed.target === doom.to;
    case 'befriend':
      return worked && deed.kind === 'pleaded' && deed.plea.kind === 'trust' && deed.target === doom.to;
    case 'confess':
      return (deed.kind === 'told' || deed.kind === 'confessed') && isAdmission(deed.claim, doom.subject);
    case 'act':
      return worked && deed.kind === 'acted' && deed.action === doom.action && deed.target === doom.target;
    case 'drink':
      return deed.kind === 'ordered';
  }
}

function befall(world: World, victim: Present, mishap: Mishap): void {
  const { stage } = world;
  const secret = knownSecrets(victim, victim.id).find((claim) => claim.secret.sort === 'shame');
  const listener = inRoom(world, victim.place).find((other) => other !== victim);
  const { prize: item } = stage;
  const owner = ownerIn(stage);
  const suffer = (what: Mishap): void =>
    void record(world, { kind: 'suffered', actor: victim.id, mishap: what }, HOUSE);

  if (mishap === 'secret' && secret && listener) {
    suffer('secret');
    state(world, victim, { listener: listener.id, claim: secret, manner: 'aloud' });
  } else if (mishap === 'suspicion' && owner && item && !isAboveSuspicion(stage, victim.id)) {
    suffer('suspicion');
    learn(personOf(world, owner), { kind: 'tried', who: victim.id, item }, { how: 'guessed' }, world.round);
    shiftTrust(personOf(world, owner), victim.id, -2);
  } else {
    suffer('purse');
    victim.coins = Math.floor(victim.coins / 2);
  }
}

/** Closes each fate that these deeds fulfil, and drops the misfortune that it displaced on somebody else. */
export function settleFates(world: World, deeds: Deed[]): void {
  for (const [index, fate] of world.fates.entries()) {
    const { doom } = fate;
    if (fate.fulfilled !== undefined || !deeds.some((deed) => fulfils(world.stage, deed, doom))) continue;
    fate.fulfilled = world.round;
    record(world, { kind: 'fulfilled', actor: NARRATOR, doom }, HOUSE);
    if (doom.deed === 'confess')
      echoConfession(
        world,
        fate,
        deeds.find((deed) => fulfils(world.stage, deed, doom)),
      );
    // Fate can make somebody hold out a hand. It is up to the other how warmly it is shaken.
    if (doom.deed === 'befriend') shiftTrust(personOf(world, doom.subject), doom.to, 3);
    const victim = pick(
      present(world).filter(({ id }) => id !== doom.subject),
      world.seed,
      'victim',
      index,
    );
    const mishap = pick<Mishap>(['purse', 'secret', 'suspicion'], world.seed, 'mishap', index);
    if (victim && mishap) befall(world, victim, mishap);
  }
}
