import { describe, expect, test } from 'vitest';
import { beliefIn, tellerOf } from '../../engine/beliefs.ts';
import { commandFor } from '../../language/commands.ts';
import { BOTS } from '../../match/forecast/bots.ts';
import { playBotMove } from '../../match/forecast/simulate.ts';
import { journalOf } from '../../rules/common/journal.ts';
import { figure, howMany, nightOf, playerView, seeds, sessionOf, waitUntil } from '../../testing/nights.ts';
import { staged } from '../../testing/staged.ts';

const CUT = { kind: 'did', who: 'osk', action: 'cut-rope' };
const aboard = (staging, ...moves) =>
  staged({ scenario: 'ferry', part: 'constable', dealt: ['groom', 'line-below'], ...staging }, ...moves);
const isCut = ({ actor, intent, success }) => actor === 'osk' && intent.action === 'cut-rope' && success;
const journal = (night) =>
  journalOf(playerView(night))
    .map(({ text }) => text)
    .join('\n');
const verdict = (night) => waitUntil(night).world.verdicts.player;

describe('a declared deed', () => {
  test('is foretold, and then carried out unprompted at its hour', () => {
    const night = aboard({ dice: { osk: 20 } }, 'see the future');
    const foreseen = night.world.people.player.visions[0].find(isCut);
    expect(foreseen).toBeDefined();
    expect(waitUntil(night).world.chronicle).toContainEqual(foreseen);
    expect(night.world.marks).toContain('wrecked');
  });

  test('is reported by a witness, and the journal says who told', () => {
    const night = aboard(
      { dice: { osk: 1 } },
      'go to the wheelhouse',
      { did: { who: 'osk', action: 'cut-rope', success: false } },
      'go to the stern',
      'ask nettle about osk',
    );
    expect(tellerOf(beliefIn(night.world.people.player, { ...CUT, tried: true }))).toBe('nettle');
    expect(journal(night)).toMatch(/Osk tried to cut the rope \(told by Nettle/);
  });

  test('is read in the mind of whoever means to do it, with their reason', async () => {
    const session = sessionOf(
      aboard(
        { dice: { nettle: 20, osk: 1 } },
        { holds: { who: 'osk', item: 'hatchet' }, at: { who: 'osk', place: 'deck' } },
        'wait',
      ),
    );
    const { lines } = await session.send("read osk's mind");
    expect(lines.map(({ text }) => text).join(' ')).toMatch(/Osk means to .*so as never to reach the altar/);
  });

  test('can be lied about, and the lie can convict', () => {
    const night = aboard({ dice: { osk: 20 } }, { marked: 'adrift' }, 'accuse nettle of cutting the rope');
    expect(night.world.log.map(({ deed }) => deed)).toContainEqual(
      expect.objectContaining({
        kind: 'lied',
        actor: 'player',
        claim: expect.objectContaining({ ...CUT, who: 'nettle' }),
      }),
    );
    expect(waitUntil(night).world.people.nettle.gone).toBe('arrested');
  });

  test('can be fated for somebody who never wanted it', () => {
    const staging = { dice: { osk: 20, quill: 20 } };
    expect(waitUntil(aboard(staging)).world.marks).not.toContain('anchored');
    const night = waitUntil(aboard(staging, 6, 'change the future: Quill drops the anchor'));
    expect(night.world.marks).toContain('anchored');
    expect(night.world.fates[0].fulfilled).toBeTruthy();
  });
});

test('a clue that is shown teaches its fact, and stays in hand', () => {
  const night = aboard(
    { dealt: ['bridge'] },
    'search the deck',
    'go to the wheelhouse',
    'show maud the prospectus',
  );
  expect(beliefIn(night.world.people.maud, { kind: 'fact', fact: 'shares' })).toBeDefined();
  expect([playerView(night).carrying, night.world.round]).toEqual([['prospectus'], 3]);
});

test.each([
  [
    'courier',
    'spliced',
    { osk: 20 },
    ['go to the hold', 'search', 'go to the deck', { marked: 'adrift' }, 'mend the rope'],
  ],
  [
    'courier',
    'dull-crossing',
    { osk: 1 },
    ['go to the hold', 'take the axe', 'go to the deck', 'throw the hatchet overboard'],
  ],
  [
    'constable',
    'collared',
    {},
    [
      'watch osk',
      { did: { who: 'osk', action: 'cut-rope' } },
      { marked: 'adrift' },
      'accuse osk',
      'drop the anchor',
    ],
  ],
  [
    'debtor',
    'rowed-off',
    { osk: 20 },
    [
      'go to the wheelhouse',
      'search',
      'go to the stern',
      { marked: 'adrift' },
      'drop the anchor',
      'row away in the skiff',
    ],
  ],
])('a %s wins with the ending %s', (part, id, dice, moves) => {
  expect(verdict(aboard({ part, dice }, ...moves))).toEqual({ id, won: true });
});

test.each(['courier', 'constable', 'debtor'])(
  'the planner often wins as the %s, and idling does not',
  (part) => {
    const count = howMany(30, 1000);
    const share = (bot) => {
      const wins = seeds(count).filter((seed) => {
        const [night, move] = [nightOf(seed, part, 'ferry'), BOTS[bot]()];
        while (!night.world.verdicts) playBotMove(night, 'player', move);
        return night.world.verdicts.player.won;
      });
      return figure(`ferry, ${part}, ${bot}`, wins.length / count);
    };
    expect(share('informed')).toBeGreaterThanOrEqual(0.3);
    expect(share('idle')).toBeLessThanOrEqual(0.1);
  },
);

test('nothing that is shown aboard belongs to the tavern', async () => {
  for (const seed of seeds(howMany(6, 100))) {
    const session = sessionOf(nightOf(seed, ['courier', 'constable', 'debtor'][seed % 3], 'ferry'));
    const bot = BOTS.random();
    const shown = [];
    for (const line of ['help', 'look', 'who', 'journal', 'xyzzy', 'change the future: frogs'])
      await session.send(line);
    for (let frame = session.frame(); !frame.finale; frame = session.frame()) {
      shown.push(...frame.moves.map(({ label }) => label));
      await session.send(commandFor(bot(frame.view), frame.view));
    }
    const { text, reveal } = session.frame().finale;
    const all = [...shown, ...session.transcript.map((line) => line.text), text, JSON.stringify(reveal)].join(
      '\n',
    );
    expect(all).not.toMatch(
      /\b(tavern|cellar|gem|the case|the bar|hearth|midnight|strikes twelve|Bob|Homie|WZA|wizard|ale)\b|undefined|[{}]\w/i,
    );
  }
});
