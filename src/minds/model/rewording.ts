import type { Reply } from '../../engine/requests.ts';
import type { Persona } from '../../stories/character.ts';
import type { PromptOf } from '../mind.ts';
import { characterRules, nameOf } from './briefing.ts';
import type { Exchange } from './exchange.ts';
import { excerpt } from './exchange.ts';
import type { PromptSize } from './speech.ts';
import { SPEECH_LIMITS, speechIn } from './speech.ts';
import { inOwnWords, sayingToo } from './telling.ts';
export function rewording(
  persona: Persona,
  { view, said, listener, claim }: PromptOf<'reword'>,
  size: PromptSize,
): Exchange<Reply> {
  return {
    system: characterRules(persona, view, size),
    user: [
      `You have just said this to ${nameOf(view, listener)}: "${excerpt(said, SPEECH_LIMITS.full.characters)}"`,
      'Say it again in quite other words. Tell, agree to and refuse exactly what it does, and nothing more.',
    ],
    shape: { say: { description: 'your new words' } },
    read({ fields }) {
      const say = speechIn(fields.say, { name: persona.card.name, view, size });
      return say ? { speech: claim ? sayingToo(say, inOwnWords(claim, view, listener)) : say } : undefined;
    },
  };
}
