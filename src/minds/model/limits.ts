import PQueue from 'p-queue';
import type { Usage } from '../mind.ts';
import { ModelFault } from './fault.ts';
import type { Model } from './model.ts';

// Wrappers that limit how a model is called. One that is at its limit refuses at once, and never waits.

const MINUTE_MS = 60_000;
/** The part of a minute's calls that is kept for answering the player. */
const RESERVE = 0.3;

/** Counts calls and tokens in `usage`, and stops at its cap. */
export function metered(model: Model, usage: Usage): Model {
  return async (...asked) => {
    if (usage.calls >= usage.cap) throw new ModelFault('capped');
    usage.calls++;
    const completion = await model(...asked);
    usage.tokens += completion.tokens;
    return completion;
  };
}

/** Gives a wrapper, so that all the models that share one quota can share one count. */
export function pacer(callsAMinute: number, now: () => number = Date.now): (model: Model) => Model {
  let times: number[] = [];
  return (model) =>
    async (request, ...rest) => {
      times = times.filter((time) => time > now() - MINUTE_MS);
      if (times.length >= callsAMinute * (request.urgent ? 1 : 1 - RESERVE)) throw new ModelFault('paced');
      times.push(now());
      return model(request, ...rest);
    };
}

/** One call at a time. On a local model, two at once would both be late. */
export function queued(model: Model): Model {
  const queue = new PQueue({ concurrency: 1 });
  return (request, signal, onText) =>
    queue.add(() => model(request, signal, onText), {
      priority: Number(request.urgent === true),
      throwOnTimeout: true,
    });
}
