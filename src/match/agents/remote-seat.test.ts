import { afterEach, expect, test, vi } from 'vitest';
import { nightOf, playerView } from '../../testing/nights.ts';
import { RemoteSeat } from './remote-seat.ts';

afterEach(() => vi.useRealTimers());

test('a slow stranger is waited for once, then plays a round behind, and wakes when it is quick', async () => {
  vi.useFakeTimers();
  let [takesMs, calls] = [5000, 0];
  async function answer() {
    const speech = `Line ${++calls}`;
    await new Promise((resolve) => setTimeout(resolve, takesMs));
    return { response: { intent: { verb: 'wait', speech } }, by: 'outside' };
  }
  const { signal } = new AbortController();
  const seat = new RemoteSeat({
    name: 'Owl',
    mind: { name: 'outside', answer },
    isStranger: true,
    deadlineMs: 12_000,
    closed: signal,
  });
  async function round() {
    const began = Date.now();
    const moved = seat
      .answer({ kind: 'act', view: playerView(nightOf(1)) }, signal)
      .then(({ response, notice }) => [Date.now() - began, response.intent.speech, notice]);
    await vi.advanceTimersByTimeAsync(10_000);
    return moved;
  }
  expect(await round()).toEqual([3000, undefined, "Owl's agent is dozing: it is slow to answer."]);
  expect(await round()).toEqual([0, 'Line 1', undefined]);
  takesMs = 100;
  expect(await round()).toEqual([0, 'Line 2', undefined]);
  expect(await round()).toEqual([100, 'Line 4', "Owl's agent is awake again."]);
});
