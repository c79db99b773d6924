import { type Condition, holds } from '../engine/conditions.ts';
import type { Id } from '../engine/id.ts';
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

function waitFor(night: Night, condition: Condition): void {
  while (!holds(condition, night.world, { player: playerOf(night) })) {
    if (night.world.verdicts) throw new Error(`The night ended without ${JSON.stringify(condition)}`);
    waitUntil(night, night.world.round + 1);
  }
}

/** Plays moves on a night whose deal and dice are fixed. */
export function staged(
  { part = 'rogue', scenario = 'gem-heist', seed = 1, dealt = [], dice }: Staging,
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
    else if (typeof move === 'number') waitUntil(night, move);
    else if (typeof move === 'object' && 'dice' in move) Object.assign(faces, move.dice);
    else if (typeof move === 'object') waitFor(night, move);
    else {
      const usual = faces[player] as number;
      if (move.startsWith('!')) faces[player] = 1;
      type(night, move.replace(/^!/, ''));
      faces[player] = usual;
    }
  }
  return night;
}
