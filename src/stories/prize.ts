import type { Secret } from '../engine/claims.ts';
import type { Id } from '../engine/id.ts';
import { best } from '../engine/ranking.ts';
import type { Scenario } from './scenario.ts';
import type { Setup } from './setup.ts';

/** Each pair of items of which one may be passed off as the other, whatever the seed deals. */
export function swapsIn({ setting, setup, deals, beats }: Scenario): NonNullable<Secret['swap']>[] {
  const effects = [
    ...setting.setup,
    ...setup,
    ...[...Object.values(deals).flat(), ...beats].flatMap((each) => each.effects),
  ];
  return effects.flatMap(({ secret }) => secret?.swap ?? []);
}

/** The treasures that might be the prize of a story that names none. */
export function treasuresIn(scenario: Scenario): Id[] {
  const hidden = swapsIn(scenario).map(({ real }) => real);
  return Object.entries(scenario.setting.items).flatMap(([id, { kind }]) =>
    kind === 'treasure' && !hidden.includes(id) ? id : [],
  );
}

/** Where none is declared, it is the treasure that the goals and the cast make most of. */
export function prizeIn({ scenario, cast }: Pick<Setup, 'scenario' | 'cast'>): Id | undefined {
  const { setting, goals, endings, setup } = scenario;
  const count = (item: Id, where: unknown): number => JSON.stringify(where).split(`"${item}"`).length - 1;
  const weight = (item: Id): number =>
    100 * count(item, goals) +
    10 *
      count(
        item,
        Object.values(cast).map(({ wants }) => wants),
      ) +
    count(item, [endings, setup, setting.setup]);
  return setting.prize ?? best(treasuresIn(scenario).sort(), weight);
}
