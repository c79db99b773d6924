import { describe, expect, test } from 'vitest';
import { intentKey } from '../../engine/intent.ts';
import { complete, refusalOf, takesTime } from '../../engine/moves.ts';
import { playerView, sessionOf } from '../../testing/nights.ts';
import { staged } from '../../testing/staged.ts';
import { followUp, read } from './read.ts';

const holding =
  (...items) =>
  ({ world }) => {
    for (const item of items) world.things[item].spot = { holder: 'player' };
  };
const joinedBy =
  (id) =>
  ({ world }) => {
    world.people[id].place = 'bar';
  };

/** What a line comes to: its move's key, or why there is none. */
function outcome(line, night = staged({}), thread = {}) {
  const view = playerView(night);
  const reading = read(line, view, thread);
  if ('puzzle' in reading) return `?${reading.puzzle}`;
  const intent = complete(view, reading.intent);
  return refusalOf(view, intent) ? `!${refusalOf(view, intent).why}` : intentKey(intent);
}

const textOf = ({ lines }) => lines.map(({ text }) => text).join('\n');

test.each([
  ['take everything except the lantern', /^take ladle$|^!needs$/],
  ['get out my picks', 'gesture'],
  ['u', 'move attic'],
  ['put ladle in case', '!shut'],
  ['sign the guest book', /^gesture$|^\?no-such-thing$/],
  ['accuse bob of watering the ale', '?incomplete'],
  ['accuse homie of trying to steal gem', 'accuse homie tried homie gem'],
  ["offer to read Homie's palm for three coins", 'act read-palm homie 3'],
  ['perform a song', 'act sing'],
  ['I belt out a shanty and pass my cap around', 'act sing'],
  ['challenge Bob to a game of dice, four coins a throw', 'act dice bob 4'],
  ['I smash the glass', 'act smash-case'],
  ['I set fire to the curtains', 'act small-fire'],
  ['make a fake gem out of bottle glass', 'act false-gem'],
  ['I forge a note from the captain and leave it out for Bob', 'act forge-note bob'],
  ["I knock a jug over Bob's apron, apologising wildly", 'act spill bob'],
  ['I introduce myself to Bob as the Inspector of Cellars and demand a fee', 'act pose bob'],
  ['hold the gem up to the light, is it real?', /^(look|search) gem$/],
  ['stand guard in front of the case with my arms crossed', 'act guard-case'],
  ['follow homie', 'act tail homie'],
  ['ask WZA to show me how the night ends', /^see_future/],
  ['I call in my favour. WZA, draw Bob away from the bar', 'persuade wza help'],
  ['tell Bob that WZA is drunk and seeing things, I was only admiring the case', 'say bob'],
  ['Only what I told you. The gnome had it, and he has just walked out!', 'say bob has homie gem'],
  ['Bob! Look, the case is open! Homie did it!', /^accuse homie/],
  ['Empty your pockets, gnome. Hand over that wire.', /^(search|intimidate|persuade) homie/],
  ["Homie, touch that case and I'll put you in the smallest cell I can find.", 'intimidate homie desist'],
])('"%s" is %s', (line, wanted) => {
  expect(outcome(line)).toMatch(
    typeof wanted === 'string' ? new RegExp(`^${wanted.replace('?', '\\?')}$`) : wanted,
  );
});

test.each([
  ['eat the mushroom', {}, [holding('mushroom')], /^act eat-mushroom$/],
  ['under cover of darkness I try the key again', {}, [holding('key')], /^unlock case$/],
  ['search under the flowerpots', {}, ['go to the garden'], /^search garden$/],
  ['pour Homie an ale on the house', { part: 'bob' }, [], /^order homie$/],
  ['throw Homie out of my tavern', { part: 'bob' }, [], /^act throw-out homie$/],
  ['show the captain the bent wire', {}, [holding('wire'), joinedBy('brack')], /^show brack wire$/],
  ['Captain, it was the gnome who took the gem', {}, [joinedBy('brack')], /^accuse homie took homie gem$/],
])('"%s" is understood once its scene is set', (line, staging, moves, wanted) => {
  expect(outcome(line, staged(staging, ...moves))).toMatch(wanted);
});

test('"him" is never a woman who was last spoken to', () => {
  const night = staged({}, joinedBy('tansy'));
  const view = playerView(night);
  const thread = ['homie', 'tansy'].reduce(
    (last, target) => followUp(last, { verb: 'say', target }, view, false),
    {},
  );
  expect(outcome('punch him on the nose', night, thread)).toBe('attack homie');
});

test('a gift keeps the words that go with it', () => {
  const view = playerView(staged({}, holding('tome')));
  expect(read(`*I lay the tome in the wizard's lap.* "As promised."`, view).intent).toMatchObject({
    verb: 'give',
    target: 'wza',
    item: 'tome',
    speech: 'As promised.',
  });
});

test('an apology is one, and is not quoted in scraps', () => {
  expect(read('apologise to Homie for prying', playerView(staged({}))).intent).toEqual({
    verb: 'say',
    target: 'homie',
    tone: 'apology',
  });
});

test('an honest inference is a guess, and needs no roll', () => {
  const night = staged(
    {},
    joinedBy('brack'),
    ({ world }) => {
      world.things.gem.spot = { holder: 'homie' };
      world.people.homie.place = null;
      world.people.homie.gone = 'left';
      world.people.player.recent.push({ round: 1, deed: { kind: 'left', actor: 'homie' } });
    },
    'look',
  );
  const view = playerView(night);
  const { intent } = read('tell the captain that Homie stole the gem and ran off', view);
  expect(intent).toMatchObject({ target: 'brack', claim: { kind: 'took', who: 'homie' } });
  expect(takesTime(view, intent)).toBe(false);
});

test.each([
  ['light lantern', /lit already/],
  ['close case', /shut already/],
  ['north', /Places go by their names here: .*attic/],
  ['get out', /Type "yes"/],
  ['is there a chandelier in here?', /\w/],
])('"%s" is answered, and costs nothing', async (line, answer) => {
  const session = sessionOf(staged({}));
  expect(textOf(await session.send(line))).toMatch(answer);
  expect([session.frame().view.round, session.frame().finale]).toEqual([1, undefined]);
});

describe('a line is never carried out against its sense', () => {
  const APOSTROPHES = ["'", '’', '‘', '´', '`', 'ʼ', '′', '\uFFFD', ''];
  const DEEDS = [
    'steal the gem',
    'punch Homie',
    'pick the lock',
    'order an ale',
    'leave the tavern',
    'smash the case',
    'give Bob 5 coins',
  ];
  const FRAMES = [
    "don't %",
    "I won't %",
    "I'd never %",
    "I can't %",
    "I shouldn't %",
    "let's not %",
    'what if I %',
    'should I %?',
    "I'd % if I dared",
    'I do everything except %',
  ];

  test.each(FRAMES)('%s', (frame) => {
    const view = playerView(staged({}));
    const lines = DEEDS.flatMap((deed) =>
      APOSTROPHES.map((mark) => frame.replace("'", mark).replace('%', deed)),
    );
    const carriedOut = lines.filter((line) => {
      const { intent } = read(line, view);
      return intent && takesTime(view, complete(view, intent)) && intent.verb !== 'wait';
    });
    expect(carriedOut).toEqual([]);
  });

  test.each([
    "Homie won't take the gem",
    "Homie doesn't steal the gem",
    'Homie never takes the gem',
    'anybody except Homie takes the gem',
    'Homie takes the gem unless Bob is looking',
  ])('the fate "%s"', (fate) => {
    const night = staged({ part: 'seer' });
    expect(outcome('change the future: Homie takes the gem', night)).toMatch(/^change_future .*steal/);
    for (const mark of APOSTROPHES)
      expect(outcome(`change the future: ${fate.replace("'", mark)}`, night)).toBe('!needs');
  });
});

test('a gesture is told as it was typed', async () => {
  expect(textOf(await sessionOf(staged({})).send('I scratch my chin'))).toBe('You scratch your chin.');
});
