import type { Source } from '../engine/beliefs.ts';
import { type Claim, type DeedClaim, thingIn } from '../engine/claims.ts';
import { type DeclaredAction, declaredAction } from '../engine/declared.ts';
import type { Id } from '../engine/id.ts';
import type { Stage } from '../engine/stage.ts';
import { inThePast } from './past-tense.ts';
import { fillPhrase, type Perspective } from './template.ts';

// Claims and their sources, as words to go inside a sentence.

const CLAIMS = {
  has: '{who} [have] {item}',
  took: '{who} took {item}',
  tried: '{who} tried to steal {item}',
  wants: '{who} [be] after {item}',
  missing: '{item} is missing',
  broke: '{who} broke {who.their} word to {other.object}',
  alibi: '{who} [was] with {other.object} the whole time',
};

/** A declared action's label, as it follows a subject: "[cut] the rope". */
export function predicateOf({ label }: DeclaredAction): string {
  return label
    .replace(/^[\p{L}-]+/u, (verb) => `[${verb.toLowerCase()}]`)
    .replaceAll('{target}', '{target.object}');
}

export function plainVerbs(template: string): string {
  return template.replace(/\[([\w-]+)\]/g, '$1');
}

function deedTemplate({ action, tried }: DeedClaim, stage: Stage): string {
  const declared = declaredAction(stage, action);
  if (!declared) return '{who} did something';
  const { text, past = inThePast(text) } = declared.deed;
  return (tried ? `{who} tried to ${plainVerbs(predicateOf(declared))}` : past.replace(/\.$/, '')).replaceAll(
    '{actor',
    '{who',
  );
}

function templateFor(claim: Exclude<Claim, { kind: 'at' }>, { stage }: Perspective): string {
  if (claim.kind === 'did') return deedTemplate(claim, stage);
  if (claim.kind === 'fact') return stage.facts[claim.fact]?.text ?? '';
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
      item: thingIn(claim),
      other: 'other' in claim ? claim.other : undefined,
      target: claim.kind === 'did' ? claim.target : undefined,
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
