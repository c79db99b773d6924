import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withDeadline } from '../deadline.ts';
import { ModelFault } from './fault.ts';
import { metered, pacer, queued } from './limits.ts';
import { recovering } from './recovery.ts';

const REQUEST = { system: '', user: '', shape: {} };
const never = new AbortController().signal;
const answering = async () => ({ text: 'Hello.', tokens: 7 });
const outcome = (model, extra = {}, signal = never) =>
  model({ ...REQUEST, ...extra }, signal).then(
    () => 'answered',
    ({ kind }) => kind,
  );

test('a night stops at its cap, having counted calls and tokens', async () => {
  const usage = { calls: 0, tokens: 0, cap: 2 };
  const model = metered(answering, usage);
  expect([await outcome(model), await outcome(model), await outcome(model)]).toEqual([
    'answered',
    'answered',
    'capped',
  ]);
  expect(usage).toEqual({ calls: 2, tokens: 14, cap: 2 });
});

test('no minute holds more calls than the limit, and the last of them are kept for the player', async () => {
  let now = 0;
  const times = [];
  const model = pacer(14, () => now)(async () => times.push(now) && answering());
  for (let call = 0; call < 20; call++) await outcome(model);
  expect([times.length, await outcome(model), await outcome(model, { urgent: true })]).toEqual([
    10,
    'paced',
    'answered',
  ]);
  for (; now < 300_000; now += 700) await outcome(model, { urgent: true });
  expect(
    Math.max(...times.map((start) => times.filter((time) => time >= start && time < start + 60_000).length)),
  ).toBe(14);
});

test('a local model is called once at a time, and for the player first', async () => {
  const log = [];
  const model = queued(async ({ user }) => {
    log.push(user);
    await tick();
    log.push('done');
    return answering();
  });
  await Promise.all([
    outcome(model, { user: 'a' }),
    outcome(model, { user: 'b' }),
    outcome(model, { user: 'c', urgent: true }),
  ]);
  expect(log).toEqual(['a', 'done', 'c', 'done', 'b', 'done']);
});

test('a spent quota is left alone for a while, and then the model comes back by itself', async () => {
  const state = { now: 0, calls: 0, fault: 'daily-quota' };
  const flaky = async ({ model }) => {
    state.calls++;
    if (state.fault && !model) throw new ModelFault(state.fault);
    return answering();
  };
  const model = recovering(flaky, { deadlineMs: 1000, closed: never, now: () => state.now });
  expect([await outcome(model), await outcome(model), state.calls]).toEqual([
    'daily-quota',
    'daily-quota',
    1,
  ]);
  expect(await outcome(model, { model: 'another' })).toBe('answered');
  Object.assign(state, { now: 3_600_000, fault: undefined });
  expect(await outcome(model)).toBe('daily-quota');
  await tick();
  expect(await outcome(model)).toBe('answered');
});

test('a stall is waited for once, and a skipped wait is not taken for one', async () => {
  let calls = 0;
  const stalling = (_request, signal) => {
    calls++;
    return new Promise((_, reject) =>
      signal.addEventListener('abort', () => reject(new ModelFault('stalled'))),
    );
  };
  const closing = new AbortController();
  const model = recovering(stalling, { deadlineMs: 60_000, closed: closing.signal });
  const skip = new AbortController();
  const skipped = outcome(model, {}, skip.signal);
  skip.abort();
  await skipped;
  expect(await withDeadline(1, never, (signal) => outcome(model, {}, signal))).toBe('stalled');
  // These have no deadline, so they return only because nothing is waited for. One probe is out.
  expect([await outcome(model), await outcome(model), calls]).toEqual(['stalled', 'stalled', 3]);
  closing.abort();
});
