import { knownSecrets, teach } from '../engine/beliefs.ts';
import { pick } from '../engine/chance.ts';
import type { Secret } from '../engine/claims.ts';
import { apply } from '../engine/effects.ts';
import { entry, type Id } from '../engine/id.ts';
import { lookAround } from '../engine/noticing.ts';
import { named } from '../engine/stage.ts';
import type { Want } from '../engine/wants.ts';
import { type Person, personOf, present, type World } from '../engine/world.ts';
import { giveWant } from '../rules/planning/vocabulary.ts';
import { namesIn } from '../rules/want-schema.ts';
import type { Cast, CharacterSheet } from './character.ts';
import { goalFor } from './scenario.ts';
import { type Setup, strangerSheet } from './setup.ts';
import { mapValues, stageOf } from './staging.ts';

export const FATES_A_NIGHT = 2;

function sheetsOf({ scenario, cast, players }: Setup): Cast {
  const strangers = Object.entries(players)
    .filter(([, { part }]) => part in scenario.setting.callings)
    .map(([id, seat]) => [id, strangerSheet(scenario, seat)]);
  return { ...Object.fromEntries(strangers), ...mapValues(scenario.cast, (_, id) => entry(cast, id)) };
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
    checklist: part ? goalFor(scenario, part)?.lines : undefined,
    coins: sheet.coins,
    charges: { change_future: rewrites ? FATES_A_NIGHT : 0, ...sheet.charges },
    price: { item: sheet.price?.item, coins: sheet.price?.coins },
    conditions: {},
    wants: [],
    beliefs: [],
    trust: {},
    agreements: [],
    accounts: {},
    leads: {},
    canon: [],
    seenOpen: [],
    attempts: {},
    done: [],
    marks: part ? { [`as-${part}`]: true } : {},
    spent: [],
    linesOfTalk: 0,
    recent: [],
    said: [],
    talks: [],
    visions: [],
    // Present from the start, since the rules are far quicker on people who all have one shape.
    gone: undefined,
    staysUntil: undefined,
    dilemma: undefined,
    hearing: undefined,
    exhibits: undefined,
    watching: undefined,
    choices: undefined,
    cue: undefined,
    offers: undefined,
    notes: undefined,
  };
}

/** A calling with no wants of its own wants to win. */
function wantsFor({ scenario }: Setup, sheet: CharacterSheet, part: Id | undefined): Want[] {
  const goal = part === undefined ? undefined : goalFor(scenario, part);
  if (!goal || goal.wants || sheet.wants.length > 0) return goal?.wants ?? sheet.wants;
  return [{ kind: 'achieve', that: goal.wins, urgent: false, yields: false, from: 1, slack: 0 }];
}

export function furnishMind(world: World, setup: Setup, sheet: CharacterSheet, id: Id): void {
  const { items } = world.stage;
  const part = setup.players[id]?.part;
  for (const want of wantsFor(setup, sheet, part)) {
    // A character's wants may name things and people that this scenario does not have.
    const possible = namesIn(want).every((name) => named(world.stage, name));
    if (possible) giveWant(world, personOf(world, id), want);
  }
  // Guests who were made from one template have the same secrets to draw on.
  const dealt = Object.values(world.people).flatMap((person) => knownSecrets(person, person.id));
  const isUndealt = ({ text }: Pick<Secret, 'text'>): boolean =>
    dealt.every(({ secret }) => secret.text !== text);
  const shame = pick(sheet.secrets.filter(isUndealt), world.seed, id, 'secret');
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
    if (secret && isUndealt(secret))
      teach(world, [id, ...(widelyKnown ? gossips : [])], { kind: 'secret', who: id, secret });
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
  const cause = { player: Object.keys(players)[0], isSetting: true };
  const known = Object.entries(scenario.setting.facts ?? {}).map(([fact, { knownTo, clues }]) => ({
    learn: { fact, who: knownTo.filter((id) => id in world.people), clues },
  }));
  apply([...known, ...scenario.setting.setup, ...scenario.setup], world, cause);
  for (const [name, options] of Object.entries(scenario.deals)) {
    const fitting = options.filter(({ unlessPlaying }) => !unlessPlaying.some((id) => id in players));
    const dealt = pick(fitting, seed, 'deal', name);
    if (dealt) apply([{ mark: dealt.id }, ...dealt.effects], world, cause);
  }
  for (const person of present(world)) lookAround(world, person);
  return world;
}
