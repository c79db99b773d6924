import type { Vision } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { AnswerTo, Request, RequestKind, Step } from '../../engine/requests.ts';
import { finishRound, playRound } from '../../engine/round.ts';
import { isPlayer } from '../../engine/stage.ts';
import { copyWorld, type World } from '../../engine/world.ts';
import { claimFor, thoughtOf } from '../../minds/offline/answer.ts';
import { choose } from '../../minds/offline/choose.ts';
import { questionIn } from '../../rules/talk/question.ts';
import type { Night } from '../../stories/night.ts';
import { mostTelling } from './omens.ts';

export function answerSilently(night: Night, request: Request): AnswerTo<RequestKind> {
  switch (request.kind) {
    case 'act':
      return request.views.map((view) => ({ intent: choose(view).intent }));
    case 'reply': {
      const question = questionIn(request.to, request.view);
      return { claim: question && claimFor(request.view, question) };
    }
    case 'continue':
      return {};
    case 'think':
      return thoughtOf(request.view);
    case 'vision':
      return foresee(night, request.client);
    case 'inscribe':
      return true;
  }
}

/** Runs a step with offline minds and no I/O. Nobody speaks, since words alone change nothing. */
export function runOffline(night: Night, step: Step): void {
  for (let next = step.next(); !next.done; ) next = step.next(answerSilently(night, next.value));
}

/** The rest of the night, by the real rules and the real dice, with the players standing idle. */
export function playedOut(night: Night, client: Id): World {
  const { story } = night;
  const world = copyWorld(night.world);
  const future: Night = { ...night, world };
  if (!isPlayer(world.stage, client)) {
    // An agent sees the night as it would go with no gazing, or forecasts would nest for ever.
    for (const person of Object.values(world.people)) person.charges.see_future = 0;
  }
  runOffline(future, finishRound(world, story));
  while (!world.verdicts) runOffline(future, playRound(world, story, {}));
  return world;
}

/** Future Sight. */
export function foresee(night: Night, client: Id): Vision[] {
  const { stage, chronicle } = playedOut(night, client);
  return mostTelling(stage, chronicle.slice(night.world.chronicle.length), client);
}
