import * as z from 'zod';
import { type Id, idSchema } from './id.ts';

// biome-ignore lint/suspicious/noEmptyInterface: the rules say what can be wanted
export interface Wants {}

/** What a character is after. The engine only stores wants. */
export type Want = Wants[keyof Wants];

export type WantOf<Kind extends Want['kind']> = Want & { kind: Kind };

export function wantOf<Kind extends Want['kind']>(
  holder: { wants: Want[] },
  kind: Kind,
): WantOf<Kind> | undefined {
  return holder.wants.find((want): want is WantOf<Kind> => want.kind === kind);
}

/** Why a mind chose its move: what mind reading reveals, and what a model is told as its plan. */
export const reasonSchema = z.strictObject({
  want: idSchema,
  about: idSchema.optional(),
  why: z.string().max(200).optional(),
}) as z.ZodType<Reason>;

export interface Reason {
  /** The last five are pulls that no file lists. */
  want: Want['kind'] | 'promise' | 'betrayal' | 'fate' | 'script' | 'rest';
  about?: Id;
  /** In an author's words. */
  why?: string;
}
