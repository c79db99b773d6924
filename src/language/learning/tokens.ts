import type { Stage } from '../../engine/stage.ts';
import { hasFeature } from '../../engine/stage.ts';
import type { Mention, Scene } from '../reading/nouns.ts';
import { mentionsIn, numberIn } from '../reading/nouns.ts';
import { preambleLength } from '../reading/preamble.ts';
import type { Word } from '../reading/words.ts';
import type { Features, Token } from './features.ts';
import { featuresOf, hashOf } from './features.ts';

const SLOT_PRONOUNS = ['him', 'her', 'them'];

function slotFor({ id, sort }: Mention, stage: Stage): Token['text'] {
  if (sort === 'item') return `<${stage.items[id]?.kind}>`;
  return hasFeature(stage, id, 'exit') ? '<exit>' : `<${sort}>`;
}

/** A line with its names taken out, so that what is learnt in one story holds in any. */
export function tokensOf(words: Word[], scene: Pick<Scene, 'view' | 'knowsAll'>): Token[] {
  const { stage, self } = scene.view;
  const names = mentionsIn(words, { view: scene.view, knowsAll: scene.knowsAll }).filter(
    ({ id }) => id !== self.id,
  );
  return words.flatMap(({ text }, index): Token[] => {
    const name = names.find(({ from, to }) => from <= index && index < to);
    if (name && name.from < index) return [];
    if (name) {
      const { serves, fee } = stage.cast[name.id] ?? {};
      const typed = words.slice(index, name.to).map((word) => word.text);
      const trade = serves ? ['<server>'] : fee === undefined ? [] : ['<seer>'];
      return [{ text: slotFor(name, stage), raw: name.sort === 'person' ? trade : typed }];
    }
    if (SLOT_PRONOUNS.includes(text)) return [{ text: '<person>', raw: [text] }];
    return [numberIn([{ text, at: 0 }]) && text !== 'one' ? { text: '<number>', raw: [] } : { text }];
  });
}

/** What the classifier is shown of a line. `isActed` when it was set between asterisks. */
export function featuresIn(tokens: Token[], isActed = false): Features {
  const features = featuresOf(tokens, preambleLength(tokens));
  return isActed ? features.set(hashOf('acted'), 1) : features;
}
