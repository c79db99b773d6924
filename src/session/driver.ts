import { setTimeout as sleep } from 'node:timers/promises';
import type { Id } from '../engine/id.ts';
import { type Intent, intentKey, WAIT } from '../engine/intent.ts';
import { takesTime } from '../engine/moves.ts';
import type { AnswerTo, Decision, Request, RequestKind, Step } from '../engine/requests.ts';
import { playAside, playRound } from '../engine/round.ts';
import { isOutsider } from '../engine/stage.ts';
import { type View, viewOf } from '../engine/view.ts';
import { personOf } from '../engine/world.ts';
import { runOffline } from '../forecast/play-offline.ts';
import type { Line } from '../language/line.ts';
import { isAlarming } from '../language/narration/salience.ts';
import { choose } from '../minds/choose.ts';
import type { Night } from '../stories/story.ts';
import type { Autosave } from './autosave.ts';
import type { Cast } from './cast.ts';
import type { FutureSight } from './future-sight.ts';
import type { Reporter } from './reporter.ts';
import type { Spotlight } from './spotlight.ts';

/** Before a wait on a model, the screen gets a moment to show the player's own result. The agents share its thread. */
const FRAME_MS = 20;

const SLIPPED: Line = {
  text: 'Fate slips. Somebody has had a thought of their own, and what you foresaw no longer holds.',
  tone: 'vision',
};

function isStirred(view: View): boolean {
  const { choices, recent } = view.self;
  return (
    choices !== undefined ||
    recent.some(({ round, deed }) => round === view.round - 1 && isAlarming(deed, view))
  );
}

export interface DriverParts {
  night: Night;
  player: Id;
  cast: Cast;
  sight: FutureSight;
  reporter: Reporter;
  spotlight: Spotlight;
  autosave: Autosave;
}

/** Plays a legal intent, answering the engine's requests with the agents and the oracle. */
export class Driver {
  constructor(private readonly parts: DriverParts) {}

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
    for (let next = step.next(); !next.done; next = step.next(await this.answer(next.value))) {
      // The player's own move is told at once. The rest is told together, so that the best of it can be picked.
      if (night.world.turn.phase === 'players') reporter.catchUp();
    }
    reporter.catchUp();
  }

  private async decide(views: View[]): Promise<Decision[]> {
    const { night, player, cast, sight, spotlight } = this.parts;

    if (spotlight.isOn) await sleep(FRAME_MS);
    const lit = spotlight.actorsAmong(views, viewOf(night.world, player));

    const decisions = await Promise.all(
      views.map((view) => cast.ask(view.self.id, { kind: 'act', view, spotlit: lit.includes(view) })),
    );
    const departs = views.some(
      (view, index) =>
        (lit.includes(view) || isOutsider(view.stage, view.self.id)) &&
        intentKey(decisions[index]?.intent ?? WAIT) !== intentKey(choose(view).intent),
    );
    if (departs) sight.expectSlip(player);
    return decisions;
  }

  private async answer(request: Request): Promise<AnswerTo<RequestKind>> {
    const { player, cast, sight, reporter, spotlight } = this.parts;
    switch (request.kind) {
      case 'act':
        return this.decide(request.views);
      case 'think':
        return cast.ask(request.view.self.id, { kind: 'think', view: request.view });
      case 'continue':
        return cast.ask(request.view.self.id, request);
      case 'reply': {
        const { id } = request.view.self;
        const toPlayer = request.to.deed.actor === player;
        if (toPlayer && spotlight.isOn) await sleep(FRAME_MS);
        const spotlit = spotlight.onReply(toPlayer);
        // Only an answer to the player is sure to be heard, and so fit to be shown as it comes.
        const onSpeech =
          spotlit && toPlayer ? (text: string): void => reporter.showDraft(id, text) : undefined;

        return cast.ask(id, { ...request, spotlit }, onSpeech);
      }
      case 'vision':
        return sight.gaze(request.client);
      case 'inscribe':
        return sight.inscribe(request.doom);
    }
  }
}
