import type { Id } from '../engine/id.ts';
import type { Figure, Stage } from '../engine/stage.ts';
import { traitsOfRole } from '../rules/crime/roles.ts';
import { ITEM_KINDS } from '../rules/items/kinds.ts';
import type { Cast, CharacterSheet } from './character.ts';
import { withRules } from './kinds.ts';
import { prizeIn, swapsIn } from './prize.ts';
import type { Scenario } from './scenario.ts';
import type { Setup } from './setup.ts';
import { sequelOf } from './week/week.ts';

export function mapValues<From, To>(
  table: Record<Id, From>,
  convert: (value: From, id: Id) => To,
): Record<Id, To> {
  return Object.fromEntries(Object.entries(table).map(([id, value]) => [id, convert(value, id)]));
}

export function figureOf({ players, outsiders, scenario }: Setup, sheet: CharacterSheet, id: Id): Figure {
  const { name, aliases, description, pronouns, role, fee, level, abilities, proficient } = sheet;
  return {
    id,
    name,
    aliases,
    description,
    pronouns,
    role,
    ...traitsOfRole(sheet),
    fee,
    player: id in players,
    isStranger: !(id in scenario.cast),
    usualPlace: scenario.cast[id]?.late ? undefined : scenario.cast[id]?.at,
    outsider: outsiders?.includes(id),
    sheet: { level, abilities, proficient },
  };
}

function itemsOf(scenario: Scenario): Stage['items'] {
  const swaps = swapsIn(scenario);
  return mapValues(scenario.setting.items, (item, id) => ({
    id,
    ...ITEM_KINDS[item.kind],
    ...item,
    replica: swaps.find(({ real }) => real === id)?.fake,
  }));
}

function triggersIn({ beats }: Scenario): Stage['triggers'] {
  const triggers: Stage['triggers'] = {};
  for (const { when, effects } of beats)
    for (const { mark } of effects) if (mark) triggers[mark] = [...(triggers[mark] ?? []), when];
  return triggers;
}

/** What a stage has from its story besides its clock, places and cast. */
export function declarationsOf(
  setup: Pick<Setup, 'scenario' | 'cast'>,
): Pick<Stage, 'prize' | 'words' | 'actions' | 'facts' | 'triggers' | 'hints' | 'items'> {
  const { scenario } = setup;
  const { words, actions = {}, facts = {}, hints = [] } = scenario.setting;
  return {
    prize: prizeIn(setup),
    items: itemsOf(scenario),
    words,
    actions,
    hints,
    // Who knows a fact is no part of what everybody is shown.
    facts: mapValues(facts, ({ knownTo: _knownTo, clues: _clues, ...fact }) => fact),
    triggers: triggersIn(scenario),
  };
}

/** With Constable Pottle in the room, "constable" no longer means his captain. */
function withOwnAliases(sheet: CharacterSheet, id: Id, sheets: Cast): CharacterSheet {
  const titles = Object.entries(sheets).flatMap(([other, { name }]) =>
    other === id || !sheets[other]?.aliases.length ? [] : name.toLowerCase().split(' ').slice(0, -1),
  );
  return { ...sheet, aliases: sheet.aliases.filter((alias) => !titles.includes(alias)) };
}

export function stageOf(setup: Setup, sheets: Cast): Stage {
  const { scenario, shared } = setup;
  const { title, rounds, minutesPerRound, withheld, setting, story } = scenario;
  const [hour = 0, minute = 0] = scenario.opensAt.split(':').map(Number);
  return withRules({
    title,
    rounds,
    minutesPerRound,
    withheld,
    story,
    shared,
    sequel: setup.week && sequelOf(setup.week),
    hasHearing: scenario.hearing !== undefined,
    opensAt: (hour - 12) * 60 + minute,
    places: mapValues(setting.places, ({ room, ...place }, id) => ({ id, room: room ?? id, ...place })),
    cast: mapValues(sheets, (sheet, id) => figureOf(setup, withOwnAliases(sheet, id, sheets), id)),
    ...declarationsOf(setup),
  });
}
