import * as z from 'zod';
import type { Claim } from '../engine/claims.ts';
import type { Percept } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { argumentSchema, intentSchema, MAX_LINE_LENGTH } from '../engine/intent.ts';
import { decisionSchema, replySchema, thoughtSchema } from '../engine/requests.ts';
import { isPlayer } from '../engine/stage.ts';
import type { View } from '../engine/view.ts';

/** What each kind of prompt gives besides a view. The last three go to the tavern, with the player's view. */
interface Prompts {
  act: object;
  reply: { to: Percept };
  continue: { outcome: Percept; prepared?: string };
  think: object;
  /** Their last words to `listener`, to be put another way. */
  reword: { said: string; listener: Id; claim?: Claim };
  narrate: { occasion: 'opening' | 'weaving' | 'ending'; facts: string[] };
  /** A line that the reader is not sure of. */
  interpret: { line: string };
  /** The words of a plea, which may hold an argument. */
  weigh: { line: string; target: Id };
}

export type PromptKind = keyof Prompts;

export const RESPONSES = {
  act: decisionSchema,
  reply: replySchema,
  continue: replySchema,
  think: thoughtSchema,
  reword: replySchema,
  narrate: replySchema,
  interpret: z.object({
    intent: intentSchema.optional(),
    later: z.string().max(MAX_LINE_LENGTH).optional(),
    unsure: z.boolean().optional(),
    isImpossible: z.boolean().optional(),
  }),
  weigh: z.object({ argument: argumentSchema.optional() }),
} satisfies Record<PromptKind, z.ZodType>;

export type PromptOf<Kind extends PromptKind> = {
  kind: Kind;
  view: View;
  /** Whether this is worth a call to a model. */
  spotlit?: boolean;
} & Prompts[Kind];
export type Prompt = { [Kind in PromptKind]: PromptOf<Kind> }[PromptKind];
export type ResponseTo<Kind extends PromptKind> = z.infer<(typeof RESPONSES)[Kind]>;

export function answersPlayer(prompt: Prompt): boolean {
  return prompt.kind === 'reply' && isPlayer(prompt.view.stage, prompt.to.deed.actor);
}

export interface Answer<Kind extends PromptKind = PromptKind> {
  response: ResponseTo<Kind>;
  /** What did the thinking: "offline", or a model's provider. */
  by: string;
  /** Why the mind that was meant to answer did not. */
  notice?: string;
}

/** Hears the whole sentences of an answer so far, while the rest is still to come. */
export type OnSpeech = (soFar: string) => void;

/** Plays one character. It keeps no state, since all that the character remembers is in the view. */
export interface Mind {
  name: string;
  answer<Kind extends PromptKind>(
    prompt: PromptOf<Kind>,
    signal: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<Answer<Kind>>;
}

/** What a night has asked of a model. */
export interface Usage {
  calls: number;
  tokens: number;
  /** The most calls that it may make. */
  cap: number;
}
