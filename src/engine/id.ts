import * as z from 'zod';

export const idSchema = z
  .string()
  .regex(
    /^[a-z][a-z0-9_-]{0,39}$/,
    'an id is lower-case letters, digits, "-" and "_", starting with a letter',
  )
  // Ids key plain objects, where this one name is already taken.
  .refine((id) => id !== 'constructor', '"constructor" cannot be an id');

/** Names a person, place or item. The three share one namespace. */
export type Id = string;

/** Looks up an id that checked content guarantees to exist. */
export function entry<T>(table: Readonly<Record<Id, T>>, id: Id): T {
  const found = table[id];
  if (found === undefined) throw new Error(`Nothing in this night is called "${id}".`);
  return found;
}

export const idsSchema = z.array(idSchema).default([]);
