import type { Deed, Percept } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import type { Stage } from '../engine/stage.ts';
import type { View } from '../engine/view.ts';
import type { Reason } from '../engine/wants.ts';
import type { Cue } from './cue.ts';
import type { Line } from './line.ts';
import type { Builder } from './reading/clause.ts';
import type { Situation } from './situations.ts';
import type { Perspective, Slots } from './template.ts';

// What each action and each deed must say of itself, for it to be listed, typed and told.

export const MENU_GROUPS = {
  talk: ['Ask', 'Tell', 'Persuade', 'Deceive', 'Threaten', 'Bargain with'],
  more: [
    'Look',
    'Company',
    'Investigate',
    'Skulduggery',
    'Commotion',
    'Take or use',
    'Drinks and gifts',
    'Accuse',
    'Minds and visions',
    'Write a fate',
    'Wait',
  ],
} as const;

/** A talk group is listed once for each person. A story files the moves that it offers for itself. */
export type MenuGroup =
  (typeof MENU_GROUPS)[keyof typeof MENU_GROUPS][number] | 'Choose' | 'Hearing' | 'Go' | 'Try' | 'Story';

/**
 * One way of putting an action, which may carry part of its meaning, as "blackmail" does. Its examples
 * are listed under its name, in a `.examples.txt` file beside the action.
 */
export interface Sense {
  read: Builder;
  /** Whether its lines are always, or may be, the very words that somebody says. */
  spoken?: 'only' | 'also';
  /** Whether what follows its verb is said to somebody, and so may hold any words at all. */
  talks?: boolean;
  /** Whether it is a way of finding out, and so may be put as a question. */
  inquires?: boolean;
}

export interface ActionWords {
  group: MenuGroup;
  /** What follows a subject. It serves for menus ("Open the door") and visions ("She opens the door"). */
  label: string | ((intent: Intent, perspective: Perspective) => string);
  /** What only the one who is choosing can tell about their own move. */
  ownLabel?(intent: Intent, view: View): string | undefined;
  /** For the label, besides the intent's own ids, sum and claim. */
  slots?(intent: Intent, perspective: Perspective, actor: Id): Slots;
  /** The words that a command begins with, or else the whole of it. */
  command: string | ((intent: Intent, view: View) => string);
  senses: Record<string, Sense>;
  /** In a few words, what it will cost. */
  hint?(intent: Intent, view: View): string | undefined;
  /** What a character has cause to say while doing it. */
  cue?(intent: Intent, view: View, reason: Reason): Cue | undefined;
}

/** Essential deeds are always told. The rest are told while there are words to spare. */
export type Salience = 'essential' | 'notable' | 'minor';

/** A deed as it would be told, in two parts. Either may be empty. */
export interface Telling {
  sentence: Line[];
  quote: Line[];
}

export interface DeedWords<Of = Deed> {
  /**
   * A key is the deed's kind, with a suffix for its variety. Where one ending in `.you` exists, it is
   * used for the reader's own deeds. A setting may replace any of them.
   */
  tellings: Record<string, string[]>;
  /** The suffixes. By default there is only `fail`, for a deed that failed. */
  variety?(deed: Of, view: View): (string | false | undefined)[];
  slots?(deed: Of, perspective: Perspective): Slots;
  salience: Salience | ((deed: Of, view: View) => Salience);
  /** By default the sentence comes first, and then the actor's words. */
  lines?(telling: Telling, percept: Percept & { deed: Of }, view: View): Line[];
  /** What its roll is called, where the verb would mislead. A function gives the whole of that, target and all. */
  roll?: string | ((deed: Of, view: View) => string);
  /** Its entry in the record of what really happened, if the night turned on it. */
  recap?(deed: Of, stage: Stage, reader: Id): string | false;
  /** What a character has cause to say when it is done to them, or when they catch somebody at it. */
  retort?(deed: Of, view: View, percept: Percept): Omit<Cue, 'listener'>;
  /** The same for one who looks on. */
  remark?(deed: Of, view: View): Situation | false;
  /** And for its doer, once the roll is known. */
  afterword?: { success?: Situation; failure?: Situation };
}

declare module '../engine/action.ts' {
  interface Action {
    words: ActionWords;
  }
}

declare module '../engine/deed-rule.ts' {
  interface DeedRule<Of> {
    words: DeedWords<Of>;
  }
}

export function speechFirst({ sentence, quote }: Telling): Line[] {
  return [...quote, ...sentence];
}

export function toned(tone: Line['tone']): (telling: Telling) => Line[] {
  return ({ sentence, quote }) => [...sentence.map((line) => ({ ...line, tone })), ...quote];
}

export function failed(deed: Deed): 'fail' | false {
  return 'success' in deed && !deed.success && 'fail';
}

/** Whether the reader is neither the one who did it nor the one to whom it was done. */
export function isBystander(deed: Deed, { self }: View): boolean {
  return deed.actor !== self.id && !('target' in deed && deed.target === self.id);
}
