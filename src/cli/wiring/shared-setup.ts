import { textsIn } from '../../content/references.ts';
import { PLAYER } from '../../engine/conditions.ts';
import { KINDS } from '../../stories/kinds.ts';
import { callingsIn } from '../../stories/newcomer.ts';
import { OPEN } from '../../stories/open/kind.ts';
import type { Scenario } from '../../stories/scenario.ts';
import type { Setup } from '../../stories/setup.ts';
import { WEEK } from '../../stories/week/week.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';
import { setupFor } from './booking.ts';

/** Conditions, beats and endings are about each player in turn. Anything else that names `player` needs there to be just one. */
function needsLonePlayer({ setting, setup, deals, opening, goals }: Scenario): boolean {
  const happenings = [setting.setup, setup, opening];
  const dealt = Object.values(deals).flatMap((options) => options.map(({ effects }) => effects));
  const briefed = Object.values(goals).map(({ briefing, wants }) => [
    briefing,
    wants?.filter(({ kind }) => kind !== 'achieve'),
  ]);
  return [...textsIn([happenings, dealt, briefed])].some(
    ({ text }) => text === PLAYER || text.includes(`{${PLAYER}`),
  );
}

/** For a night that is dealt with no players, and takes them as they come. */
export function sharedSetup(context: Context, name: string | undefined, seed?: number): Setup {
  const setup = setupFor(context, { scenario: name, seed });
  const { scenario } = setup;
  if (
    KINDS[scenario.story] !== OPEN ||
    scenario.steps ||
    scenario.roles ||
    callingsIn(scenario).length === 0 ||
    needsLonePlayer(scenario)
  )
    throw new UsageError(
      `${setup.week ? WEEK : scenario.id} is written for one player. A table needs an open night with callings, such as gem-heist.`,
    );
  return { ...setup, players: {}, shared: true };
}
