import { describe, expect, it } from 'vitest';
import { intentKey, MAX_LINE_LENGTH } from '../../engine/intent.ts';
import { complete, legalMoves, refusalOf } from '../../engine/moves.ts';
import { commandFor } from '../../language/commands.ts';
import { explainPuzzle } from '../../language/objections.ts';
import { BOTS } from '../../match/forecast/bots.ts';
import { playBotMove } from '../../match/forecast/simulate.ts';
import { nightOf, playerOf, playerView, type, waitUntil } from '../../testing/nights.ts';
import { staged } from '../../testing/staged.ts';
import { followUp, read, type Thread } from './read.ts';
import { isDoubtful } from './stakes.ts';

const opening = playerView(nightOf(1));

/** The key of the intent that a line gives, or its puzzle after a question mark. */
function gist(line: string, thread: Thread = {}, view = opening) {
  const reading = read(line, view, thread);
  return 'puzzle' in reading ? `?${reading.puzzle}` : intentKey(complete(view, reading.intent));
}

function threadAfter(...lines: string[]) {
  return lines.reduce<Thread>((thread, line) => {
    const reading = read(line, opening, thread);
    if ('puzzle' in reading) throw new Error(`"${line}" was not understood`);
    const intent = complete(opening, reading.intent);
    return followUp(thread, intent, opening, refusalOf(opening, intent)?.why === 'needs');
  }, {});
}

function rows(table: Record<string, string[]>) {
  return Object.entries(table).flatMap(([wanted, lines]) => lines.map((line) => [line, wanted]));
}

describe('typed English', () => {
  it.each(
    rows({
      look: ['exits', 'sniff', 'study the rafters', 'scope out the joint'],
      'look gem': ['sneak a peek at the jewel', '*leans on the bar and studies the gem*'],
      'look wza': ['examine the man near the hearth'],
      'look door': ['open the front door', 'walk over to the door', 'approach the exit'],
      inventory: ['view my sheet', 'what are my stats?'],
      who: ['is somebody watching?'],
      journal: ['am I winning?'],
      help: ['what am I meant to do here?'],
      'move hearth': ['fire', 'lounge by the fireside', 'saunter to the fireplace'],
      'move door': ['leave', 'leave the tavern', 'go home'],
      gesture: ['sip my ale', '*tips cap*', 'get out my picks'],
      'gesture bob': ['give bob a hug'],
      'gesture homie': ['*grins at the gnome*'],
      wait: ['take a breather', 'kill a little time'],
      say: ['my name is Quill', 'lovely beer you brew'],
      'say bob': ['cheers Bob, great beer', 'bob you old goat'],
      'say homie': ['hit up homie', 'tell homie I am no burglar'],
      'whisper bob wants homie gem': ['psst bob, homie is going to steal the gem'],
      'ask bob': [
        'what does a pint cost?',
        "well Bob, how's trade?",
        'could I get a bed?',
        "pick the barman's brains",
      ],
      order: [
        "I'd love a cider",
        'mead, please',
        'Bob, another ale',

        'ask bob for a beer',
      ],
      'order homie': ['stand the gnome a pint'],
      'give bob': ['bribe the landlord'],
      'give bob 1': ['leave a tip'],
      'give bob 3': ['drop three coins in the jar', 'bribe bob with 3 coins', 'pay bob 3'],
      'distract bob': ['FIRE!!', 'scream fire', 'look, a unicorn!'],
      'bargain bob 8-pay for gem-give': ["I'll pay you 8 coins for the gem", 'offer bob 8 coins for the gem'],
      'act sing': ['sing a ballad'],
      'act act-drunk': ['act drunk'],
      'act stand-round': ['drinks are on me'],
      'act small-fire': ['set fire to the cellar'],
      'act spill homie': ['spill my beer over the gnome'],
      'deceive bob cellar go': [
        'Bob, there is smoke in the cellar!',
        "lie to bob that there's a fire in the cellar",
      ],
      'persuade homie trust': ['hit on the gnome'],
      'persuade homie help': ['homie cover for me'],
      'intimidate bob give key': ['hand me the key or else'],
      attack: ['start a tavern brawl'],
      'attack homie': ['sneak attack the gnome', 'pick a fight with homie', 'punch homie in the face'],
      'steal gem': ['stael the gem', 'liberate the jewel'],
      'steal homie': ["pick homie's pocket"],
      'unlock case': ['pick teh lock', 'try my picks on the lock'],
      acrobatics: ['I start juggling'],
      change_future: ['write that Homie gives up on stealing the gem'],
    }),
  )('reads "%s" as %s', (line, wanted) => {
    expect(gist(line)).toBe(wanted);
  });

  it.each(
    rows({
      empty: ['   '],
      unknown: ['zorble', 'asdf qwer'],
      negated: ['never punch bob', 'I do not want an ale'],
      hypothetical: ['should I rob homie?', 'take the gem?'],
      'no-such-thing': ['steal the piano'],
      impossible: ['ride my dragon to the moon'],
      'what-with': ['the ladle'],
      'nothing-to-repeat': ['again'],
      quit: ['exit', 'quit', 'how do I quit?', 'leave the game'],
      save: ['save my game'],
      restart: ['start over'],
    }),
  )('answers "%s" with the puzzle %s', (line, puzzle) => {
    const reading = read(line, opening);
    expect(reading).toMatchObject({ puzzle });
    expect('puzzle' in reading && explainPuzzle(reading, opening)).toMatch(/^[A-Z][^{}]+$/);
  });

  it.each(['could I punch bob?', 'can I leave?', 'punch bob or homie'])('doubts "%s"', (line) => {
    expect(isDoubtful(read(line, opening), opening)).toBe(true);
  });

  it.each([
    'steal a kiss from bob',
    "lift homie's spirits",
    'beat bob at cards',
    'slap homie on the back',
    'strike a deal with the gnome',
    'kill bob with kindness',
    'give bob one more chance',
    'pay bob a compliment',
    'take another turn about the room',
    'put my drink down',
    'order homie to sit',
    'bob, your ale is awful',
    'bob, do you like ale?',
    'wza, what a strange vision',
    'leave it',
    'go check the door',
    'go bar the door',
    'pinch myself',
    "I've had too much wine",
    'leave the fire',
    'go away',
    "I'll kill you",
  ])('spends, steals, strikes and ends nothing for "%s"', (line) => {
    expect(gist(line)).not.toMatch(/^(order|give .*\d|steal|attack|move door|see_future)/);
  });

  it('keeps the words of a false alarm', () => {
    expect(read('yell The roof is on fire!', opening)).toMatchObject({
      intent: { verb: 'distract', speech: 'The roof is on fire!' },
    });
  });

  it('leaves a room without leaving the story', () => {
    expect(gist('leave the room', {}, playerView(type(nightOf(1), 'go to the attic')))).toBe('move bar');
  });

  it('reads a line up to the limit and no longer', () => {
    const line = 'say '.padEnd(MAX_LINE_LENGTH, 'la ');
    expect(gist(line)).toBe('say');
    expect(gist(`${line}a`)).toBe('?too-long');
  });
});

describe('two commands in a line', () => {
  it.each([
    ['pick the lock and grab the Gem', 'unlock case', 'grab the Gem'],
    ['distract bob, and then steal the gem', 'distract bob', 'steal the gem'],
    ['ask bob about the key then hide', 'ask bob key', 'hide'],
    ['hide then say "Boo!"', 'hide', 'say "Boo!"'],
    ['walk up to homie and ask about the gem', 'ask homie gem', undefined],
    ['pick the lock, please', 'unlock case', undefined],
  ])('"%s" is %s, leaving %s', (line, wanted, later) => {
    const reading = read(line, opening);
    expect(gist(line)).toBe(wanted);
    expect('intent' in reading && reading.later).toBe(later);
  });
});

describe('waiting', () => {
  const midnight = opening.stage.rounds + 1;

  it.each([
    ['wait until nine', 7],
    ['wait till 9:30', 10],
    ['wait until half past ten', 16],
    ['wait until a quarter to nine', 6],
    ['wait until 11pm', 19],
    ['wait for midnight', midnight],
    ['wait half an hour', 4],
    ['rest for two hours', 13],
    ['wait 3 turns', 4],
    ['wait nine hours', midnight],
    ['wait until homie leaves', undefined],
  ])('"%s" stops at round %s', (line, until) => {
    expect(read(line, opening)).toMatchObject({ intent: { verb: 'wait' }, until });
  });

  it('counts from now, and not for a time gone by', () => {
    const later = playerView(waitUntil(nightOf(1), 8));
    expect(read('wait an hour', later)).toMatchObject({ until: 14 });
    expect(gist('wait until nine', {}, later)).toBe('?past');
  });
});

describe('the thread of what was typed', () => {
  it('gives pronouns their meaning', () => {
    const thread = threadAfter('look at homie', 'look at the ladle');
    expect(gist('watch him', thread)).toBe('detect homie');
    expect(gist('take it', thread)).toBe('take ladle');
  });

  it('repeats the last whole command', () => {
    expect(gist('again', threadAfter('watch homie', 'attack'))).toBe('detect homie');
  });

  it.each([
    ['start a brawl', 'the gnome', 'attack homie'],
    ['bribe bob', '5 coins', 'give bob 5'],
    ['go', 'cellar', 'move cellar'],
    ['attack', 'look around', 'look'],
  ])('after "%s" takes "%s" as %s', (unfinished, answer, wanted) => {
    expect(gist(answer, threadAfter(unfinished))).toBe(wanted);
  });
});

describe('tags', () => {
  it('carries the skill and the difficulty', () => {
    expect(
      read('Now! [ACTION: STEAL target: "jewel", skill: "sleight of hand", difficulty: "Hard"]', opening),
    ).toEqual({
      intent: { verb: 'steal', target: 'gem', skill: 'Sleight of Hand', difficulty: 'hard' },
    });
  });

  it('does not guess at a verb or a target', () => {
    expect(gist('[ACTION: TELEPORT]')).toBe('?unknown');
    expect(gist('[ACTION: ATTACK target: "an ogre"]')).toBe('?no-such-thing');
  });

  it.each([
    ['unlock case', 'I pick the lock', '[ACTION: UNLOCK target: "cabinet"]'],
    ['detect homie', 'keep tabs on the gnome', '[ACTION: PERCEPTION target: "Homie"]'],
    ['ask bob gem', 'Bob, where is the jewel from?', '[ACTION: ASK target: "Bob", topic: "the gem"]'],
  ])('gives %s alike from the menu, English and a tag', (key, english, tag) => {
    const listed = legalMoves(opening).filter(({ intent }) => intentKey(intent) === key);
    const lines = [...listed.map(({ intent }) => commandFor(intent, opening)), english, tag];
    expect(lines.map((line) => gist(line))).toEqual([key, key, key]);
  });
});

describe('menu commands', () => {
  it.each(['rogue', 'seer', 'bob'])('read back as the same move for the %s', (part) => {
    const night = nightOf(3, part);
    const bot = BOTS.informed();
    let views = 0;
    for (const round of [4, 9, 15]) {
      while (!night.world.verdicts && night.world.round < round) playBotMove(night, playerOf(night), bot);
      const view = playerView(night);
      const moves = legalMoves(view).map(
        ({ intent }) => [commandFor(intent, view), intentKey(intent)] as const,
      );
      expect(moves.map(([line]) => [line, gist(line, {}, view)])).toEqual(moves);
      views += Number(moves.length > 0);
    }
    expect(views).toBeGreaterThan(1);
  });
});

it('reads talking somebody out of it as a plea to give up', () => {
  expect(gist('talk him out of it', threadAfter('look at the gem', 'size up homie'))).toBe(
    'persuade homie desist',
  );
});

it('answers a tag that never closes', () => {
  expect(gist(`[ACTION: STEAL ${'"a" '.repeat(400)}`)).not.toMatch(/^steal/);
});

it.each([
  ['i head downstairs to the cellar', 'move cellar'],
  ['go from the bar to the attic', 'move attic'],
  ['walk out to the garden', 'move garden'],
  ['scan the room for danger', 'search bar'],
  ['i point at homie and threaten him', 'intimidate homie confide'],
  ['show me the future', 'see_future'],
])('reads "%s"', (line, key) => {
  expect(gist(line)).toBe(key);
});

it.each([
  ['gem-heist', 'I throw the lantern in the fire so that the wax cannot be found', { action: 'jam-lock' }],
  ['gem-heist', 'I sit by the fire and keep my head down until the watch comes', { target: 'cellar' }],
  ['card-game', "Your lozenge has gone quiet, Mr Sculley. I call, for Homie's marker.", { verb: 'persuade' }],
  ['card-game', "I catch Bob's eye", { action: 'unmask' }],
  ['wedding', 'I slip into the kitchen to check on the loving cup', { action: 'drug-cup' }],
])('in %s, one stray word does not make a move of "%s"', (scenario, line, wrong) => {
  expect(read(line, playerView(staged({ scenario }))).intent ?? {}).not.toMatchObject(wrong);
});

it('takes a secret that is safe with the speaker for their own promise', () => {
  const { terms } = read('Homie, your secret is safe with me, I promise.', opening).intent;
  expect(terms).toMatchObject({ mine: [{ kind: 'hush' }], theirs: [] });
});

it.each(["Don't drink that, it's poisoned", "Don't touch the case!"])(
  'a warning is said aloud: %s',
  (line) => {
    expect(read(line, playerView(nightOf(1))).intent).toMatchObject({ verb: 'say', speech: line });
  },
);
