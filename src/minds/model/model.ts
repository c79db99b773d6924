import type { Tool, ToolInput } from '../tool.ts';

/** The JSON object that a reply should be: its fields in order, each free text or one of a list. */
export type ReplyShape = Record<string, { description: string; oneOf?: string[] }>;

/** What may differ from one character to the next. Left out, each is the provider's usual. */
export interface Tuning {
  model?: string;
  temperature?: number;
}

export interface ToolCall {
  id?: string;
  name: string;
  /** Undefined when the model wrote something other than a JSON object. */
  input?: ToolInput;
  /** The thinking behind a call, or Gemini's seal on it, which must be handed back. */
  signature?: string;
}

export type ToolUse = ToolCall & { result: string };

export interface ModelRequest extends Tuning {
  system: string;
  user: string;
  shape: ReplyShape;
  /** The most characters that a field of free text should have. */
  longest?: number;
  /** The player is waiting on this in particular, so it may have the last calls that a limit allows. */
  urgent?: boolean;
  /** Few servers will hold a reply to its shape while it may call a tool, so with these the prompt alone asks for it. */
  tools?: {
    offered: Omit<Tool, 'call'>[];
    /** What has been called so far, and what came of it. */
    rounds: ToolUse[][];
    /** No more may be called. */
    spent: boolean;
  };
}

export interface Completion {
  text: string;
  /** In and out together. Zero when the server does not say. */
  tokens: number;
  calls?: ToolCall[];
  /** The features that the server has been found to refuse, if any. */
  without?: string[];
}

/** A language model, whoever serves it. Every way in which it can fail is a `ModelFault`. */
export type Model = (
  request: ModelRequest,
  signal: AbortSignal,
  onText?: (soFar: string) => void,
) => Promise<Completion>;

export interface ObjectSchema {
  type: 'object';
  properties: Record<string, object>;
  required: string[];
}

/** `freeText` is added to each field that has no list. */
export function jsonSchemaOf(shape: ReplyShape, freeText: object = {}): ObjectSchema {
  const properties = Object.entries(shape).map(([name, { description, oneOf }]) => [
    name,
    { type: 'string', description, ...(oneOf ? { enum: oneOf } : freeText) },
  ]);
  return { type: 'object', properties: Object.fromEntries(properties), required: Object.keys(shape) };
}

/** Gemini's Flash and Pro, as against Lite. They think at length unless told not to, and have a far smaller free tier. */
export function isFullModel(name: string | undefined): boolean {
  return /^(models\/)?gemini-(?!.*lite).*(flash|pro)/.test(name ?? '');
}
