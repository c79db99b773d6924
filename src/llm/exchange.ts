import type { ReplyShape } from './model.ts';
import type { ModelReply } from './model-reply.ts';

/** One question for a model, and how to make sense of its answer. */
export interface Exchange<Result> {
  user: string;
  shape: ReplyShape;
  /** Undefined when the reply is of no use. `speech` cleans words that are to be spoken. */
  read(reply: ModelReply, speech: (text: string | undefined) => string | undefined): Result | undefined;
}
