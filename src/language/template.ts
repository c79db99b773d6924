import type { Id } from '../engine/id.ts';
import { type Figure, named, type Stage } from '../engine/stage.ts';
import type { View } from '../engine/view.ts';

/** Who is "you" and who is "I". Everyone else goes by name. */
export interface Perspective {
  stage: Stage;
  you?: Id;
  me?: Id;
}

/** A slot holds an id, which is declined to fit, or finished text, which is set down as it is. */
export type Slots = Record<string, string | number | undefined>;

type Person = 'I' | 'you' | 'he' | 'she' | 'they';
type Form = 'they' | 'them' | 'their' | 'themself';

const PRONOUNS: Record<Person, Record<Form, string>> = {
  I: { they: 'I', them: 'me', their: 'my', themself: 'myself' },
  you: { they: 'you', them: 'you', their: 'your', themself: 'yourself' },
  he: { they: 'he', them: 'him', their: 'his', themself: 'himself' },
  she: { they: 'she', them: 'her', their: 'her', themself: 'herself' },
  they: { they: 'they', them: 'them', their: 'their', themself: 'themself' },
};

function conjugate(verb: string, subject: Person): string {
  const singular = subject === 'he' || subject === 'she';
  if (verb === 'be') return subject === 'I' ? 'am' : singular ? 'is' : 'are';
  if (verb === 'was') return singular || subject === 'I' ? 'was' : 'were';
  if (!singular) return verb;
  if (verb === 'have') return 'has';
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(s|sh|ch|x|z|o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

function personOf(figure: Figure, { you, me }: Perspective): Person {
  if (figure.id === me) return 'I';
  return figure.id === you ? 'you' : figure.pronouns;
}

function decline(figure: Figure, form: string, person: Person): string {
  const pronouns = PRONOUNS[person];
  if (form in pronouns) return pronouns[form as Form];
  if (person !== 'I' && person !== 'you') return form === "'s" ? `${figure.name}'s` : figure.name;
  return { '': pronouns.they, object: pronouns.them, "'s": pronouns.their }[form] ?? figure.name;
}

const TOKEN = /\{([\w-]+)(?:\.(\w+)|('s))?\}|\[([\w-]+)\]/g;

/**
 * Fills a template. `{who}` is a subject, and `{who.object}`, `{who's}`, `{who.name}`, `{who.they}`,
 * `{who.them}`, `{who.their}` and `{who.themself}` are its other forms; `{place.where}` adds "at" or
 * "in". `[verb]` agrees with the last subject. Any id in the night can stand as a slot.
 */
export function fill(template: string, slots: Slots, perspective: Perspective): string {
  const { stage } = perspective;
  let subject: Person = 'he';
  return template.replace(
    TOKEN,
    (token, slot?: string, dotted?: string, possessive?: string, verb?: string, at = 0) => {
      if (verb) return conjugate(verb, subject);
      const value = slots[slot ?? ''] ?? (named(stage, slot ?? '') && slot);
      if (value === undefined) return token;
      const form = dotted ?? possessive ?? '';
      const figure = Object.hasOwn(stage.cast, value) ? stage.cast[value] : undefined;
      const thing =
        Object.hasOwn(stage.items, value) || Object.hasOwn(stage.places, value)
          ? named(stage, `${value}`)
          : undefined;
      let words = thing?.name ?? `${value}`;
      if (form === 'where') words = `${stage.places[value]?.within ?? 'in'} ${words}`;
      if (figure) {
        const person = personOf(figure, perspective);
        words = decline(figure, form, person);
        // A name takes a singular verb even when its pronoun is "they".
        if (form === 'they' || form === '') subject = form === '' && person === 'they' ? 'he' : person;
      }
      return /(^|[.!?]["”]?\s+|^["“])$/.test(template.slice(0, at)) ? capitalise(words) : words;
    },
  );
}

/** Like `fill`, for words that will stand in the middle of a sentence. */
export function fillPhrase(template: string, slots: Slots, perspective: Perspective): string {
  return fill(` ${template}`, slots, perspective).slice(1);
}

export function listOf(parts: string[]): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;
}

export function coinsText(coins: number): string {
  return coins === 1 ? 'a coin' : `${coins} coins`;
}

export function asSeenBy({ stage, self }: View): Perspective {
  return { stage, you: self.id };
}

export function asSaidBy({ stage, self }: View): Perspective {
  return { stage, me: self.id };
}
