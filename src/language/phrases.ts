import type { Source } from '../engine/beliefs.ts';
import type { Claim } from '../engine/claims.ts';
import type { Id } from '../engine/id.ts';
import type { Doom, Plea } from '../engine/intent.ts';
import { hasFeature } from '../engine/stage.ts';
import type { Reason } from '../engine/wants.ts';
import { fillPhrase, type Perspective } from './template.ts';

// Claims, pleas, fates and motives, as words to go inside a sentence.

const CLAIMS = {
  has: '{who} [have] {item}',
  took: '{who} took {item}',
  tried: '{who} tried to steal {item}',
  wants: '{who} [be] after {item}',
  missing: '{item} is missing',
};

function templateFor(claim: Exclude<Claim, { kind: 'at' }>, { stage }: Perspective): string {
  if (claim.kind === 'secret') return `{who} ${claim.secret.text}`;
  if (claim.kind !== 'has') return CLAIMS[claim.kind];
  // At a shared table, a calling's kit is named after its owner.
  const [before, kit] = stage.items[claim.item]?.name.split(`${stage.cast[claim.who]?.name}'s `) ?? [];
  return before === '' ? `{who} [have] {who.their} ${kit}` : CLAIMS.has;
}

/** `teller` is somebody just named, who is "he" or "she" if the claim is about them. */
export function claimPhrase(claim: Claim, perspective: Perspective, teller?: Id): string {
  if (claim.kind !== 'at') {
    const template = templateFor(claim, perspective);
    const slots = {
      who: 'who' in claim ? claim.who : undefined,
      item: 'item' in claim ? claim.item : undefined,
    };
    return fillPhrase(
      teller && slots.who === teller ? template.replace('{who}', '{who.they}') : template,
      slots,
      perspective,
    );
  }
  const plural = /[^s]s$/.test(perspective.stage.items[claim.thing]?.name ?? '');
  const be = claim.thing in perspective.stage.cast ? '[be]' : plural ? 'are' : 'is';
  return fillPhrase(`{thing} ${be} {place.where}`, claim, perspective);
}

const PLEAS: Record<Plea['kind'], string> = {
  trust: 'trust {asker.object}',
  confide: 'own up',
  help: 'cause a diversion',
  hush: 'keep quiet about {asker.object}',
  desist: 'give up on the theft',
  pay: 'part with some money',
  give: 'hand over {item}',
  open: 'open {item}',
  go: 'go to {place}',
  peace: 'make peace with {with.object}',
};

/** What is being asked for, as it follows "to". */
export function pleaPhrase(plea: Plea, asker: string, perspective: Perspective): string {
  return fillPhrase(PLEAS[plea.kind], { ...plea, asker }, perspective);
}

const DOOMS: Record<Doom['deed'], string> = {
  steal: '{subject} [take] {item}',
  unlock: '{subject} [open] {item}',
  give: '{subject} [give] {item} to {to.object}',
  move: '{subject} [go] to {place}',
  attack: '{subject} [attack] {to.object}',
  accuse: '{subject} [accuse] {to.object}',
  befriend: '{subject} [befriend] {to.object}',
  confess: '{subject} [confess]',
  drink: '{subject} [order] a drink',
};

export function doomPhrase(doom: Doom, perspective: Perspective): string {
  const leaving = doom.deed === 'move' && hasFeature(perspective.stage, doom.place, 'exit');
  return fillPhrase(leaving ? '{subject} [leave]' : DOOMS[doom.deed], doom, perspective);
}

const REASONS: Record<Reason['want'], [general: string, particular?: string]> = {
  acquire: ['to get what {who.they} came for', 'with an eye to stealing {about}'],
  guard: ['to keep things safe', 'to keep {about} safe'],
  befriend: ['to keep the room merry'],
  errand: ['because there is work to do'],
  profit: ['for the money'],
  shield: ['to cover for somebody', 'to cover for {about.object}'],
  conceal: ['to cover {who.their} tracks'],
  expose: ['to get at the truth'],
  learn: ['out of curiosity'],
  gossip: ['because it is too good to keep'],
  avert: ['to head off trouble'],
  frame: ['to shift the blame'],
  promise: ['because {who.they} said {who.they} would'],
  fate: ['without knowing why'],
  script: ['for reasons of {who.their} own'],
  rest: ['for want of anything better'],
};

export function reasonPhrase({ want, about }: Reason, who: string, perspective: Perspective): string {
  const [general, particular] = REASONS[want];
  return fillPhrase((about && particular) || general, { who, about }, perspective);
}

const SOURCES: Record<Source['how'], string> = {
  knew: 'you knew',
  saw: 'you saw',
  guessed: 'your guess',
  foresaw: 'foreseen',
  read: "read in {from's} mind",
  told: 'told by {from.object}',
};

export function sourcePhrase(source: Source, perspective: Perspective): string {
  if (source.how !== 'told') return fillPhrase(SOURCES[source.how], source, perspective);
  const { from, via, basis } = source;
  const hedge = via
    ? ', who had it from {via.object}'
    : { saw: '', heard: ', second-hand', guess: ', as a guess' }[basis];
  return fillPhrase(SOURCES.told + hedge, { from, via }, perspective);
}
