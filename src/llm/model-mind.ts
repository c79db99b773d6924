import { withDeadline } from '../minds/deadline.ts';
import type { Answer, Mind, OnSpeech, Prompt, PromptKind, PromptOf, ResponseTo } from '../minds/mind.ts';
import { OFFLINE, respondOffline } from '../minds/offline-mind.ts';
import type { Persona } from '../stories/character.ts';
import { acting } from './acting.ts';
import { type Exchange, userPrompt } from './exchange.ts';
import { ModelFault } from './fault.ts';
import { interpreting } from './interpreting.ts';
import type { Model, Tuning } from './model.ts';
import { readReply, sentencesSoFar } from './model-reply.ts';
import { narrating } from './narrating.ts';
import { replying } from './replying.ts';
import { weighing } from './weighing.ts';

export interface ModelMindOptions {
  provider: string;
  model: Model;
  tuning: Tuning;
  deadlineMs: number;
}

function exchangeFor(persona: Persona, prompt: Prompt): Exchange<ResponseTo<PromptKind>> | undefined {
  switch (prompt.kind) {
    case 'act':
      return acting(persona, prompt.view);
    case 'reply':
      return replying(persona, prompt.view, prompt.to);
    case 'narrate':
      return narrating(persona, prompt);
    case 'interpret':
      return interpreting(prompt);
    case 'weigh':
      return weighing(prompt);
    // A line for after the roll came with the move, and a thought must be the real plan.
    case 'continue':
    case 'think':
      return undefined;
  }
}

/** Passes a reply's speech on whenever it has grown by a sentence. */
function relay({ spoken }: Exchange<unknown>, onSpeech: OnSpeech | undefined): (raw: string) => void {
  let shown: string | undefined;
  return (raw) => {
    const speech = onSpeech && spoken?.(sentencesSoFar(raw) ?? '');
    if (speech && speech !== shown) onSpeech?.(speech);
    shown = speech;
  };
}

/** A character played by a language model. Out of the spotlight, or when the model fails, the offline mind takes the turn. */
export function modelMind(persona: Persona, { provider, model, tuning, deadlineMs }: ModelMindOptions): Mind {
  return {
    name: provider,
    async answer<Kind extends PromptKind>(
      prompt: PromptOf<Kind>,
      hangUp: AbortSignal,
      onSpeech?: OnSpeech,
    ): Promise<Answer<Kind>> {
      const offline = (notice?: string): Answer<Kind> => ({
        response: respondOffline(persona.voice, prompt),
        by: OFFLINE,
        notice,
      });
      const exchange = prompt.spotlit ? exchangeFor(persona, prompt as Prompt) : undefined;
      if (!exchange) return offline();
      const { system, shape } = exchange;
      const request = {
        model: tuning.model,
        temperature: exchange.temperature ?? tuning.temperature,
        system: system.join('\n'),
        user: userPrompt(exchange),
        shape,
        urgent: prompt.kind !== 'act',
      };
      try {
        const { text } = await withDeadline(deadlineMs, hangUp, (signal) =>
          model(request, signal, relay(exchange, onSpeech)),
        );
        const reply = readReply(text);
        const response = reply && exchange.read(reply);
        if (!response) throw new ModelFault('garbled');
        return { response: response as ResponseTo<Kind>, by: provider };
      } catch (error) {
        if (!(error instanceof ModelFault)) throw error;
        return offline(`${error.explain(provider)} Offline minds are standing in.`);
      }
    },
  };
}
