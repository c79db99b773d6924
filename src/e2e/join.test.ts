import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, test } from 'vitest';
import { BIN, environment, Game } from '../testing/processes.ts';
import { Host } from '../testing/table.ts';
import { KEYS, Terminal } from '../testing/terminal.ts';

describe.concurrent('a seat', () => {
  test('is a full screen for each of two friends, through a restart and to the end of a night', async ({
    onTestFinished,
  }) => {
    const host = await new Host().start();
    const invitations = [host.invite('Ada', 'rogue'), host.invite('Cyril', 'guard')].map(
      (token) => `${host.url}/join?token=${token}`,
    );
    const screens = [
      new Terminal(['join', invitations[0]]),
      new Terminal(['join', invitations[1]], { columns: 120, rows: 40 }),
    ];
    const [ada, cyril] = screens;
    onTestFinished(() => Promise.all([...screens.map(({ pty }) => pty.kill()), host.stop()]));
    await ada.see('Waiting for you and Cyril');
    await cyril.see(/@ Ada +♡+ +at bar +to move/);
    await ada.press('say Filthy night.\r', '“Filthy night.”');
    await cyril.see(/@ Ada +“Filthy night.”/);
    await ada.press('go to the hearth\r', 'Your move: Go to the hearth');
    await cyril.see(/@ Ada +♡+ +at bar +ready/);

    await host.stop('SIGKILL');
    await ada.see('reconnecting');
    ada.pty.write('say Are you there, Cyril?\r');
    await host.start();
    await cyril.see('Are you there, Cyril?');
    await cyril.press('order a drink\r', '8:10 pm');
    await ada.see('8:10 pm ░░░░░░ · hearth');
    expect(cyril.screen.match(/Are you there|Filthy night/g)).toHaveLength(2);

    await cyril.press('go to the door\r', 'Your move:');
    await ada.press('wait\r', '8:20 pm');
    await cyril.see("watching over Ada's shoulder");
    await ada.press('say Good riddance.\r', '“Good riddance.”');
    await cyril.see(/@ Ada +“Good riddance.”/);
    await ada.press('go to the door\r', 'See how it ended');
    await cyril.see('See how it ended');
    await ada.press(KEYS.enter, /You lost\. Your goal: leave with the real gem[\s\S]*Cyril, the guard, lost/);
    await cyril.press(KEYS.enter, /Your goal: keep the gem safe[\s\S]*Ada, the rogue, lost/);
    await ada.press(KEYS.enter, 'You are ready for the next night');
    await cyril.press('2', '→ Ready for the next night');
    await ada.press('Again?\r', '“Again?”');
    await cyril.see(/@ Ada +\(out of character\) “Again\?”/);
    await cyril.press(KEYS.enter, /8:00 pm[\s\S]*Catch them at it/);
    await ada.see(/8:00 pm[\s\S]*You came for the gem/);
    cyril.pty.write('\u0003');
    expect([await cyril.exited, cyril.restored]).toEqual([0, true]);

    const plain = new Game(['join', invitations[0]]);
    expect([await ada.exited, ada.restored]).toEqual([1, true]);
    expect(ada.screen).toContain('A newer connection has taken this seat');
    expect((await plain.end('say Plainly.\n')).stdout).toContain('You: "Plainly."');
  });

  test('is a night of its own for an MCP host, which finds it again after a restart', async () => {
    const env = environment();
    async function connected() {
      const client = new Client({ name: 'test', version: '1' });
      await client.connect(
        new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', '--seed', '7'], env }),
      );
      return { client, call: (name, input) => client.callTool({ name, arguments: input }) };
    }
    const first = await connected();
    const { content, structuredContent } = await first.call('look');
    expect(content[0].text).toMatch(/^Eight o'clock[\s\S]*You came for the gem[\s\S]*You might act: ask bob/);
    expect(structuredContent).toMatchObject({
      round: 1,
      place: 'bar',
      goal: 'leave with the real gem, unblamed',
    });
    expect((await first.call('take', { item: 'ladle' })).structuredContent.round).toBe(2);
    expect(await first.call('move', { to: 'the moon' })).toMatchObject({
      isError: true,
      structuredContent: { round: 2 },
    });
    await first.client.close();

    const second = await connected();
    expect((await second.call('inventory')).content[0].text).toMatch(/^You have .*the ladle/);
    expect((await second.call('move', { to: 'door' })).structuredContent.ending.won).toBe(false);
    expect((await second.call('look')).structuredContent).toMatchObject({ round: 1, place: 'bar' });
    await second.client.close();
    expect((await new Game(['--continue'], env).end()).stderr).toContain('no unfinished night');
  });
});
