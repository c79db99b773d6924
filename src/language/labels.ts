import { beliefIn } from '../engine/beliefs.ts';
import { isCharge } from '../engine/claims.ts';
import type { Id } from '../engine/id.ts';
import type { Intent, VerbId } from '../engine/intent.ts';
import { hasFeature, type ItemKind, isKind } from '../engine/stage.ts';
import { isOverTheWall } from '../engine/verbs/acrobatics.ts';
import { restingPlace } from '../engine/verbs/drop.ts';
import { carried, type View } from '../engine/view.ts';
import { CHARGE_GERUNDS, claimTitle } from './commands.ts';
import { doomPhrase, pleaPhrase } from './phrases.ts';
import { capitalise, coinsText, fillPhrase, type Perspective } from './template.ts';

const USES: Partial<Record<ItemKind, string>> = {
  din: '[bang] {target} on a pot',
  light: '[put] out {target}',
  sedative: "[slip] {target} into {on's} drink",
  container: '[lock] {target}',
  clue: '[read] {target}',
};

const CONS = {
  trust: '[spin] {target.object} a flattering yarn',
  go: '[trick] {target.object} into going to {place}',
  give: '[con] {target.object} out of {item}',
  open: '[trick] {target.object} into opening {item}',
  pay: '[con] {target.object} out of some money',
};

type Wording = string | ((intent: Intent, perspective: Perspective) => string);

const isPerson = ({ target }: Intent, { stage }: Perspective): boolean =>
  target !== undefined && target in stage.cast;

/** Each verb as what follows a subject. It serves for menus ("Steal the gem") and visions ("Homie steals the gem"). */
const WORDINGS: Record<VerbId, Wording> = {
  look: ({ target }) => (target ? '[look] at {target.object}' : '[look] around'),
  inventory: '[check] {actor.their} pockets',
  who: '[see] who is where',
  journal: '[read] {actor.their} journal',
  help: '[ask] how to play',
  say: ({ target, claim }) =>
    claim ? '[tell] {target.object} {claim}' : target ? '[greet] {target.object}' : '[speak]',
  whisper: '[whisper] to {target.object} {claim}',
  tell: '[tell] {target.object} {claim}',
  ask: ({ topic, target }) =>
    `[ask] {target.object} ${topic ? (topic === target ? 'about {target.themself}' : 'about {topic.object}') : 'for news'}`,
  move: ({ target }, { stage }) =>
    hasFeature(stage, target ?? null, 'exit') ? '[leave] for good' : '[go] to {target.object}',
  take: '[take] {target}',
  drop: '[put] down {target}',
  give: ({ item }) => `[give] {target.object} ${item ? '{item}' : '{coins}'}`,
  use: ({ target = '' }, { stage }) => USES[stage.items[target]?.kind ?? 'key'] ?? '[use] {target}',
  order: ({ target }) => (target ? '[stand] {target.object} a drink' : '[order] a drink'),
  wait: ({ poised }) => (poised ? '[get] ready to make a move' : '[wait]'),
  steal: (intent, perspective) =>
    isPerson(intent, perspective) ? "[pick] {target's} pocket" : '[steal] {target}',
  hide: ({ target, on }) => (on ? '[plant] {target} on {on.object}' : target ? '[stash] {target}' : '[hide]'),
  unlock: '[unlock] {target}',
  distract: '[distract] {target.object}',
  acrobatics: '[put] on a tumbling show',
  attack: '[start] a brawl with {target.object}',
  detect: ({ target }) => (target ? '[keep] an eye on {target.object}' : '[watch] the room'),
  search: ({ target = '' }, { stage }) =>
    target in stage.items ? '[examine] {target} closely' : '[search] {target.object}',
  insight: '[size] up {target.object}',
  accuse: ({ claim }) =>
    `[accuse] {target.object}${claim && isCharge(claim) ? ` of ${CHARGE_GERUNDS[claim.kind]} {item}` : ''}`,
  deceive: ({ plea }) => (plea ? CONS[plea.kind as keyof typeof CONS] : '[lie] to {target.object} {claim}'),
  persuade: ({ plea }) =>
    plea?.kind === 'trust' ? '[win] {target.object} over' : '[persuade] {target.object} to {plea}',
  intimidate: '[press] {target.object} to {plea}',
  read_minds: ({ target }) => (target ? "[read] {target's} mind" : '[read] every mind here'),
  see_future: '[see] the future',
  change_future: '[write] a fate: {doom}',
  write: '[write]',
  propose: '[make] a proposal',
  object: '[object]',
  agree: '[agree]',
  perform: '[perform]',
};

function phrase(template: string, actor: Id, intent: Intent, perspective: Perspective): string {
  const { target, on, topic, claim, plea, doom, coins } = intent;
  const slots = {
    actor,
    target,
    on,
    topic,
    item: intent.item ?? (claim && 'item' in claim ? claim.item : undefined),
    ...(plea && { ...plea, plea: pleaPhrase(plea, actor, perspective) }),
    coins: coins && coinsText(coins),
    claim: claim ? claimTitle(claim, perspective) : '',
    doom: doom && doomPhrase(doom, perspective),
  };
  return fillPhrase(template, slots, perspective).trim();
}

function wordingOf(intent: Intent, perspective: Perspective): string {
  const wording = WORDINGS[intent.verb];
  return typeof wording === 'string' ? wording : wording(intent, perspective);
}

const plainVerbs = (template: string): string => template.replace(/\[(\w+)\]/g, '$1');

/** "steal the gem" */
export function infinitive(actor: Id, intent: Intent, perspective: Perspective): string {
  return phrase(plainVerbs(wordingOf(intent, perspective)), actor, intent, perspective);
}

/** "Homie steals the gem" */
export function presentTense(actor: Id, intent: Intent, perspective: Perspective): string {
  return phrase(`{actor} ${wordingOf(intent, perspective)}`, actor, intent, perspective);
}

/** What only the one who is choosing can tell about their own move. */
export function ownWording(intent: Intent, view: View): string | undefined {
  const { verb, target, claim } = intent;
  if (verb === 'acrobatics' && isOverTheWall(view)) return 'leave over the wall';
  if (verb === 'drop' && restingPlace(view, intent)) return 'put {target} back';
  if (verb === 'accuse' && claim && !beliefIn(view.self, claim))
    return 'accuse {target.object} without evidence';
  if (
    verb !== 'unlock' ||
    !isKind(view.stage, target, 'container') ||
    view.stage.cast[view.self.id]?.role === 'host'
  )
    return undefined;
  return carried(view, 'key') ? 'unlock {target} with the key' : 'pick the lock on {target}';
}

export function labelFor(intent: Intent, view: View): string {
  const perspective: Perspective = { stage: view.stage, you: view.self.id };
  const template = ownWording(intent, view) ?? plainVerbs(wordingOf(intent, perspective));
  return capitalise(phrase(template, view.self.id, intent, perspective));
}
