export const ABILITIES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'] as const;
export type Ability = (typeof ABILITIES)[number];

/** The eighteen skills of 5e, one tool, and the plain Wisdom check that resists mind reading. */
const SKILL_ABILITY = {
  Athletics: 'STR',
  Acrobatics: 'DEX',
  'Sleight of Hand': 'DEX',
  Stealth: 'DEX',
  Arcana: 'INT',
  History: 'INT',
  Investigation: 'INT',
  Nature: 'INT',
  Religion: 'INT',
  'Animal Handling': 'WIS',
  Insight: 'WIS',
  Medicine: 'WIS',
  Perception: 'WIS',
  Survival: 'WIS',
  Deception: 'CHA',
  Intimidation: 'CHA',
  Performance: 'CHA',
  Persuasion: 'CHA',
  "Thieves' tools": 'DEX',
  Wisdom: 'WIS',
} as const satisfies Record<string, Ability>;

export type Skill = keyof typeof SKILL_ABILITY;
export const SKILLS = Object.keys(SKILL_ABILITY) as [Skill, ...Skill[]];

export const DC = { easy: 10, medium: 15, hard: 20, 'very hard': 25 } as const;
export type Difficulty = keyof typeof DC;
export const DIFFICULTIES = Object.keys(DC) as [Difficulty, ...Difficulty[]];

export interface Sheet {
  level: number;
  abilities: Record<Ability, number>;
  proficient: Skill[];
}

export interface Modifier {
  name: string;
  value: number;
}

export function abilityModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function proficiencyBonus(level: number): number {
  return 2 + Math.floor((level - 1) / 4);
}

export function sheetModifiers(sheet: Sheet, skill: Skill): Modifier[] {
  const ability = SKILL_ABILITY[skill];
  const modifiers: Modifier[] = [{ name: ability, value: abilityModifier(sheet.abilities[ability]) }];
  if (sheet.proficient.includes(skill))
    modifiers.push({ name: 'prof', value: proficiencyBonus(sheet.level) });
  return modifiers;
}

export function sum(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { value }) => total + value, 0);
}

export function skillBonus(sheet: Sheet, skill: Skill): number {
  return sum(sheetModifiers(sheet, skill));
}

export function passiveScore(sheet: Sheet, skill: Skill): number {
  return 10 + skillBonus(sheet, skill);
}
