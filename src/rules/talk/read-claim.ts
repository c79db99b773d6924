import { knownSecrets } from '../../engine/beliefs.ts';
import type { Claim, ItemCharge } from '../../engine/claims.ts';
import { claimPhrase } from '../../language/phrases.ts';
import { coinsIn, firstOf, mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import { anyOf, isNegated, textOf, type Word, wordsOf } from '../../language/reading/words.ts';
import { declaredIn, factIn } from '../declared/read-declared.ts';

const saysTried = anyOf('tried|trying|attempted|attempting|tampered|tampering|picking|fiddling');

/** In order, since "tried to steal" and "is going to steal" are not "stole". */
const CHARGES: [ItemCharge['kind'], (words: Word[]) => boolean][] = [
  ['tried', saysTried],
  [
    'wants',
    anyOf(
      'wants?|wanting|after|plans?|planning|plotting|(going to|gonna|will|about to)( try to)? (steal|take|rob|nick|swipe|grab|pinch|pocket)|means to|intends|eyeing|a thief',
    ),
  ],
  [
    'took',
    anyOf(
      'stole|stolen|took|taken|nicked|swiped|pinched|robbed|pocketed|grabbed|lifted|stealing|taking|theft|the thief|did it',
    ),
  ],
  ['has', anyOf('(has|have|having|got|carrying|holding|hiding)(?! (got )?(an?|such|quite) )')],
];
const saysMissing = anyOf('missing|gone|stolen|vanished|disappeared');
const saysTheft = anyOf('stole|steal|stealing|rob|robbed|thief|theft|did it|lock');
const isUnsure = anyOf('\\?|if|whether|maybe|perhaps');

function secretIn(words: Word[], who: string, scene: Scene): Claim | undefined {
  const text = ` ${textOf(words)} `;
  const secrets = knownSecrets(scene.view.self, who);
  const keywords = (source: string): string[] =>
    wordsOf(source.replace(/\{.*?\}/g, '')).flatMap((word) => (word.text.length > 3 ? word.text : []));
  return (
    secrets.find(({ secret }) => text.includes(` ${textOf(wordsOf(secret.name))} `)) ??
    secrets.find(
      ({ secret }) => keywords(secret.text).filter((keyword) => text.includes(` ${keyword}`)).length >= 2,
    ) ??
    (text.includes(' secret') ? secrets[0] : undefined)
  );
}

/** The claim that a statement makes, if it makes one that the rules know. */
export function claimIn(words: Word[], scene: Scene): Claim | undefined {
  // "I saw her take it" is about her.
  const hedge = /^i (saw|think|believe|know|heard|swear|reckon|suspect|caught)( that)?/.exec(textOf(words));
  const clause = words.slice(hedge?.[0].split(' ').length ?? 0);
  const mentions = mentionsIn(clause, scene);
  const { stage } = scene.view;
  const who = /\bmy\b/.test(textOf(clause.slice(0, 2))) ? scene.view.self.id : firstOf(mentions, 'person');
  const secret = who && secretIn(clause, who, scene);
  if (secret) return secret;
  const fact = factIn(clause, scene);
  if (fact && !isUnsure(clause) && isNegated(clause) === isNegated(wordsOf(claimPhrase(fact, scene.view))))
    return fact;
  // Naming a price for something is haggling, and charges nobody.
  if (isNegated(clause) || isUnsure(clause) || coinsIn(clause)) return undefined;

  const deed = declaredIn(clause, scene);
  if (who && deed)
    return {
      kind: 'did',
      who,
      action: deed.action,
      target: deed.target,
      tried: saysTried(clause) || undefined,
    };
  const items = mentions.filter(({ sort }) => sort === 'item').map(({ id }) => id);
  const portable = items.find((id) => stage.items[id]?.kind !== 'container');
  const item =
    portable ?? (items.length > 0 || saysTheft(clause) || anyOf('it')(clause) ? stage.prize : undefined);
  const witnessed = hedge && anyOf('take|steal|pocket')(clause) ? 'took' : undefined;
  const kind = CHARGES.find(([, says]) => says(clause))?.[0] ?? witnessed;
  if (who && item && kind) return { kind, who, item };
  if (portable && saysMissing(clause)) return { kind: 'missing', item: portable };

  const thing = portable ?? who;
  const place = firstOf(mentions, 'place') ?? items.find((id) => id !== portable);
  return thing && place && anyOf("is|are|am|'s")(clause) ? { kind: 'at', thing, place } : undefined;
}
