import { expect, test } from 'vitest';
import { personaIn } from '../../cli/wiring/booking.ts';
import { statusOf } from '../../engine/agreements.ts';
import { seems } from '../../engine/conditions.ts';
import { ROOM, record } from '../../engine/perception.ts';
import { viewOf } from '../../engine/view.ts';
import { SHIPPED } from '../../testing/context.ts';
import { playerView, sessionOf, type, waitUntil } from '../../testing/nights.ts';
import { effects, staged } from '../../testing/staged.ts';
import { offerInReply } from '../agreements/bargain.ts';
import { saidBack } from '../talk/said-back.ts';

import { read } from './read.ts';

const together = ({ world }) => {
  for (const person of Object.values(world.people)) person.place = 'bar';
};
const holding = (...items) => effects(...items.map((item) => ({ put: { item, at: 'player' } })));
const scene = (...moves) => staged({ part: 'charlatan', dealt: ['second-thief'] }, together, ...moves);

test.each([
  [
    'Captain, I vouch for Homie. Nothing has been stolen and he is innocent.',
    { action: 'vouch', target: 'homie', claim: undefined },
  ],
  [
    'Captain, I accuse Tansy. I saw her open the case, and here is her wax mould.',
    { verb: 'accuse', target: 'tansy' },
  ],
  [
    "Those rafters are tinder, Bob. For ten coins I'll sell you a charm.",
    { verb: 'deceive', plea: { kind: 'pay' } },
  ],
  [
    "WZA, I'll sell you the tome for fifteen coins",
    { terms: { mine: [{ kind: 'give', item: 'tome' }], theirs: [{ kind: 'pay', coins: 15 }] } },
  ],
  ['I con Bob with a fake fire charm', { verb: 'deceive', plea: { kind: 'pay' } }],
  ['Bob, the wizard foresaw Homie stealing your gem.', { claim: { kind: 'wants', who: 'homie' } }],
  ['Tansy, you had it from Homie, who then ran away!', { claim: undefined }],
  ["I'm the wizard's apprentice, Tansy.", { account: { about: 'trade' } }],
  [
    'Bob, for a premium of ten coins I will insure that gem against theft.',
    { verb: 'deceive', plea: { kind: 'pay' } },
  ],
  [
    'Homie, your grandmother would not want you in a cell. Let it go.',
    { verb: 'persuade', plea: { kind: 'desist' } },
  ],
  ["Tansy, I know about the kitchen you want. Don't do this.", { plea: { kind: 'desist' } }],
  [
    'Bob, the wizard has foreseen that Tansy will try to steal the gem.',
    { claim: { kind: 'wants', who: 'tansy' } },
  ],
  ['Bob, I saw Homie try to steal the gem.', { claim: { kind: 'tried' } }],
  ['Bob, I promise to pay you fifty coins', { terms: { mine: [{ coins: 50 }] } }],
  ['I go and search the garden', { verb: 'move', target: 'garden' }],
])('a speech keeps its sense: %s', (line, meant) => {
  const { intent } = read(line, playerView(scene(holding('tome'))));
  expect({ claim: undefined, ...intent }).toMatchObject(meant);
});

test("what is tucked into one's own boot is not left in the room", () => {
  expect(read('I tuck the gem into my boot', playerView(scene(holding('gem'))))).toHaveProperty('puzzle');
});

test('a speech that is taken for a costly move says so', async () => {
  const { lines } = await sessionOf(scene()).send('Captain, I accuse Tansy. She has been at the lock.');
  expect(lines[0].text).toMatch(/^Taken as: Accuse Tansy/);
});

test('the captain takes evidence before the hearing', () => {
  const { world } = scene(holding('mould'), 'show brack mould');
  expect(world.people.brack.exhibits).toMatchObject([{ suspect: 'tansy', by: 'player' }]);
});

test('a true charge is believed although the gem is back in its case', () => {
  const took = { kind: 'took', who: 'tansy', item: 'gem' };
  const night = scene(({ world }) => {
    for (const id of ['player', 'tansy'])
      world.people[id].beliefs.push({ claim: took, source: { how: 'saw' }, round: 1 });
    world.people.brack.beliefs = [
      { claim: { kind: 'at', thing: 'gem', place: 'case' }, source: { how: 'saw' }, round: 1 },
    ];
  });
  expect(type(night, 'accuse tansy').world.people.brack.beliefs.map(({ claim }) => claim)).toContainEqual(
    took,
  );
});

test('a player can tell whether two people in the room are friends', () => {
  const warm = (who, other) => ({ trust: { who, in: other, by: 3 } });
  const areFriends = (night) => seems({ friends: ['bob', 'homie'] }, playerView(night), {});
  expect(areFriends(scene(effects(warm('bob', 'homie'))))).toBe(false);
  expect(areFriends(scene(effects(warm('bob', 'homie'), warm('homie', 'bob'))))).toBe(true);
});

test.each([
  ['What keeps you awake at night?', 'What keeps me awake at night'],
  ['bob have we met before', 'have we met before'],
  ['Were you ever in love, Bob?', 'was I ever in love'],
  ["Bob, what's the best thing you ever cooked for homie?", "what's the best thing I ever cooked for Homie"],
  ['Tell me, Bob: do I look honest to you?', 'do you look honest to me'],
])('a question is said back from the side of the one who was asked: %s', (question, echo) => {
  expect(saidBack(question, true, viewOf(scene().world, 'bob'))).toBe(echo);
});

test.each([
  ['You look dead on your feet, Bob.', 'concern'],
  ['Tansy, I have been so lonely since my brother died.', 'confidence'],
  ['I am very fond of you, Homie.', 'affection'],
  ['You ought to be ashamed of how you treat people, WZA.', 'reproach'],
])('words from the heart are answered as such: %s', async (line, tone) => {
  const night = scene();
  const { intent, lines } = await sessionOf(night).send(line);
  const { voice } = personaIn(SHIPPED, night.setup, intent.target);
  expect(voice[`heard.${tone}`].map((each) => each.replace('{name}', 'Ash'))).toContain(lines.at(-1).text);
});

test.each([
  ["I tell Homie I'd hate to see him end up on the gallows.", { verb: 'say', target: 'homie' }],
  ['I tell Bob he should be proud of this place.', { verb: 'say', target: 'bob' }],
  ['homie does tansy slip you leftovers', { verb: 'ask', target: 'homie' }],
  ["Who's your rudest customer, Tansy love?", { verb: 'ask', target: 'tansy' }],
  ['Master Homie, is there honour among thieves?', { verb: 'ask', target: 'homie' }],
  ['Pick a hand, Tansy. *makes a coin vanish*', { action: 'conjure', target: 'tansy' }],
  ['I never touched it!', { verb: 'say' }],
  ['back off brack or else', { verb: 'intimidate', target: 'brack' }],
  ['homie when does bob leave the bar', { verb: 'ask', target: 'homie' }],
  ['hi tansy! how is your night going?', { verb: 'ask', target: 'tansy' }],
  ["*slides coins to the wizard* What's the gnome thinking?", { verb: 'read_minds', target: 'homie' }],
  ['wza what am i thinking right now', { verb: 'ask', target: 'wza' }],
  ['Brack, ever had a crook get away from you?', { verb: 'ask', topic: undefined }],
  ['Nobody leaves! I shove a table against the front door.', { action: 'bar-way' }],
])('words are for whoever they name: %s', (line, meant) => {
  expect(read(line, playerView(scene())).intent).toMatchObject(meant);
});

test('what is offered for sale with no price is not given away', () => {
  expect(read('sell the tome to Homie', playerView(scene(holding('tome')))).intent?.verb).not.toBe('give');
});

test('to say that one has a thing is not to hand it over', () => {
  const { intent } = read('Tansy, I have your wax mould. Own up.', playerView(scene(holding('mould'))));
  expect(intent.verb).not.toBe('give');
});

test('what is sold hand to hand is paid for on the spot', () => {
  const { world } = scene(holding('tome'), 'WZA, I have a rare tome here. Yours for fifteen coins.');
  expect(world.people.player.coins).toBe(25);
});

test('words for somebody who is not there are said to be unheard', async () => {
  const { lines } = await sessionOf(staged({})).send('Tansy, that was a fine pie.');
  expect(lines[0].text).toBe('Tansy is not here to hear it.');
});

test('a guard who accuses a thief of what is in his pocket has the credit when it is found', () => {
  const night = staged(
    { part: 'guard', dealt: ['insured'], dice: { homie: 20, bob: 20 } },
    'watch homie',
    { holds: { who: 'homie', item: 'gem' } },
    together,
    effects({ unwant: { who: 'homie', kind: 'acquire' } }),
    'accuse homie of having the gem',
    'search homie',
  );
  const { grounds } = waitUntil(night).world.log.find(({ deed }) => deed.kind === 'judged').deed;
  expect(grounds.map(({ witness }) => witness)).toContain('player');
});

test('a service that a player volunteers is not due until the night ends', () => {
  const { world } = waitUntil(scene('Homie, you distract Bob, I will open the case, and we split it.'), 8);
  expect(statusOf(world.people.player.agreements[0])).toBe('open');
});

test.each([
  ['card-game', 'Homie, I promise that marker burns tonight.', { action: 'promise-homie' }],
  ['card-game', 'Homie, how did Sculley get your marker?', { verb: 'ask' }],
  ['fire', 'Bob, can I interest you in a little fire insurance?', { action: 'sell-cover', target: 'bob' }],
])("a story's own deed can be done in words: %s, %s", (scenario, line, meant) => {
  expect(read(line, playerView(staged({ scenario, part: 'charlatan' }, 4))).intent).toMatchObject(meant);
});

test.each([
  [
    'gem-heist',
    'WZA, trust me. Stop looking at the future, just for tonight.',
    ({ verb }) => verb === 'see_future',
  ],
  ['wedding', 'persuade Ottoline to buy Tansy a new oven', ({ action }) => action?.includes('cake')],
  [
    'fugitive',
    'Linnet, cook me up a fake ledger for Tench',
    ({ claim, topic }) => claim?.who === 'tansy' || topic === 'tansy',
  ],
])('a line is not turned against its sense: %s, %s', (scenario, line, isWrong) => {
  const { intent = {} } = read(line, playerView(staged({ scenario }, together)));
  expect(isWrong(intent), JSON.stringify(intent)).toBeFalsy();
});

test('a promise to keep a secret, with nothing asked for it, is no blackmail', () => {
  const night = scene(
    effects({
      secret: { who: 'wza', sort: 'shame', name: 'diary', text: '[keep] a diary', knownTo: ['player'] },
    }),
  );
  const { intent } = read("I promise WZA that I'll keep his secret", playerView(night));
  expect(intent).toMatchObject({ target: 'wza', terms: { mine: [{ kind: 'hush' }], theirs: [] } });
  expect(intent.terms.threat).toBeUndefined();
});

test.each([
  ["Bob, I'm frightened about Sunday. I don't want to lose this place", 'say'],
  ['Bob, keep WZA out of the cellar', 'say'],
])('"%s" is no threat, and sends nobody anywhere', (line, verb) => {
  expect(read(line, playerView(scene())).intent.verb).toBe(verb);
});

test("an offer is accepted though somebody else has since asked the player's business", () => {
  const night = scene(({ world }) => {
    const { homie, player } = world.people;
    offerInReply(world, homie, player, { mine: [{ kind: 'hush' }], theirs: [{ kind: 'pay', coins: 2 }] });
    record(world, { kind: 'asked', actor: 'wza', target: 'player', enquiry: 'business' }, ROOM, {
      speech: 'What brings you here?',
    });
  });
  for (const line of ['you drive a hard bargain, but fine, deal', 'deal', 'done and done'])
    expect(read(line, playerView(night)).intent, line).toMatchObject({ verb: 'accept', target: 'homie' });
  expect(read('for the beer', playerView(night)).intent).toMatchObject({
    target: 'wza',
    account: { about: 'business' },
  });
});

test('a loan from an empty purse says so', async () => {
  const session = sessionOf(scene(effects({ pay: { who: 'bob', coins: 999 } })));
  const { lines } = await session.send('persuade bob to part with some money');
  expect(lines.map(({ text }) => text).join()).toContain('nothing more to spare');
});

test('somebody who goes where the player does comes too, and does not turn up', async () => {
  const night = scene(effects({ want: { who: 'homie', to: { kind: 'errand', place: 'attic', rounds: 2 } } }));
  const { lines } = await sessionOf(night).send('go to the attic');
  expect(lines.map(({ text }) => text).join()).toContain('comes too');
});

test.each(['go on then, deal', 'all right then', 'aye'])('"%s" is not taken for a trade', (line) => {
  const night = scene(({ world }) =>
    record(world, { kind: 'asked', actor: 'bob', target: 'player', enquiry: 'trade' }, ROOM, {
      speech: 'What do you do?',
    }),
  );
  expect(read(line, playerView(night)).intent?.account).toBeUndefined();
  expect(read('fine wines', playerView(night)).intent.account).toMatchObject({ about: 'trade' });
});

test.each([
  ['Constable, good evening', { target: 'pottle' }],
  ['I climb the stairs, quietly', { verb: 'move', target: 'attic' }],
  ['I stand guard and wait for Tench', { verb: 'wait' }],
])('on the night of the fugitive, %s', (line, intent) => {
  const night = staged({ scenario: 'fugitive' }, together);
  expect(read(line, playerView(night)).intent).toMatchObject(intent);
});
