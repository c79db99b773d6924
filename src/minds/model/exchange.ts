import type { ReplyShape } from './model.ts';
import type { ModelReply } from './model-reply.ts';

/** One question for a model, and how to make sense of its answer. */
export interface Exchange<Result> {
  /** The rules of the part that the model plays. They are the same all night, so that a server can cache them. */
  system: string[];
  user: string[];
  shape: ReplyShape;
  /** For a judgement, where variety is no virtue. */
  temperature?: number;
  /** Present when the reply's `say` is sure to be heard, so that it can be shown as it comes. Cleans it. */
  spoken?(text: string): string | undefined;
  /** Undefined when the reply is of no use. */
  read(reply: ModelReply): Result | undefined;
}

/** A local server enforces a schema without showing it to the model, so the prompt must say it too. */
export function userPrompt({ user, shape }: Exchange<unknown>): string {
  const fields = Object.entries(shape).map(([name, { description }]) => `"${name}" (${description})`);
  return [...user, `Reply in JSON, with ${fields.join(', ')}.`].join('\n');
}

export function section(title: string, entries: string[]): string[] {
  return entries.length === 0 ? [] : [`${title}:`, ...entries.map((text) => `- ${text}`)];
}

/** Cut by bytes, since no token is shorter than one. This is what bounds a prompt, in any script. */
export function excerpt(text: string, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes));
  return read < text.length ? `${text.slice(0, read)}…` : text;
}
