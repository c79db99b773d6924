import type { Answer, Mind, Prompt, PromptKind, PromptOf, ResponseTo } from '../minds/mind.ts';
import { OFFLINE, respondOffline } from '../minds/offline-mind.ts';
import type { Persona } from '../stories/character.ts';
import { acting } from './acting.ts';
import { systemPrompt } from './briefing.ts';
import type { Exchange } from './exchange.ts';
import { ModelFault } from './fault.ts';
import type { Model } from './model.ts';
import { readReply, speechIn } from './model-reply.ts';
import { replying } from './replying.ts';

/** A line for after the roll came with the move, and a thought must be the real plan, so neither needs a call. */
function exchangeFor(prompt: Prompt): Exchange<ResponseTo<PromptKind>> | undefined {
  if (prompt.kind === 'act') return acting(prompt.view);
  return prompt.kind === 'reply' ? replying(prompt.view, prompt.to) : undefined;
}

/** A character played by a language model. Whenever the model fails, the offline mind takes the turn. */
export function modelMind(persona: Persona, model: Model, deadlineMs: number): Mind {
  const { name } = persona.card;
  return {
    name: model.provider,
    async answer<Kind extends PromptKind>(
      prompt: PromptOf<Kind>,
      hangUp: AbortSignal,
    ): Promise<Answer<Kind>> {
      const offline = (notice?: string): Answer<Kind> => ({
        response: respondOffline(persona.voice, prompt),
        by: OFFLINE,
        notice,
      });
      const exchange = exchangeFor(prompt as Prompt);
      if (!exchange) return offline();
      const others = Object.values(prompt.view.stage.cast).flatMap((figure) =>
        figure.id === persona.id ? [] : figure.name,
      );
      try {
        const signal = AbortSignal.any([hangUp, AbortSignal.timeout(deadlineMs)]);
        const text = await model.complete(
          { system: systemPrompt(persona.prompt, name), user: exchange.user, shape: exchange.shape },
          signal,
        );
        const reply = readReply(text);
        const response = reply && exchange.read(reply, (words) => speechIn(words, name, others));
        if (!response) throw new ModelFault('garbled');
        return { response: response as ResponseTo<Kind>, by: model.provider };
      } catch (error) {
        if (!(error instanceof ModelFault)) throw error;
        return offline(`${error.explain(model.provider)} Offline minds are standing in.`);
      }
    },
  };
}
