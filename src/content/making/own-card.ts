import * as z from 'zod';
import { idSchema } from '../../engine/id.ts';
import { buildShape, cardSchema, namedShape } from '../../stories/character.ts';
import { readDocument } from '../document.ts';
import type { Recipe } from './recipe.ts';

const SCORES = {
  strength: 'STR',
  dexterity: 'DEX',
  constitution: 'CON',
  intelligence: 'INT',
  wisdom: 'WIS',
  charisma: 'CHA',
} as const;
type Score = keyof typeof SCORES;

const words = z.string().max(600).optional();
const label = z.string().max(40).optional();

/** The game's own format for a card. Only the name is needed. */
export const ownCardSchema = z.strictObject({
  $schema: z.string().optional(),
  agent_id: idSchema.optional(),
  character: z.strictObject({
    name: namedShape.name,
    race: label,
    class: label,
    level: buildShape.level.optional(),
    personality: words,
    speech_style: words,
    description: words,
    port: cardSchema.shape.port.optional(),
    initial_action: z.string().max(300).optional(),
    skills: buildShape.proficient,
    stats: z
      .partialRecord(z.enum(Object.keys(SCORES) as Score[]), buildShape.abilities.valueType)
      .default({}),
    skills_list: cardSchema.shape.skills.default([]),
  }),
});

export function readOwnCard(file: string): Recipe {
  const { agent_id: id, character } = readDocument(file, ownCardSchema);
  const { name, race, level, personality, port, skills, skills_list: offered, stats } = character;
  // Such cards open by saying that they describe an agent, which is nothing to tell a player.
  const looks = character.description?.replace(/^[^.]*\bagent\s*[-–—:]\s+/i, '');
  return {
    id,
    name,
    race,
    level,
    personality,
    port,
    looks,
    background: looks,
    class: character.class,
    speechStyle: character.speech_style,
    entrance: character.initial_action,
    abilities: Object.fromEntries(
      Object.entries(stats).map(([score, value]) => [SCORES[score as Score], value]),
    ),
    proficient: skills.length > 0 ? skills : undefined,
    skills: offered.length > 0 ? offered : undefined,
  };
}
