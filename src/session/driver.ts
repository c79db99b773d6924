import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import { takesTime } from '../engine/moves.ts';
import type { AnswerTo, Request, RequestKind, Step } from '../engine/requests.ts';
import { playAside, playRound } from '../engine/round.ts';
import { viewOf } from '../engine/view.ts';
import { personOf } from '../engine/world.ts';
import { runOffline } from '../forecast/play-offline.ts';
import { isAlarming } from '../language/narration/salience.ts';
import type { Night } from '../stories/story.ts';
import type { Cast } from './cast.ts';
import type { FutureSight } from './future-sight.ts';
import type { Reporter } from './reporter.ts';

/** Plays a legal intent, answering the engine's requests with the agents and the oracle. */
export class Driver {
  constructor(
    private readonly night: Night,
    private readonly player: Id,
    private readonly cast: Cast,
    private readonly sight: FutureSight,
    private readonly reporter: Reporter,
  ) {}

  /** A wait goes on `until` a round, unless something happens that a player would want to act on. */
  async play(intent: Intent, until = 0): Promise<void> {
    const {
      night: { world },
      player,
    } = this;
    if (!takesTime(viewOf(world, player), intent)) return this.drive(playAside(world, player, intent));
    await this.playRound(intent);
    while (intent.verb === 'wait' && world.round < until && !world.verdicts && !this.isStirred()) {
      this.reporter.waitOn();
      await this.playRound(intent);
    }
  }

  private isStirred(): boolean {
    const view = viewOf(this.night.world, this.player);
    const { choices, recent } = view.self;
    return (
      choices !== undefined ||
      recent.some(({ round, deed }) => round === view.round - 1 && isAlarming(deed, view))
    );
  }

  private async playRound(intent: Intent): Promise<void> {
    const { night, player } = this;
    const { world, story } = night;
    await this.sight.noticeEdits(player);
    await this.drive(playRound(world, story, { [player]: intent }));
    // A player who has left, or been taken away, skips ahead to the verdict.
    while (personOf(world, player).gone && !world.verdicts) runOffline(night, playRound(world, story, {}));
    this.reporter.catchUp();
  }

  private async drive(step: Step): Promise<void> {
    for (let next = step.next(); !next.done; next = step.next(await this.answer(next.value))) {
      // The player's own move is told at once. The rest is told together, so that the best of it can be picked.
      if (this.night.world.turn.phase === 'players') this.reporter.catchUp();
    }
    this.reporter.catchUp();
  }

  private answer(request: Request): Promise<AnswerTo<RequestKind>> {
    switch (request.kind) {
      case 'act':
        return Promise.all(request.views.map((view) => this.cast.ask({ kind: 'act', view })));
      case 'think':
        return this.cast.ask({ kind: 'think', view: request.view });
      case 'reply':
      case 'continue':
        return this.cast.ask(request);
      case 'vision':
        return this.sight.gaze(request.client);
      case 'inscribe':
        return this.sight.inscribe(request.doom);
    }
  }
}
