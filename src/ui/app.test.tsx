import { render } from 'ink-testing-library';
import { afterEach, expect, test, vi } from 'vitest';
import { sharedSetup } from '../cli/wiring/shared-setup.ts';
import { storyCards } from '../cli/wiring/story-cards.ts';
import { complete } from '../engine/moves.ts';
import { playAside } from '../engine/round.ts';
import { runOffline } from '../match/forecast/play-offline.ts';
import { read } from '../rules/reading/read.ts';
import { openNight } from '../stories/night.ts';
import { SHIPPED } from '../testing/context.ts';
import { nightOf, playerView, sessionOf, type } from '../testing/nights.ts';
import { eventually } from '../testing/processes.ts';
import { KEYS } from '../testing/terminal.ts';
import { App } from './app.tsx';
import { columnsAt } from './night/menu.ts';
import { tonightRows } from './night/side-rows.ts';

let app: ReturnType<typeof render> | undefined;
afterEach(() => app?.unmount());

const see = (text) =>
  eventually(
    () => app.lastFrame().includes(text),
    () => `"${text}" in:\n${app.lastFrame()}`,
  );

async function press(keys, text) {
  app.stdin.write(keys);
  await see(text);
}

async function sitDown(preferences = { motion: false }) {
  const lobby = {
    stories: (only) => storyCards(SHIPPED, only),
    remember: () => {},
    preferences: () => preferences,
    noteHint: () => {},
    start: async ({ part }) => sessionOf(nightOf(1, part)),
  };
  app = render(
    <App
      titleData={{ usual: () => ({}), enter: async () => lobby }}
      booked={{ scenario: 'gem-heist', part: 'rogue', name: 'Ash', guests: [] }}
    />,
  );
  await see('Narrative');
}

test('the menu shows odds, and a move made from it shows its sum in the dice pane', async () => {
  await sitDown();
  expect(app.lastFrame()).toMatch(/Pick the lock on the case +\d+% +you are being watched/);
  await press('8', 'Commotion…');
  await press('4', 'Distract Bob');
  await press(KEYS.enter, '8:10 pm');
  expect(app.lastFrame()).toMatch(/You · distract Bob[\s\S]*\(16\)\[11\] \+4 = 15 vs 16/);
});

test('a line that is not understood costs no time, and offers commands', async () => {
  await sitDown();
  await press('frobnicate\r', 'Try: ');
  expect(app.lastFrame()).toContain('8:00 pm');
});

test('the text line completes, recalls and edits', async () => {
  await sitDown();
  await press('ask wza about la\t\r', 'Ask WZA about the ladle');
  await press(KEYS.up, '› ask wza about ladle');
  await press('\x17', '› ask wza about');
  await press('tome\r', 'Ask WZA about the tome');
});

test('the journal opens with one key, and closes', async () => {
  await sitDown();
  await press('j', '[Journal]');
  expect(app.lastFrame()).toContain('Leave with the real gem, unblamed.');
  await press('j', 'Narrative');
});

test('a paste stays one line of text, and the cursor moves within it', async () => {
  await sitDown();
  await press('\x1b[200~#say\n"hlo"\x1b[201~', '› #say "hlo"');
  for (const key of [KEYS.left.repeat(3), 'el', '\x01', '\x1b[3~']) app.stdin.write(key);
  await press('\r', '› say "hello"');
});

test('the story scrolls back to its start, and forward again', async () => {
  await sitDown();
  await press('help\r', 'Things to type');
  await press(KEYS.pageUp.repeat(5), "Eight o'clock");
  await press('look\r', 'Ten feet of oak');
});

test('hints come when they are of use, and each only once', async () => {
  await sitDown({ hintsSeen: ['moves'] });
  expect(app.lastFrame()).not.toContain('Hint:');
  await press('wait\r', 'Hint: Somebody here');
  await press('see the future\r', 'Hint: That will happen');
  await press('see the future\r', '8:30 pm');
  expect(app.lastFrame()).not.toContain('Hint: That will happen');
});

test('any key ends the throw of a die', async () => {
  await sitDown({ motion: true });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  await press('distract bob\r', 'needs 16');
  await press(KEYS.left, 'vs 16');
  vi.useRealTimers();
});

test('the first level holds three to five moves, and every legal move is within three choices', () => {
  for (const part of ['rogue', 'guard', 'seer', 'charlatan', 'bob']) {
    for (const commands of [[], ['go to the garden', 'ask tansy'], ['go to the attic']]) {
      const frame = sessionOf(type(nightOf(2, part), ...commands)).frame();
      const reach = (path) =>
        columnsAt(frame, path)
          .flat()
          .flatMap((item, index) =>
            item.move ? item.move.command : path.length < 2 ? reach([...path, index]) : [],
          );
      expect([3, 4, 5]).toContain(frame.suggestions.length);
      expect(reach([])).toEqual(expect.arrayContaining(frame.moves.map(({ command }) => command)));
    }
  }
});

test('the reading shows while typing, and Tab picks another', async () => {
  await sitDown();
  await press('I go for the lock on the case', '→ Pick the lock on the case');
  expect(app.lastFrame()).toMatch(/→ Pick the lock on the case · \d+% .* takes the round/);
  app.stdin.write('\x15');
  await press('yoink the ladle ', '→ Take the ladle');
  await press('\t', '→ Steal the ladle');
  await press('\r', 'You · steal the ladle');
});

test('leaving for good asks first', async () => {
  await sitDown();
  await press('I have had enough of this place and walk out\r', 'Type "yes"');
  await press('no\r', 'Then you do not');
  expect(app.lastFrame()).toContain('8:00 pm');
});

test('an offer that has not been taken up is not listed as if it were binding', () => {
  const night = openNight({
    ...sharedSetup(SHIPPED, 'gem-heist', 1),
    players: { player: { part: 'rogue', name: 'Ash' }, ada: { part: 'guard', name: 'Ada' } },
  });
  const { intent } = read('persuade Ada to keep quiet', playerView(night));
  runOffline(night, playAside(night.world, 'player', complete(playerView(night), intent), night.story));
  const rows = tonightRows({ view: playerView(night) }, 80, 10, false);
  expect(rows.map((row) => row.map(({ text }) => text).join(''))).toContainEqual(
    expect.stringMatching(/^§ On offer: Ada/),
  );
});
