import type { Id } from '../../engine/id.ts';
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
  /** For a model's eyes only. */
  background?: string;
  samples?: string;
  greetings?: string[];
  entrance?: string;
  abilities?: Partial<CharacterSheet['abilities']>;
  proficient?: CharacterSheet['proficient'];
  port?: number;
  skills?: Card['skills'];
  lore?: Lore;
}
