import type { Intent } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { anyOf, isNegated, wordsOf } from '../../language/reading/words.ts';
import { readTag, TAG } from '../reading/tags.ts';
import { readDoom } from './read-doom.ts';

const REWRITING =
  /\b(?:(?:re)?write|change|alter)[\s_]+(?:\w+\s+)?(?:future|fate)(?:\.txt)?\b(?:\W+(?:so that|so|to say|to|with)\b)?\W*(.*)/i;
const ofMinds = anyOf(
  'minds|(read|reading|on) .*mind|mind (reading|read)|thoughts|thinking|other (characters|agents)|motivations?|motives?',
);
const ofTheFuture = anyOf('future|fortune|visions?|prophecy|foresee|foretell|(will|going to) happen');

/** Which of a seer's powers some words ask for, if any. */
export function powerIn(line: string, view: View): Intent | undefined {
  const tag = TAG.exec(line)?.[1];
  const tagged = tag === undefined ? undefined : readTag(tag, { view });
  if (tagged) return 'intent' in tagged ? tagged.intent : undefined;
  const [rewriting, sentence = ''] = REWRITING.exec(line) ?? [];
  const words = wordsOf(rewriting ? line.slice(0, line.indexOf(rewriting)) : line);
  if (isNegated(words)) return undefined;
  if (rewriting) return { verb: 'change_future', doom: readDoom(sentence, view) };
  const target = mentionsIn(words, { view }).find(
    ({ id, sort }) => sort === 'person' && id !== view.self.id && !view.stage.cast[id]?.fee,
  )?.id;
  if (ofMinds(words)) return { verb: 'read_minds', target };
  return ofTheFuture(words) ? { verb: 'see_future' } : undefined;
}
