import type { Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { asksForNews } from './read-speech.ts';

/** That anybody will answer from one person in a round. */
const MOST_QUESTIONS = 5;

export interface Question {
  asker: Id;
  topic?: Id;
  /** Whether it names nothing, and asks for no news. */
  isSmallTalk?: boolean;
  /** Whether it is one too many for the round. */
  isTiresome?: boolean;
}

/** What is being asked of somebody, when a deed calls for news and not just a retort. */
export function questionIn({ deed, speech }: Percept, { self, round, stage }: View): Question | undefined {
  if (deed.kind === 'asked') {
    const { actor: asker, topic } = deed;
    const asked = self.recent.filter(
      (each) =>
        each.round === round &&
        each.deed.kind === 'asked' &&
        each.deed.actor === asker &&
        each.deed.target === self.id,
    );
    const isSmallTalk =
      !topic && speech !== undefined && isPlayer(stage, asker) && !asksForNews(wordsOf(speech));
    return { asker, topic, isSmallTalk, isTiresome: asked.length > MOST_QUESTIONS };
  }
  const ordersOwnDrink = deed.kind === 'ordered' && deed.target === deed.actor && deed.actor !== self.id;
  return ordersOwnDrink ? { asker: deed.actor } : undefined;
}
