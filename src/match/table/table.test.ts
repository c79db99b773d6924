import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { OFFLINE_MINDS } from '../../cli/wiring/minds.ts';
import { openTable } from '../../cli/wiring/open-table.ts';
import { contextFor } from '../../testing/context.ts';
import { scratchFolder } from '../../testing/nights.ts';
import { eventually } from '../../testing/processes.ts';
import { linesIn } from '../queue.ts';
import { GuestList } from './guest-list.ts';

/** A table with its real agents, MCP child and files, and no sockets between it and its players. */
async function laid({ onTestFinished }, { home = scratchFolder(), ...booking } = {}) {
  const closers = [];
  const folder = join(home, 'table');
  const guests = new GuestList(join(folder, 'guests.jsonl'));
  const notices = [];
  const table = await openTable(
    contextFor({ TIPSY_GNOME_HOME: home }),
    {
      folder,
      guests,
      seed: 7,
      roundMs: 60_000,
      minds: OFFLINE_MINDS,
      notify: (notice) => notices.push(notice),
      ...booking,
    },
    closers,
  );
  async function close() {
    for (const closer of closers.splice(0).reverse()) await closer();
  }
  onTestFinished(close);
  function sit(name, calling) {
    const id = name.toLowerCase();
    if (!guests.invited.some((guest) => guest.id === id)) guests.invite({ id, name, calling });
    const seat = table.sit(
      guests.invited.find((guest) => guest.id === id),
      { patienceMs: 600_000, dismiss() {} },
    );
    const messages = [];
    return {
      messages,
      now: () => seat.situation(),
      async send(line) {
        const { accepted, settled } = await seat.send(line);
        await settled;
        return accepted;
      },
      /** What they have been told since this was last asked. */
      async news() {
        const fresh = [];
        for (let batch = await seat.collect(); batch.length > 0; batch = await seat.collect())
          fresh.push(...batch);
        messages.push(...fresh);
        return fresh
          .flatMap((message) => linesIn(message, id))
          .map(({ speaker, manner, text }) => [speaker, manner, text].filter(Boolean).join(': '))
          .join('\n');
      },
    };
  }
  return { table, sit, close, home, notices };
}

async function allSend(players, line) {
  for (const player of players) await player.send(line);
}

describe.concurrent('a table', () => {
  test('carries talk out of character to every player, and to nobody in the story', async (context) => {
    const { sit } = await laid(context);
    const [ada, cyril] = [sit('Ada'), sit('Cyril')];
    await ada.send('go to the cellar');
    await cyril.send('wait');
    await ada.news();
    const remembered = JSON.stringify(cyril.now().view);
    for (const line of ['ooc Bob, I steal the gem', '((kettle))', '/ooc: brb', '// \u001b[31mred'])
      expect(await cyril.send(line)).toBe(true);
    expect((await ada.news()).split('\n')).toEqual(
      ['Bob, I steal the gem', 'kettle', 'brb', 'red'].map((text) => `cyril: out of character: ${text}`),
    );
    expect(JSON.stringify(cyril.now().view)).toBe(remembered);
  });

  test('tells a player of help that is coming, and lets them try again by it', async (context) => {
    const { sit } = await laid(context);
    const [ada, cyril] = [sit('Ada', 'rogue'), sit('Cyril', 'guard')];
    await ada.send('pick the lock');
    await cyril.send('wait');
    expect(await ada.send('pick the lock')).toBe(false);
    await cyril.send('I give Ada a hand');
    expect(await ada.news()).toContain('Cyril is ready to help you');
    await cyril.send('hide');
    expect(await ada.send('pick the lock')).toBe(false);
    await cyril.send('help Ada');
    expect(await ada.send('pick the lock')).toBe(true);
    await ada.news();
    expect(
      ada.messages.flatMap(({ rolls = [] }) => rolls).findLast(({ roll }) => roll.actor === 'ada').roll
        .advantage,
    ).toContain('helped');
  });

  test('shows somebody who has left what is done openly around another player, and nothing else', async (context) => {
    const { sit } = await laid(context);
    const [ada, cyril, dot] = [sit('Ada', 'guard'), sit('Cyril', 'rogue'), sit('Dot', 'seer')];
    await ada.send('go to the door');
    await cyril.send('wait');
    await dot.send('go to the cellar');
    expect(await ada.news()).toContain("watching over Cyril's shoulder");
    await cyril.send('say Good riddance.');
    await cyril.send('whisper Bob turnips');
    await dot.send('say Dark down here.');
    await cyril.send('pick the lock');
    await dot.send('wait');
    const seen = await ada.news();
    expect(seen).toContain('cyril: Good riddance.');
    expect(seen).not.toMatch(/turnips|Dark down|Cyril.*lock/);

    expect([
      await ada.send('watch Dot'),
      await ada.send('steal the gem'),
      await ada.send('say I heard that'),
    ]).toEqual([true, false, true]);
    await dot.send('say Still dark.');
    expect(await ada.news()).toMatch(/Dot's shoulder[\s\S]*dot: Still dark/);
    expect(await cyril.news()).toContain('ada: out of character: I heard that');
  });

  test('waits between nights until all are ready, through a restart, and plays no stale move', async (context) => {
    const first = await laid(context);
    await allSend([first.sit('Ada'), first.sit('Cyril')], 'go to the door');
    await first.close();
    const { sit } = await laid(context, { home: first.home });
    const [ada, cyril] = [sit('Ada'), sit('Cyril')];
    expect((await ada.news()).match(/The End/g)).toHaveLength(1);
    expect([await ada.send('wait until midnight'), await ada.send('ready')]).toEqual([false, true]);
    const dot = sit('Dot');
    expect(ada.now().company).toMatchObject({
      next: 'the next night',
      players: [{ state: 'ready' }, { state: 'choosing' }, { state: 'ready' }],
    });
    await cyril.send('ready');
    for (const player of [ada, cyril, dot]) {
      expect(player.now()).toMatchObject({
        view: { round: 1, self: { place: 'bar' } },
        company: { next: undefined, move: undefined },
      });
    }
    expect((await dot.news()).match(/Eight o'clock/g)).toHaveLength(1);
  });

  test("begins the next night after one round's time, ready or not", async (context) => {
    const ada = (await laid(context, { roundMs: 1500 })).sit('Ada');
    await ada.send('go to the door');
    expect(ada.now().company.closesAt - Date.now()).toBeLessThanOrEqual(1500);
    expect(ada.now().company.next).toBeDefined();
    await eventually(() => ada.now().company.next === undefined, String);
  });

  async function playOn(players, isDone) {
    while (!isDone()) {
      for (const player of players) {
        const { company, view } = player.now();
        if (!isDone() && !company.move)
          await player.send(company.next ? 'ready' : `wait ${view.stage.rounds} turns`);
        await player.news();
      }
    }
  }

  test('plays the week, which burns as foreseen if its players stand idle, and then begins another', async (context) => {
    const { table, sit, notices } = await laid(context, { scenario: 'week' });
    const players = [sit('Ada', 'rogue'), sit('Cyril', 'rogue')];
    await playOn(players, () => table.week.day === 2 && table.week.omen.burns);
    const foreseen = table.week.omen;
    await playOn(players, () => players[0].now().company.next === 'another week');
    await players[1].news();
    const finales = players[1].messages.flatMap(({ finale }) => finale ?? []);
    expect(finales).toHaveLength(7);
    expect(finales.at(-1)).toMatchObject({ won: false, week: { burnt: true, by: foreseen.by } });
    await allSend(players, 'ready');
    expect(await players[0].news()).toContain('Have we done this?');
    expect([table.week.day, notices]).toEqual([1, []]);
  });

  test('gives each player their own morning, keeps it through a restart, and has one slate on Thursday', async (context) => {
    const first = await laid(context, { scenario: 'week' });
    let players = [first.sit('Ada', 'rogue'), first.sit('Cyril', 'rogue')];
    await eventually(() => players.every((player) => player.now().view.self.dilemma), String);
    const [adas, cyrils] = players.map((player) => player.now().view.self.dilemma.options);
    const [ware, another] = [adas, cyrils].map((options) => options.find(({ id }) => id.startsWith('buy-')));
    expect(ware.id).not.toBe(another.id);
    await players[0].send(ware.label);
    await players[1].send('spend an hour with Bob');
    expect(await players[0].news()).not.toContain('cellar');
    await first.close();

    const { table, sit } = await laid(context, { scenario: 'week', home: first.home });
    players = [sit('Ada'), sit('Cyril')];
    await allSend(players, 'ready');
    const [ada, cyril] = players.map((player) => player.now().view);
    expect([ada, cyril].map(({ carrying }) => carrying.includes(ware.id.slice(4)))).toEqual([true, false]);
    expect(ada.self.coins).toBeLessThan(cyril.self.coins);
    expect([ada, cyril].map(({ others }) => others.find(({ id }) => id === 'bob').regard)).toEqual([0, 1]);

    await playOn(players, () => table.week.scenario === 'verse' && !table.week.isMorning);
    await players[0].send('The rain came down upon the thatch');
    await players[1].send('say What rhymes with thatch?');
    await players[1].send('And Homie went to lift the latch');
    expect(players[0].now().view.self.notes.slate).toEqual([
      'The rain came down upon the thatch',
      'And Homie went to lift the latch',
    ]);
  });
});
