import { type Condition, holds } from '../engine/conditions.ts';
import { apply } from '../engine/effects.ts';
import type { Id } from '../engine/id.ts';
import { WAIT } from '../engine/intent.ts';
import type { Bot } from '../match/forecast/bots.ts';
import { choose } from '../minds/offline/choose.ts';
import { effectSchema } from '../rules/effects.ts';
import { type Night, openNight } from '../stories/night.ts';
import { mapValues } from '../stories/staging.ts';
import { shippedSetup } from './context.ts';
import { playerOf, type, waitUntil } from './nights.ts';

/** What a test fixes, in place of looking for a seed on which it happens. */
export interface Staging {
  part?: string;
  scenario?: string;
  seed?: number;
  /** The ids of options that must be dealt. */
  dealt?: Id[];
  /** What each person's dice show. By default the player rolls 20, and anybody else 10. */
  dice?: Record<Id, number>;
  /** Who moves while the test is waiting. By default, nobody does. */
  meanwhile?: Bot;
}

/** A command, which is rolled a 1 if it starts with "!"; a round or a condition to wait for; a change of dice; or anything else to do. */
export type Move =
  string | number | Condition | Required<Pick<Staging, 'dice'>> | ((night: Night) => unknown);

function loadDice({ world }: Night, dice: Record<Id, number>): void {
  const die = (_seed: number, _round: number, actor: Id, ...purpose: string[]): number => {
    const face = dice[actor] ?? 10;
    return purpose.includes('opposed') ? 21 - face : face;
  };
  world.stage = { ...world.stage, rules: { ...world.stage.rules, die } };
}

function waitFor(night: Night, condition: Condition, bot?: Bot): void {
  while (!holds(condition, night.world, { player: playerOf(night) })) {
    if (night.world.verdicts) throw new Error(`The night ended without ${JSON.stringify(condition)}`);
    waitUntil(night, night.world.round + 1, bot);
  }
}

/** Plays moves on a night whose deal and dice are fixed. */
export function staged(
  { part = 'rogue', scenario = 'gem-heist', seed = 1, dealt = [], dice, meanwhile }: Staging,
  ...moves: Move[]
): Night {
  const setup = shippedSetup({ scenario, part, seed, name: 'Ash' });
  const deals = mapValues(setup.scenario.deals, (options) => {
    const wanted = options.filter(({ id }) => dealt.includes(id));
    return wanted.length > 0 ? wanted : options;
  });
  const night = openNight({ ...setup, scenario: { ...setup.scenario, deals } });
  const player = playerOf(night);
  const faces = { [player]: 20, ...dice };
  loadDice(night, faces);
  for (const move of moves) {
    if (typeof move === 'function') move(night);
    else if (typeof move === 'number') waitUntil(night, move, meanwhile);
    else if (typeof move === 'object' && 'dice' in move) Object.assign(faces, move.dice);
    else if (typeof move === 'object') waitFor(night, move, meanwhile);
    else {
      const usual = faces[player] as number;
      if (move.startsWith('!')) faces[player] = 1;
      type(night, move.replace(/^!/, ''));
      faces[player] = usual;
    }
  }
  return night;
}

/** A move that applies effects, written as a scenario's file would have them. */
export function effects(...written: unknown[]): (night: Night) => void {
  return (night) =>
    apply(
      written.map((effect) => effectSchema.parse(effect)),
      night.world,
      { player: playerOf(night) },
    );
}

/** Answers the turn and fights the hearing as the informed bot would, and otherwise only waits. */
export const WHEN_PRESSED: Bot = (view) =>
  view.self.dilemma || view.self.hearing ? choose(view).intent : WAIT;
