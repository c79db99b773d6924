import { expect, test } from 'vitest';
import { chooseMinds } from '../cli/wiring/minds.ts';
import { openSession } from '../cli/wiring/open-session.ts';
import { contextFor, SHIPPED, shippedSetup } from '../testing/context.ts';
import { childrenOf, environment, eventually, isRunning } from '../testing/processes.ts';

async function recordedNight() {
  const traffic = [];
  const wiring = {
    context: contextFor(environment()),
    minds: await chooseMinds(SHIPPED.settings, true),
    oracle: 'mcp',
    tap: (entry) => traffic.push(entry),
  };
  return { traffic, session: await openSession(shippedSetup({ part: 'seer', seed: 7 }), wiring) };
}

test('turns, outcomes and thoughts cross A2A, and visions and fates cross the MCP child', async () => {
  const { traffic, session } = await recordedNight();
  let turn = await session.send('read minds');
  for (const command of ["read homie's mind", 'see the future', 'change the future: Homie steals the gem'])
    turn = await session.send(command);
  while (!turn.chronicle) turn = await session.send('wait');
  await session.close();

  const calls = (kind) =>
    traffic.filter(
      ({ protocol, request, failed }) => protocol === 'a2a' && request?.kind === kind && !failed,
    );
  const chosen = calls('act').map(
    ({ peer, request, response }) => `${request.view.round} ${peer} ${response.response.intent.verb}`,
  );
  const made = turn.chronicle.filter(({ actor, verdict }) => actor !== 'player' && !verdict);
  expect(new Set(made.map(({ actor }) => actor))).toEqual(new Set(['bob', 'homie', 'wza', 'tansy', 'brack']));
  expect(chosen).toEqual(
    expect.arrayContaining(made.map(({ round, actor, intent }) => `${round} ${actor} ${intent.verb}`)),
  );
  expect(calls('continue').find(({ peer }) => peer === 'homie').request.outcome.roll).toMatchObject({
    actor: 'homie',
    advantage: expect.arrayContaining(['fate']),
  });

  const reading = calls('think').find(({ peer }) => peer === 'homie');
  expect(reading.response.response.claims).toContainEqual({ kind: 'wants', who: 'homie', item: 'gem' });
  expect(traffic[traffic.indexOf(reading) - 1]).toMatchObject({
    method: 'GET agent card',
    response: { name: 'Homie' },
  });

  const mcp = traffic.filter(({ protocol }) => protocol === 'mcp');
  const [vision, fate] = mcp.filter(({ method }) => method === 'write_file');
  expect(vision.request.content).toMatch(/\[visions\]\n(\d+:\d\d .*\n){3}/);
  expect(mcp[mcp.indexOf(vision) + 1]).toMatchObject({
    method: 'read_text_file',
    response: vision.request.content,
  });
  expect(fate.request.content).toMatch(/\nHomie takes the gem\n$/);
});

test('an MCP child that is killed is started again', async () => {
  const before = childrenOf(process.pid);
  const { session } = await recordedNight();
  await session.send('wait');
  const [child] = childrenOf(process.pid).filter((pid) => !before.includes(pid) && isRunning(pid));
  process.kill(child, 'SIGKILL');
  await eventually(
    () => !isRunning(child),
    () => 'the child to die',
  );
  expect(await session.send('see the future')).toMatchObject({ notices: [], prophecy: [{}, {}, {}] });
  await session.close();
});
