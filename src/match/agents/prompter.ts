import { setTimeout as sleep } from 'node:timers/promises';
import type { Id } from '../../engine/id.ts';
import { intentKey, WAIT } from '../../engine/intent.ts';
import type { AnswerTo, Decision, Reply, Request, RequestKind, RequestOf } from '../../engine/requests.ts';
import { isOutsider, isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { choose } from '../../minds/offline/choose.ts';
import type { FutureSight } from '../future/future-sight.ts';
import type { AgentPool } from './agent-pool.ts';
import type { Spotlight } from './spotlight.ts';

/** Before a wait on a model, the players get a moment to be shown their own results. The agents share that thread. */
const FRAME_MS = 20;

export interface PrompterParts {
  agents: AgentPool;
  sight: FutureSight;
  spotlight: Spotlight;
  /** The players for whom a model's words would be worth a call. */
  audience(): View[];
  /** Hears an answer to a player while it is still being spoken. */
  onDraft?(speaker: Id, text: string): void;
  /** Hears that an agent is about to leave the plan that a prophecy counted on. */
  onDeparture?(): void;
}

/** Answers the engine's requests with the agents and the oracle. */
export class Prompter {
  constructor(private readonly parts: PrompterParts) {}

  async answer(request: Request): Promise<AnswerTo<RequestKind>> {
    const { agents, sight } = this.parts;
    switch (request.kind) {
      case 'act':
        return this.decide(request.views);
      case 'think':
        return agents.ask(request.view.self.id, { kind: 'think', view: request.view });
      case 'continue':
        return agents.ask(request.view.self.id, request);
      case 'reply':
        return this.reply(request);
      case 'vision':
        return sight.gaze(request.client);
      case 'inscribe':
        return sight.inscribe(request.doom);
    }
  }

  private async decide(views: View[]): Promise<Decision[]> {
    const { agents, spotlight, audience, onDeparture } = this.parts;
    if (spotlight.isOn) await sleep(FRAME_MS);
    const lit = spotlight.actorsAmong(views, audience());
    const decisions = await Promise.all(
      views.map((view) => agents.ask(view.self.id, { kind: 'act', view, spotlit: lit.includes(view) })),
    );
    const departs = (view: View, index: number): boolean =>
      (lit.includes(view) || isOutsider(view.stage, view.self.id)) &&
      intentKey(decisions[index]?.intent ?? WAIT) !== intentKey(choose(view).intent);
    if (onDeparture && views.some(departs)) onDeparture();
    return decisions;
  }

  private async reply(request: RequestOf<'reply'>): Promise<Reply> {
    const { agents, spotlight, onDraft } = this.parts;
    const { self, stage } = request.view;
    const toPlayer = isPlayer(stage, request.to.deed.actor);
    if (toPlayer && spotlight.isOn) await sleep(FRAME_MS);
    const spotlit = spotlight.onReply(toPlayer);
    // Only an answer to a player is sure to be heard, and so fit to be shown as it comes.
    const onSpeech = spotlit && toPlayer ? onDraft?.bind(null, self.id) : undefined;
    return agents.ask(self.id, { ...request, spotlit }, onSpeech);
  }
}
