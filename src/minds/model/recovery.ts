import { timedOut, withDeadline } from '../deadline.ts';
import { type FaultKind, ModelFault } from './fault.ts';
import type { Model, ModelRequest } from './model.ts';

/** The faults that would meet the next call too, and the seconds for which the model is then left alone. */
const RESTS: Partial<Record<FaultKind, number>> = {
  stalled: 0,
  overloaded: 0,
  unreachable: 0,
  'minute-quota': 20,
  rejected: 30,
  'bad-key': 30,
  'not-enabled': 30,
  'no-model': 30,
  'daily-quota': 600,
  'wrong-url': 30,
  'no-credit': 600,
  'no-free-tier': 600,
  region: 600,
};

export interface RecoveryOptions {
  deadlineMs: number;
  /** Ends any call that is still out when the night does. */
  closed: AbortSignal;
  now?(): number;
}

/**
 * Once a model is down, nobody waits for it again. Calls fail at once, and now and then one is
 * also sent on unwatched. When that is answered, the model is back.
 */
export function recovering(model: Model, { deadlineMs, closed, now = Date.now }: RecoveryOptions): Model {
  // By the model's name, since one character's may be gone while the others' is well.
  const outages = new Map<string | undefined, { fault: ModelFault; retryAt: number }>();

  function note({ model: name }: ModelRequest, fault: unknown, signal: AbortSignal): void {
    if (!(fault instanceof ModelFault)) return;
    const rest = RESTS[fault.kind];
    const outage = outages.get(name);
    const unanswered = ['paced', 'capped'].includes(fault.kind) || (signal.aborted && !timedOut(signal));
    if (unanswered && outage) outage.retryAt = now();
    else if (unanswered || rest === undefined) outages.delete(name);
    else outages.set(name, { fault, retryAt: now() + rest * 1000 });
  }

  const watched: Model = async (request, signal, onText) => {
    try {
      const completion = await model(request, signal, onText);
      outages.delete(request.model);
      return completion;
    } catch (fault) {
      note(request, fault, signal);
      throw fault;
    }
  };

  return async (request, signal, onText) => {
    const outage = outages.get(request.model);
    if (!outage) return watched(request, signal, onText);
    if (outage.retryAt <= now()) {
      outage.retryAt = Number.POSITIVE_INFINITY;
      withDeadline(deadlineMs, closed, (probe) => watched(request, probe)).catch(() => {});
    }
    throw outage.fault;
  };
}
