import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import { takesTime } from '../engine/moves.ts';
import type { Step } from '../engine/requests.ts';
import { playAside, playRound } from '../engine/round.ts';
import { viewOf } from '../engine/view.ts';
import { personOf } from '../engine/world.ts';
import { runOffline } from '../forecast/play-offline.ts';
import type { Line } from '../language/line.ts';
import { isStirred } from '../language/narration/salience.ts';
import type { Night } from '../stories/story.ts';
import type { Autosave } from './autosave.ts';
import type { Cast } from './cast.ts';
import type { FutureSight } from './future-sight.ts';
import { Prompter } from './prompter.ts';
import type { Reporter } from './reporter.ts';
import type { Spotlight } from './spotlight.ts';

const SLIPPED: Line = {
  text: 'Fate slips. Somebody has had a thought of their own, and what you foresaw no longer holds.',
  tone: 'vision',
};

export interface DriverParts {
  night: Night;
  player: Id;
  cast: Cast;
  sight: FutureSight;
  reporter: Reporter;
  spotlight: Spotlight;
  autosave: Autosave;
}

/** Plays a lone player's legal intent, and all the rounds that it sets off. */
export class Driver {
  private readonly prompter: Prompter;

  constructor(private readonly parts: DriverParts) {
    const { night, player, sight, reporter } = parts;
    this.prompter = new Prompter({
      ...parts,
      audience: () => [viewOf(night.world, player)],
      onDraft: (speaker, text) => reporter.showDraft(speaker, text),
      onDeparture: () => sight.expectSlip(player),
    });
  }

  /** A wait goes on `until` a round, unless something happens that a player would want to act on. */
  async play(intent: Intent, until = 0): Promise<void> {
    const { night, player, reporter, spotlight, autosave } = this.parts;
    const { world } = night;
    if (!takesTime(viewOf(world, player), intent))
      return this.drive(playAside(world, player, intent, night.story));
    await this.playRound(intent);
    while (
      intent.verb === 'wait' &&
      world.round < until &&
      !world.verdicts &&
      !isStirred(viewOf(world, player))
    ) {
      await autosave.save();
      reporter.waitOn();
      spotlight.dim();
      await this.playRound(intent);
    }
  }

  private async playRound(intent: Intent): Promise<void> {
    const { night, player, sight, reporter, spotlight, autosave } = this.parts;
    const { world, story } = night;
    await sight.noticeEdits(player);
    spotlight.beginRound();
    await this.drive(playRound(world, story, { [player]: intent }));
    if (sight.hasSlipped(player)) reporter.tell(SLIPPED);
    // A player who has left, or been taken away, skips ahead to the verdict.
    while (personOf(world, player).gone && !world.verdicts) {
      autosave.note();
      runOffline(night, playRound(world, story, {}));
    }
    reporter.catchUp();
  }

  private async drive(step: Step): Promise<void> {
    const { night, reporter } = this.parts;
    for (let next = step.next(); !next.done; next = step.next(await this.prompter.answer(next.value))) {
      // The player's own move is told at once. The rest is told together, so that the best of it can be picked.
      if (night.world.turn.phase === 'players') reporter.catchUp();
    }
    reporter.catchUp();
  }
}
