import type { Percept } from '../engine/events.ts';
import type { Decision, Reply, Thought } from '../engine/requests.ts';
import type { View } from '../engine/view.ts';

interface Prompts {
  act: { asks: object; gets: Decision };
  reply: { asks: { to: Percept }; gets: Reply };
  continue: { asks: { outcome: Percept; prepared?: string }; gets: Reply };
  think: { asks: object; gets: Thought };
}

export type PromptKind = keyof Prompts;
export type PromptOf<Kind extends PromptKind> = { kind: Kind; view: View } & Prompts[Kind]['asks'];
export type Prompt = { [Kind in PromptKind]: PromptOf<Kind> }[PromptKind];
export type ResponseTo<Kind extends PromptKind> = Prompts[Kind]['gets'];

export interface Answer<Kind extends PromptKind = PromptKind> {
  response: ResponseTo<Kind>;
  /** What did the thinking: "offline", or a model's provider. */
  by: string;
  /** Why the mind that was meant to answer did not. */
  notice?: string;
}

/** Plays one character. It keeps no state, since all that the character remembers is in the view. */
export interface Mind {
  name: string;
  answer<Kind extends PromptKind>(prompt: PromptOf<Kind>, signal: AbortSignal): Promise<Answer<Kind>>;
}
