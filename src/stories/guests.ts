import { PLAYER } from '../engine/conditions.ts';
import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { Stage } from '../engine/stage.ts';
import { stockLines, stockText } from '../language/stock-words.ts';
import { listOf } from '../language/template.ts';
import type { CharacterSheet } from './character.ts';
import type { Scenario } from './scenario.ts';
import type { Setup } from './setup.ts';

/** Every id that has a meaning in a scenario already. */
export function idsTakenIn({ cast, setting }: Scenario): Id[] {
  return [PLAYER, NARRATOR, ...[cast, setting.places, setting.items, setting.callings].flatMap(Object.keys)];
}

/** For somebody of whom nothing is known but their card. They want nothing, so the rules never move them. */
export function plainSheet(name: string, aliases: string[], description: string): CharacterSheet {
  return {
    name,
    aliases,
    description,
    pronouns: 'they',
    level: 3,
    abilities: { STR: 11, DEX: 12, CON: 11, INT: 13, WIS: 12, CHA: 13 },
    proficient: ['Insight', 'Persuasion'],
    coins: 10,
    carries: [],
    charges: { read_minds: 0, see_future: 0 },
    wants: [],
    secrets: [],
  };
}

/** Adds somebody whom the scenario does not know of. Unless they are `late`, they come in as the night opens. */
export function withGuest(setup: Setup, id: Id, sheet: CharacterSheet, late = false): Setup {
  const { scenario, cast, guests = [] } = setup;
  const { places, items } = scenario.setting;
  // "The gnome" is still the regular, "the stone" is still the gem, and a second Bob does not pass for the first.
  const spokenFor = [cast, places, items]
    .flatMap((table) => Object.entries<{ name: string; aliases: string[] }>(table))
    .flatMap(([other, { name, aliases }]) => [other, name.toLowerCase(), ...aliases]);
  const name = spokenFor.includes(sheet.name.toLowerCase())
    ? id.charAt(0).toUpperCase() + id.slice(1)
    : sheet.name;
  return {
    ...setup,
    scenario: { ...scenario, cast: { ...scenario.cast, [id]: { at: scenario.playersStart, late } } },
    cast: {
      ...cast,
      [id]: {
        ...sheet,
        name,
        entrance: sheet.entrance?.replace(sheet.name, () => name),
        aliases: sheet.aliases.filter((alias) => !spokenFor.includes(alias)),
      },
    },
    guests: [...guests, id],
  };
}

/** How the guests' coming in is told. No two come in by the same words. */
export function arrivalOf({ cast, guests = [] }: Setup, stage: Stage): string | undefined {
  const spare = [...stockLines(stage, 'guest.entrance')];
  const told = new Set<string>();
  const unannounced: string[] = [];
  const entrances = guests.flatMap((id) => {
    const { name = id, entrance } = cast[id] ?? {};
    const isOwn = entrance && told.size < told.add(entrance.replaceAll(name, '')).size;
    const line = isOwn ? entrance : spare.shift()?.replaceAll('{who', `{${id}`);
    if (!line) unannounced.push(`{${id}}`);
    return line ?? [];
  });
  if (unannounced.length > 0)
    entrances.push(stockText(stage, 'guests.follow').replace('{who}', listOf(unannounced)));

  return guests.length > 0 ? [stockText(stage, 'guests.arrive'), ...entrances].join(' ') : undefined;
}

/** The same company on a night that deals nothing, and on which nobody has anything to hide. */
export function withoutSecrets(setup: Setup): Setup {
  const sheets = Object.entries(setup.cast).map(([id, sheet]) => [
    id,
    { ...sheet, secrets: [], fear: undefined, price: undefined },
  ]);
  return { ...setup, scenario: { ...setup.scenario, deals: {} }, cast: Object.fromEntries(sheets) };
}
