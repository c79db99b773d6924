import { expect, test } from 'vitest';
import { chooseMinds } from '../../cli/wiring/minds.ts';
import { openSession } from '../../cli/wiring/open-session.ts';
import { contextFor, SHIPPED, shippedSetup } from '../../testing/context.ts';
import { environment } from '../../testing/processes.ts';

test('until the night is over, the wire shows no move, view, belief or call that the player was not party to', async () => {
  const wiring = {
    context: contextFor(environment()),
    minds: await chooseMinds(SHIPPED.settings, true),
    oracle: 'direct',
  };
  const seat = await openSession(shippedSetup({ part: 'rogue', seed: 7 }), wiring);
  await seat.send('ask bob about the ladle');
  await seat.send('go to the attic');
  while (seat.frame().view.round < 24) await seat.send('wait');
  const during = seat.wire();
  while (!seat.frame().finale) await seat.send('wait');
  await seat.close();

  expect(new Set(during.map(({ about }) => about).filter(Boolean))).toEqual(new Set(['act', 'reply']));
  expect(during.filter(({ about }) => about === 'reply')).toMatchObject([
    { peer: 'bob', request: expect.stringContaining('ladle') },
  ]);
  expect(JSON.stringify(during)).not.toMatch(/intent|beliefs|claim|Bearer/);
  expect(during.filter(({ method }) => method === 'GET agent card')).toHaveLength(6);
  expect(seat.wire().some(({ about, response }) => about === 'think' && response.includes('claims'))).toBe(
    true,
  );
});
