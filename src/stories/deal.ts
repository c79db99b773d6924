import { teach } from '../engine/beliefs.ts';
import { pick } from '../engine/chance.ts';
import type { Secret } from '../engine/claims.ts';
import { apply } from '../engine/effects.ts';
import { entry, type Id } from '../engine/id.ts';
import { lookAround } from '../engine/noticing.ts';
import { type Figure, named, type Stage } from '../engine/stage.ts';
import { type Person, personOf, present, type World } from '../engine/world.ts';
import { ROLE_TRAITS } from '../rules/crime/roles.ts';
import { ITEM_KINDS } from '../rules/items/kinds.ts';
import { giveWant } from '../rules/planning/vocabulary.ts';
import { namesIn } from '../rules/want-schema.ts';
import type { Cast, CharacterSheet } from './character.ts';
import { withRules } from './kinds.ts';
import { prizeIn } from './prize.ts';
import { goalFor } from './scenario.ts';
import { type Setup, strangerSheet } from './setup.ts';

export const FATES_A_NIGHT = 2;

function mapValues<From, To>(table: Record<Id, From>, convert: (value: From, id: Id) => To): Record<Id, To> {
  return Object.fromEntries(Object.entries(table).map(([id, value]) => [id, convert(value, id)]));
}

function sheetsOf({ scenario, cast, players }: Setup): Cast {
  const strangers = Object.entries(players)
    .filter(([, { part }]) => part in scenario.setting.callings)
    .map(([id, seat]) => [id, strangerSheet(scenario, seat)]);
  return { ...Object.fromEntries(strangers), ...mapValues(scenario.cast, (_, id) => entry(cast, id)) };
}

export function figureOf({ players, outsiders }: Setup, sheet: CharacterSheet, id: Id): Figure {
  const { name, aliases, description, pronouns, role, fee, level, abilities, proficient } = sheet;
  return {
    id,
    name,
    aliases,
    description,
    pronouns,
    role,
    ...(role && ROLE_TRAITS[role]),
    fee,
    player: id in players,
    outsider: outsiders?.includes(id),
    sheet: { level, abilities, proficient },
  };
}

function stageOf(setup: Setup, sheets: Cast): Stage {
  const { scenario, shared } = setup;
  const { title, rounds, minutesPerRound, withheld, setting } = scenario;
  const [hour = 0, minute = 0] = scenario.opensAt.split(':').map(Number);
  return withRules({
    title,
    rounds,
    minutesPerRound,
    withheld,
    prize: prizeIn(scenario),
    words: setting.words,
    story: scenario.story,
    shared,
    opensAt: (hour - 12) * 60 + minute,
    places: mapValues(setting.places, ({ room, ...place }, id) => ({ id, room: room ?? id, ...place })),
    items: mapValues(setting.items, (item, id) => ({ id, ...ITEM_KINDS[item.kind], ...item })),
    cast: mapValues(sheets, (sheet, id) => figureOf(setup, sheet, id)),
  });
}

export function personFrom({ scenario, players }: Setup, sheet: CharacterSheet, id: Id): Person {
  const { at, late } = scenario.cast[id] ?? { at: scenario.playersStart, late: false };
  const part = players[id]?.part;
  const rewrites = part !== undefined || sheet.charges.see_future > 0;
  return {
    id,
    place: late ? null : at,
    haunt: at,
    goal: (part && goalFor(scenario, part)?.goal) ?? '',
    coins: sheet.coins,
    charges: { change_future: rewrites ? FATES_A_NIGHT : 0, ...sheet.charges },
    price: { item: sheet.price?.item, coins: sheet.price?.coins },
    conditions: {},
    wants: [],
    beliefs: [],
    trust: {},
    favours: [],
    undertakings: [],
    seenOpen: [],
    attempts: {},
    spent: [],
    linesOfTalk: 0,
    recent: [],
    said: [],
    talks: [],
    visions: [],
    // Present from the start, since the rules are far quicker on people who all have one shape.
    gone: undefined,
    watching: undefined,
    choices: undefined,
    cue: undefined,
    offers: undefined,
    notes: undefined,
  };
}

export function furnishMind(world: World, setup: Setup, sheet: CharacterSheet, id: Id): void {
  const { items } = world.stage;
  const part = setup.players[id]?.part;
  for (const want of (part && goalFor(setup.scenario, part)?.wants) || sheet.wants) {
    // A character's wants may name things and people that this scenario does not have.
    const possible = namesIn(want).every((name) => named(world.stage, name));
    if (possible) giveWant(world, personOf(world, id), want);
  }
  const shame = pick(sheet.secrets, world.seed, id, 'secret');
  const secrets: (Secret | undefined)[] = [
    shame && { sort: 'shame', ...shame },
    sheet.fear ? { name: 'fear', sort: 'fear', text: sheet.fear } : undefined,
    sheet.price && { name: 'price', sort: 'price', text: sheet.price.text },
  ];
  const gossips = Object.entries(setup.cast)
    .filter(([other, { wants }]) => other in world.people && wants.some(({ kind }) => kind === 'gossip'))
    .map(([other]) => other);
  for (const secret of secrets) {
    const widelyKnown =
      secret?.sort === 'price' || (secret?.sort === 'shame' && pick([true, false], world.seed, id, 'leak'));
    if (secret) teach(world, [id, ...(widelyKnown ? gossips : [])], { kind: 'secret', who: id, secret });
  }
  const held = sheet.carries.filter((item) => item in items);
  apply(
    held.map((item) => ({ put: { item, at: id, hidden: false, knownTo: [] } })),
    world,
  );
}

/** Sets the stage and lets the seed deal the night. */
export function deal(setup: Setup): World {
  const { scenario, seed, players } = setup;
  const sheets = sheetsOf(setup);
  const world: World = {
    seed,
    round: 1,
    stage: stageOf(setup, sheets),
    people: mapValues(sheets, (sheet, id) => personFrom(setup, sheet, id)),
    things: mapValues(scenario.setting.items, () => ({ spot: null })),
    darkened: {},
    fates: [],
    marks: Object.values(players).map(({ part }) => `as-${part}`),
    turn: { phase: 'players', queue: [] },
    log: [],
    chronicle: [],
  };
  for (const [id, sheet] of Object.entries(sheets)) furnishMind(world, setup, sheet, id);
  apply([...scenario.setting.setup, ...scenario.setup], world);
  for (const [name, options] of Object.entries(scenario.deals)) {
    const fitting = options.filter(({ unlessPlaying }) => !unlessPlaying.some((id) => id in players));
    const dealt = pick(fitting, seed, 'deal', name);
    if (dealt) apply([{ mark: dealt.id }, ...dealt.effects], world);
  }
  for (const person of present(world)) lookAround(world, person);
  return world;
}
