import type { Id } from '../../engine/id.ts';
import { refusalOf, takesTime } from '../../engine/moves.ts';
import { playAside, playRound } from '../../engine/round.ts';
import { viewOf } from '../../engine/view.ts';
import type { Verdict } from '../../engine/world.ts';
import { type Night, openNight } from '../../stories/night.ts';
import type { Setup } from '../../stories/setup.ts';
import { BOTS, type Bot, type BotName } from './bots.ts';
import { runOffline } from './play-offline.ts';

/** Plays one of a bot's moves. A refused one, as when it idles through a scripted step, passes the round. */
export function playBotMove(night: Night, player: Id, bot: Bot): void {
  const { world, story } = night;
  const view = viewOf(world, player);
  const intent = view.self.place === null ? undefined : bot(view);
  if (!intent || refusalOf(view, intent)) runOffline(night, playRound(world, story, {}));
  else if (takesTime(view, intent)) runOffline(night, playRound(world, story, { [player]: intent }));
  else runOffline(night, playAside(world, player, intent, story));
}

export function playOut(night: Night, player: Id, bot: Bot): Verdict {
  while (!night.world.verdicts) playBotMove(night, player, bot);
  return night.world.verdicts[player] as Verdict;
}

export interface Tally {
  nights: number;
  wins: number;
  endings: Record<Id, number>;
}

/** Plays a night for each of `nights` seeds, counting up from the setup's own. */
export function simulate(
  setup: Setup,
  bot: BotName,
  nights: number,
  open: (setup: Setup) => Night = openNight,
): Tally {
  const tally: Tally = { nights, wins: 0, endings: {} };
  const [player = ''] = Object.keys(setup.players);
  for (let index = 0; index < nights; index++) {
    const { id, won } = playOut(open({ ...setup, seed: setup.seed + index }), player, BOTS[bot]());
    tally.wins += Number(won);
    tally.endings[id] = (tally.endings[id] ?? 0) + 1;
  }
  return tally;
}
