import type * as z from 'zod';
import { clean } from '../../language/clean.ts';
import { Rebuff } from '../../match/rebuff.ts';

export interface Answer {
  text: string;
  data?: object;
  isError?: boolean;
}

/** An operation with a seat or a hostedTrials behind it, ready for any door. */
export interface GameTool {
  description: string;
  input: z.ZodObject;
  /** Whether it changes nothing. */
  isGlance?: boolean;
  call(input: never, caller: Caller): Promise<Answer>;
}

export interface Caller {
  /** Aborted when they have gone. */
  signal: AbortSignal;
  /** The A2A conversation that they are in. */
  context?: string;
}

export type Tools = Record<string, GameTool>;

export function mistakesIn({ issues }: z.ZodError): string {
  return issues.map(({ path, message }) => clean(`${path.join('.')}: ${message}`)).join('; ');
}

/** Checks the input first. Whatever goes wrong comes back as an answer. */
export async function use(tool: GameTool, input: unknown, caller: Caller): Promise<Answer> {
  const { data, error } = tool.input.safeParse(input ?? {});
  if (error) return { isError: true, text: `That will not do. ${mistakesIn(error)}.` };
  return tool
    .call(data as never, caller)
    .catch((failure) => ({ isError: true, text: Rebuff.wordsFor(failure) }));
}
