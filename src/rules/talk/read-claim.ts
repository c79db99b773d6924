import { knownSecrets } from '../../engine/beliefs.ts';
import type { Claim, ItemCharge } from '../../engine/claims.ts';
import { isKind, itemIs } from '../../engine/stage.ts';
import { claimPhrase } from '../../language/phrases.ts';
import { coinsIn, firstOf, mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import {
  anyOf,
  clausesOf,
  isContent,
  isNegated,
  textOf,
  type Word,
  wordsOf,
} from '../../language/reading/words.ts';
import { declaredIn, factIn } from '../declared/read-declared.ts';

const saysTried = anyOf(
  'tried|trying|(?<!(will|to|gonna) )try to|attempted|attempting|tampered|tampering|picking|fiddling',
);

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
  [
    'has',
    anyOf(
      '(has|have|had|having|got|carrying|holding|hiding)(?! (got )?(an?|such|quite|it (from|coming|in|out|wrong|right)) )',
    ),
  ],
];
const saysBroke = anyOf(
  '(broke|went back on) (\\w+ )?(word|promise|deal|bargain)|double crossed|betrayed|sold \\w+ out',
);
const saysTogether = anyOf('(was|were|been|sat) (\\w+ )?with');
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

const HEDGE =
  /^((i (saw|think|believe|know|heard|swear|reckon|suspect|caught)( that)?|that|it (was|is|'s)|look|so|well|only|just|now) )*/;
const REPORTS =
  /^(has |just )?(saw|seen|foresaw|foreseen|foresees|predicts|caught|says|said|thinks|swears|reckons)( that)?( the)?$/;
const LOCATES =
  /^(is|are|am|'s)( \w+ing| hidden| now| still| down| up| out| over)* (at|in|inside|under|behind|by|on)( the)?$|^(is|are|am|'s)$/;

/** `isReport` when the words are plainly meant as news, so that "he" and "it" may stand for what they are about. */
function claimInClause(all: Word[], scene: Scene, isReport: boolean): Claim | undefined {
  const { stage, self } = scene.view;
  // "I saw her take it" is about her.
  const hedge = HEDGE.exec(`${textOf(all)} `)?.[0].trim() ?? '';
  const clause = all.slice(hedge ? hedge.split(' ').length : 0);
  const mentions = mentionsIn(clause, scene);
  const [subject] = mentions;
  const isMine = /\bmy\b/.test(textOf(clause.slice(0, 2)));
  const owner = isMine ? self.id : firstOf(mentions, 'person');
  const secret = owner && secretIn(clause, owner, scene);
  if (secret) return secret;
  const fact = factIn(clause, scene);
  if (fact && !isUnsure(clause) && isNegated(clause) === isNegated(wordsOf(claimPhrase(fact, scene.view))))
    return fact;
  // Naming a price for something is haggling, and charges nobody.
  if (!subject || isNegated(clause) || isUnsure(clause) || coinsIn(clause)) return undefined;
  const isPlain = isReport || mentions.some(({ isPronoun }) => !isPronoun);
  if (!isPlain || clause.slice(0, subject.from).some(isContent)) return undefined;

  const predicate = clause.slice(subject.to);
  // In "she saw him take it", he is the one who is charged.
  const reported =
    mentions[1]?.sort === 'person' && REPORTS.test(textOf(clause.slice(subject.to, mentions[1].from)));
  if (reported) {
    const claim = claimInClause(clause.slice(mentions[1]?.from), scene, isReport);
    return claim?.kind === 'took' && anyOf('foresaw|foreseen|foresees|predicts')(predicate)
      ? { ...claim, kind: 'wants' }
      : claim;
  }
  const objects = mentions
    .slice(1)
    .filter(
      ({ id, sort, isPronoun }) =>
        sort === 'item' && !(isPronoun && stage.prize && !itemIs(stage, id, 'precious')),
    )
    .map(({ id }) => id);
  const who = subject.sort === 'person' ? subject.id : undefined;
  const other = mentions.slice(1).findLast(({ sort, id }) => sort === 'person' && id !== who)?.id;
  if (who && saysBroke(predicate)) return { kind: 'broke', who, other: other ?? self.id };
  if (who && other && saysTogether(predicate)) return { kind: 'alibi', who, other };
  const deed = who ? declaredIn(clause, scene) : undefined;
  if (who && deed)
    return {
      kind: 'did',
      who,
      action: deed.action,
      target: deed.target,
      tried: saysTried(clause) || undefined,
    };

  const isOfPrize = objects.length > 0 || saysTheft(predicate) || (who !== self.id && anyOf('it')(predicate));
  const item = objects.find((id) => !isKind(stage, id, 'container')) ?? (isOfPrize ? stage.prize : undefined);
  const witnessed = hedge && anyOf('take|steal|pocket')(predicate) ? 'took' : undefined;
  const kind = CHARGES.find(([, says]) => says(predicate.slice(0, 5)))?.[0] ?? witnessed;
  // To think a thing is not to lie, and matters only when it is about what the night turns on.
  const isIdleThought = /\bi (think|reckon|suspect|believe)/.test(hedge) && !itemIs(stage, item, 'precious');
  if (who && item && kind) return isIdleThought ? undefined : { kind, who, item };

  const thing = subject.sort !== 'place' && !isKind(stage, subject.id, 'container') ? subject.id : undefined;
  if (thing && !who && saysMissing(predicate)) return { kind: 'missing', item: thing };
  const where = mentions[1];
  const isSomewhere = where && (where.sort === 'place' || (!who && isKind(stage, where.id, 'container')));
  return thing && isSomewhere && LOCATES.test(textOf(clause.slice(subject.to, where.from)))
    ? { kind: 'at', thing, place: where.id }
    : undefined;
}

/** The first claim that some words plainly make, if they make one that the rules know. */
export function claimIn(words: Word[], scene: Scene, isReport = false): Claim | undefined {
  // A secret or a fact may run to several clauses.
  const whole = claimInClause(words, scene, false);
  if (whole?.kind === 'secret' || whole?.kind === 'fact') return whole;
  if (isUnsure(words.slice(0, 1))) return undefined;
  for (const clause of clausesOf(words)) {
    const claim = claimInClause(clause, scene, isReport);
    if (claim) return claim;
  }
  return undefined;
}
