import { isOverheard } from '../../rules/talk/question.ts';
import type { Persona } from '../../stories/character.ts';
import { storyPlayOf } from '../../stories/kinds.ts';
import { withDeadline } from '../deadline.ts';
import {
  type Answer,
  answersPlayer,
  type Mind,
  type OnSpeech,
  type Prompt,
  type PromptKind,
  type PromptOf,
  type ResponseTo,
} from '../mind.ts';
import { OFFLINE, respondOffline } from '../offline/offline-mind.ts';
import type { Tool } from '../tool.ts';
import { acting } from './acting.ts';
import { type Exchange, userPrompt } from './exchange.ts';
import { ModelFault } from './fault.ts';
import type { Completion, Model, ModelRequest, Tuning } from './model.ts';
import { readReply, sentencesSoFar } from './model-reply.ts';
import { narrating } from './narrating.ts';
import { deliberating, responding } from './playing-part.ts';
import { refereeing } from './refereeing.ts';
import { replying } from './replying.ts';
import { rewording } from './rewording.ts';
import type { PromptSize } from './speech.ts';
import { SPEECH_LIMITS } from './speech.ts';
import { withTools } from './tool-loop.ts';
import { weighing } from './weighing.ts';

export interface ModelMindOptions {
  provider: string;
  /** What to add, should the key be refused. */
  keyNote?: string;
  model: Model;
  tuning: Tuning;
  /** By default the small prompt, which fits any context. */
  size?: PromptSize;
  /** For each call to the model. */
  deadlineMs: number;
  /** Offered when the character answers a player. */
  tools?(): Tool[];
}

function exchangeFor(
  persona: Persona,
  prompt: Prompt,
  size: PromptSize,
): Exchange<ResponseTo<PromptKind>> | undefined {
  const part = storyPlayOf(prompt.view.stage);
  switch (prompt.kind) {
    case 'act':
      return part ? deliberating(persona, prompt.view, part) : acting(persona, prompt.view, size);
    case 'reply': {
      const { view, to } = prompt;
      if (isOverheard(to, view)) return undefined;
      return part && to.deed.kind === 'story'
        ? responding(persona, view, { ...to, deed: to.deed }, part)
        : replying(persona, view, to, size);
    }
    case 'reword':
      return rewording(persona, prompt, size);
    case 'narrate':
      return narrating(persona, prompt);
    case 'interpret':
      return refereeing(prompt);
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
export function modelMind(
  persona: Persona,
  { provider, model, tuning, deadlineMs, tools, keyNote, size = 'small' }: ModelMindOptions,
): Mind {
  return {
    name: provider,
    async answer<Kind extends PromptKind>(
      prompt: PromptOf<Kind>,
      hangUp: AbortSignal,
      onSpeech?: OnSpeech,
    ): Promise<Answer<Kind>> {
      const offline = (notice?: string): Answer<Kind> => ({
        response: respondOffline(persona, prompt),
        by: OFFLINE,
        notice,
      });
      const exchange = prompt.spotlit ? exchangeFor(persona, prompt as Prompt, size) : undefined;
      if (!exchange) return offline();
      const { system, shape } = exchange;
      const request = {
        model: tuning.model,
        temperature: exchange.temperature ?? tuning.temperature,
        system: system.join('\n'),
        user: userPrompt(exchange),
        shape,
        longest: size === 'full' ? SPEECH_LIMITS.full.characters : undefined,
        urgent: prompt.kind !== 'act',
      };
      try {
        const ask = (each: ModelRequest): Promise<Completion> =>
          withDeadline(deadlineMs, hangUp, (signal) => model(each, signal, relay(exchange, onSpeech)));
        const text = await withTools(
          ask,
          request,
          (answersPlayer(prompt as Prompt) && tools?.()) || [],
          hangUp,
        );
        const reply = readReply(text);
        const response = reply && exchange.read(reply);
        if (!response) throw new ModelFault('garbled');
        return { response: response as ResponseTo<Kind>, by: provider };
      } catch (error) {
        if (!(error instanceof ModelFault)) throw error;
        return offline(`${error.explain(provider, keyNote)} Offline minds are standing in.`);
      }
    },
  };
}
