import { pick } from '../engine/chance.ts';
import type { Secret } from '../engine/claims.ts';
import { entry, type Id } from '../engine/id.ts';
import { lookAround } from '../engine/noticing.ts';
import { type Figure, named, type Stage } from '../engine/stage.ts';
import { namesIn } from '../engine/wants.ts';
import { type Person, personOf, present, type World } from '../engine/world.ts';
import type { Cast, CharacterSheet } from './character.ts';
import { PLAYER } from './condition.ts';
import { apply, giveWant, teach } from './effect.ts';
import type { Drawn } from './lore.ts';
import { goalFor, type Scenario } from './scenario.ts';

export const FATES_A_NIGHT = 2;

export interface PlayerSeat {
  /** A calling, or the id of the character whose seat is taken. */
  part: Id;
  name: string;
  /** What other players might type for them. */
  aliases?: string[];
}

/** Everything that a night is made from. With the players' intents, it settles all that happens offline. */
export interface Billing {
  scenario: Scenario;
  cast: Cast;
  seed: number;
  players: Record<Id, PlayerSeat>;
  /** Those of the cast who were invited, and are not the scenario's own. */
  guests?: Id[];
  /** The guests who are other people's agents, and know nothing of the game. */
  outsiders?: Id[];
  /** For a story that turns on a saying. */
  drawn?: Drawn;
  /** For a night that is dealt with no players, and takes them as they come. */
  shared?: boolean;
}

export function seatId(scenario: Scenario, part: Id): Id {
  return scenario.roles?.[part]?.who ?? (part in scenario.cast ? part : PLAYER);
}

function mapValues<From, To>(table: Record<Id, From>, convert: (value: From, id: Id) => To): Record<Id, To> {
  return Object.fromEntries(Object.entries(table).map(([id, value]) => [id, convert(value, id)]));
}

export function strangerSheet(scenario: Scenario, { part, name }: PlayerSeat): CharacterSheet {
  return {
    ...entry(scenario.setting.callings, part),
    name,
    aliases: [],
    pronouns: 'they',
    wants: [],
    secrets: [],
  };
}

function sheetsOf({ scenario, cast, players }: Billing): Cast {
  const strangers = Object.entries(players)
    .filter(([, { part }]) => part in scenario.setting.callings)
    .map(([id, seat]) => [id, strangerSheet(scenario, seat)]);
  return { ...Object.fromEntries(strangers), ...mapValues(scenario.cast, (_, id) => entry(cast, id)) };
}

export function figureOf({ players, outsiders }: Billing, sheet: CharacterSheet, id: Id): Figure {
  const { name, aliases, description, pronouns, role, fee, level, abilities, proficient } = sheet;
  return {
    id,
    name,
    aliases,
    description,
    pronouns,
    role,
    fee,
    player: id in players,
    outsider: outsiders?.includes(id),
    sheet: { level, abilities, proficient },
  };
}

function stageOf(billing: Billing, sheets: Cast): Stage {
  const { scenario, shared } = billing;
  const { title, rounds, minutesPerRound, withheld, setting } = scenario;
  const [hour = 0, minute = 0] = scenario.opensAt.split(':').map(Number);
  return {
    title,
    rounds,
    minutesPerRound,
    withheld,
    story: scenario.story,
    shared,
    opensAt: (hour - 12) * 60 + minute,
    places: mapValues(setting.places, ({ room, ...place }, id) => ({ id, room: room ?? id, ...place })),
    items: mapValues(setting.items, (item, id) => ({ id, ...item })),
    cast: mapValues(sheets, (sheet, id) => figureOf(billing, sheet, id)),
  };
}

export function personFrom({ scenario, players }: Billing, sheet: CharacterSheet, id: Id): Person {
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

export function furnishMind(world: World, billing: Billing, sheet: CharacterSheet, id: Id): void {
  const { items } = world.stage;
  const part = billing.players[id]?.part;
  for (const want of (part && goalFor(billing.scenario, part)?.wants) || sheet.wants) {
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
  const gossips = Object.entries(billing.cast)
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
export function deal(billing: Billing): World {
  const { scenario, seed, players } = billing;
  const sheets = sheetsOf(billing);
  const world: World = {
    seed,
    round: 1,
    stage: stageOf(billing, sheets),
    people: mapValues(sheets, (sheet, id) => personFrom(billing, sheet, id)),
    things: mapValues(scenario.setting.items, () => ({ spot: null })),
    darkened: {},
    fates: [],
    marks: Object.values(players).map(({ part }) => `as-${part}`),
    turn: { phase: 'players', queue: [] },
    log: [],
    chronicle: [],
  };
  for (const [id, sheet] of Object.entries(sheets)) furnishMind(world, billing, sheet, id);
  apply([...scenario.setting.setup, ...scenario.setup], world);
  for (const [name, options] of Object.entries(scenario.deals)) {
    const fitting = options.filter(({ unlessPlaying }) => !unlessPlaying.some((id) => id in players));
    const dealt = pick(fitting, seed, 'deal', name);
    if (dealt) apply([{ mark: dealt.id }, ...dealt.effects], world);
  }
  for (const person of present(world)) lookAround(world, person);
  return world;
}
