import { PLAYER } from '../engine/conditions.ts';
import { entry, type Id } from '../engine/id.ts';
import type { Skill } from '../engine/skills.ts';
import type { Cast, CharacterSheet } from './character.ts';
import type { Drawn } from './lore.ts';
import type { Scenario } from './scenario.ts';
import type { Week } from './week/week.ts';

export interface Player {
  /** A calling, or the id of the character whose seat is taken. */
  part: Id;
  name: string;
  /** What other players might type for them. */
  aliases?: string[];
  /** Skills that they have picked up, besides their calling's. */
  proficient?: Skill[];
}

/** Everything that a night is made from. With the players' intents, it settles all that happens offline. */
export interface Setup {
  scenario: Scenario;
  cast: Cast;
  seed: number;
  players: Record<Id, Player>;
  /** Those of the cast who were invited, and are not the scenario's own. */
  guests?: Id[];
  /** The guests who are other people's agents, and know nothing of the game. */
  outsiders?: Id[];
  /** For a story that turns on a saying. */
  drawn?: Drawn;
  /** For a night that is dealt with no players, and takes them as they come. */
  shared?: boolean;
  /** For a morning or a night of a week. */
  week?: Week;
}

export function seatId(scenario: Scenario, part: Id): Id {
  return scenario.roles?.[part]?.who ?? (part in scenario.cast ? part : PLAYER);
}

export function strangerSheet(scenario: Scenario, { part, name, proficient = [] }: Player): CharacterSheet {
  const calling = entry(scenario.setting.callings, part);
  return {
    ...calling,
    proficient: [...new Set([...calling.proficient, ...proficient])],
    name,
    aliases: [],
    pronouns: 'they',
    wants: [],
    secrets: [],
  };
}
