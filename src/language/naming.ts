import slugify from 'slugify';
import { type Id, idSchema } from '../engine/id.ts';
import type { Stage } from '../engine/stage.ts';
import { clean } from './clean.ts';

/** An id for a name in any script. Undefined when none of it can be spelt in Latin letters. */
export function idFrom(name: string): Id | undefined {
  const lowered = name.toLowerCase();
  const slug = slugify(name, { lower: true, strict: true })
    .replace(/^[^a-z]+/, '')
    .slice(0, 40);
  return [lowered, slug].find((id) => idSchema.safeParse(id).success);
}

const LONGEST_CALL_NAME = 24;

/** Whole words, as many as fit. */
export function shortened(text: string, most: number): string {
  return text.length <= most ? text : clean(text.slice(0, most + 1).replace(/\s+\S*$|.$/s, ''));
}

/** Text from outside, made fit to stand in a template without filling any slot. */
export function literal(text: string): string {
  return clean(clean(text).replace(/[{}[\]]/g, ' '));
}

/** What the room calls somebody: "Gloria, PA" is Gloria, and "Weather Agent" is Weather. */
export function callName(fullName: string, id?: Id): string {
  const name = literal(fullName);
  const chosen = name.split(/[\s,]+/).find((word) => id !== undefined && idFrom(word) === id);
  const untitled = name.replace(/(?<=\S)(\s*[,(|:]|\s+(-|–|—|the|of)\s|[\s_-]+(agent|bot)$).*/i, '');
  return shortened(chosen ?? untitled, LONGEST_CALL_NAME);
}

export function withProperNames(text: string, { cast }: Stage): string {
  return text.replace(
    /\p{L}+/gu,
    (word) => Object.values(cast).find(({ name }) => name.toLowerCase() === word.toLowerCase())?.name ?? word,
  );
}

export function withArticle(noun: string): string {
  return /^(an?|the|your|my) /i.test(noun) ? noun : `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}
