import type { Id } from '../engine/id.ts';
import { type Intent, intentKey, WAIT } from '../engine/intent.ts';
import { takesTime } from '../engine/moves.ts';
import type { AnswerTo, Decision, Request, RequestKind, Step } from '../engine/requests.ts';
import { playAside, playRound } from '../engine/round.ts';
import { type View, viewOf } from '../engine/view.ts';
import { personOf } from '../engine/world.ts';
import { runOffline } from '../forecast/play-offline.ts';
import type { Line } from '../language/line.ts';
import { isAlarming } from '../language/narration/salience.ts';
import { choose } from '../minds/choose.ts';
import type { Night } from '../stories/story.ts';
import type { Cast } from './cast.ts';
import type { FutureSight } from './future-sight.ts';
import type { Reporter } from './reporter.ts';
import type { Spotlight } from './spotlight.ts';

const SLIPPED: Line = {
  text: 'Fate slips. Somebody has had a thought of their own, and what you foresaw no longer holds.',
  tone: 'vision',
};

/** Plays a legal intent, answering the engine's requests with the agents and the oracle. */
export class Driver {
  constructor(
    private readonly night: Night,
    private readonly player: Id,
    private readonly cast: Cast,
    private readonly sight: FutureSight,
    private readonly reporter: Reporter,
    private readonly spotlight: Spotlight,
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
      this.spotlight.dim();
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
    this.spotlight.beginRound();
    await this.drive(playRound(world, story, { [player]: intent }));
    if (this.sight.hasSlipped(player)) this.reporter.tell(SLIPPED);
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

  private async decide(views: View[]): Promise<Decision[]> {
    const lit = this.spotlight.actorsAmong(views, viewOf(this.night.world, this.player));
    const decisions = await Promise.all(
      views.map((view) => this.cast.ask(view.self.id, { kind: 'act', view, spotlit: lit.includes(view) })),
    );
    const departs = views.some(
      (view, index) =>
        lit.includes(view) && intentKey(decisions[index]?.intent ?? WAIT) !== intentKey(choose(view).intent),
    );
    if (departs) this.sight.expectSlip(this.player);
    return decisions;
  }

  private answer(request: Request): Promise<AnswerTo<RequestKind>> {
    switch (request.kind) {
      case 'act':
        return this.decide(request.views);
      case 'think':
        return this.cast.ask(request.view.self.id, { kind: 'think', view: request.view });
      case 'continue':
        return this.cast.ask(request.view.self.id, request);
      case 'reply': {
        const { id } = request.view.self;
        const toPlayer = request.to.deed.actor === this.player;
        const spotlit = this.spotlight.onReply(toPlayer);
        // Only an answer to the player is sure to be heard, and so fit to be shown as it comes.
        const onSpeech =
          spotlit && toPlayer ? (text: string): void => this.reporter.showDraft(id, text) : undefined;
        return this.cast.ask(id, { ...request, spotlit }, onSpeech);
      }
      case 'vision':
        return this.sight.gaze(request.client);
      case 'inscribe':
        return this.sight.inscribe(request.doom);
    }
  }
}
