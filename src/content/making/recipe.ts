import type { Id } from '../../engine/id.ts';
import type { Pronouns } from '../../engine/stage.ts';
import type { Card, CharacterSheet, Lore } from '../../stories/character.ts';

/** All that is known of a character who is to be made. The templates supply the rest. */
export interface Recipe {
  name: string;
  id?: Id;
  nickname?: string;
  race?: string;
  class?: string;
  level?: number;
  personality?: string;
  speechStyle?: string;
  /** What anybody can see of them. */
  looks?: string;
  background?: string;
  /** The scene that a card was written for, which only a model is told. */
  situation?: string;
  temperament?: string;
  pronouns?: Pronouns;
  samples?: string;
  greetings?: string[];
  /** An opening message as it was written, which may be all that gives their pronouns. */
  narration?: string;
  entrance?: string;
  abilities?: Partial<CharacterSheet['abilities']>;
  proficient?: CharacterSheet['proficient'];
  port?: number;
  skills?: Card['skills'];
  /** With its macros still in it. */
  lore?: Lore;
  /** What the card has that could not be used, in words. */
  leftOut?: string[];
  /** Whether its text is all that there is to go by for their looks and their talk. */
  isChatCard?: boolean;
}
