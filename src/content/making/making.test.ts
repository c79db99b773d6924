import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { ROOT } from '../../cli/installation.ts';
import { withInvited } from '../../cli/wiring/booking.ts';
import { knownSecrets } from '../../engine/beliefs.ts';
import { SITUATIONS } from '../../language/situations.ts';
import { capitalise } from '../../language/template.ts';
import { BOTS } from '../../match/forecast/bots.ts';
import { playOut } from '../../match/forecast/simulate.ts';
import { arrivalOf } from '../../stories/guests.ts';
import { openNight } from '../../stories/night.ts';
import { withOwnLines } from '../../stories/voices.ts';
import { imageWith, zipWith } from '../../testing/card-images.ts';
import { shippedSetup } from '../../testing/context.ts';
import { howMany, scratchFolder, seeds, written } from '../../testing/nights.ts';
import { loadPersona, loadSheet } from '../characters.ts';
import { readCardFile } from './card-file.ts';
import { compose } from './compose.ts';
import { inFirstPerson } from './first-person.ts';
import { lorebookOf } from './lorebook.ts';
import { loadTemplates } from './templates.ts';
import { writeCharacter } from './write-character.ts';

const templates = loadTemplates(join(ROOT, 'templates'));

/** As the game would read it back. */
function made(name, content) {
  const folder = scratchFolder();
  const character = compose(readCardFile(written(folder, name, content)), 'guest', 41260, templates);
  writeCharacter(folder, character);
  return { ...character.madeFrom, sheet: loadSheet(folder), ...loadPersona(folder, 'guest') };
}

const FIELDS = {
  name: 'Zoë the Grey',
  description: '{{char}} is a wizard. She owes {{User}} a hat.\r\n<BOT> never forgets her debts.',
  personality: 'sarcastic',
  scenario: null,
  first_mes: '*She looks up.* "Oh good, {{user}}. More company."',
};
const V2 = {
  spec: 'chara_card_v2',
  data: { ...FIELDS, alternate_greetings: null, character_book: null, tags: 'x' },
};
const V3 = { spec: 'chara_card_v3', name: 'Old copy', data: FIELDS };

test.each([
  ['V1', 'zoe.json', JSON.stringify(FIELDS)],
  ['V1 saved on Windows', 'ZOE.JSON', `\uFEFF${JSON.stringify(FIELDS, null, 2).replaceAll('\n', '\r\n')}`],
  [
    'Pygmalion',
    'zoe.json',
    JSON.stringify({
      char_name: FIELDS.name,
      char_persona: FIELDS.description,
      personality: FIELDS.personality,
      char_greeting: FIELDS.first_mes,
    }),
  ],
  [
    'text-generation-webui',
    'zoe.yaml',
    stringify({
      name: FIELDS.name,
      context: FIELDS.description,
      personality: 'sarcastic',
      greeting: FIELDS.first_mes,
    }),
  ],
  [
    'Agnai',
    'zoe.json',
    JSON.stringify({
      name: FIELDS.name,
      persona: { kind: 'text', attributes: { text: [FIELDS.description] } },
      personality: 'sarcastic',
      greeting: FIELDS.first_mes,
    }),
  ],
  ['CHARX', 'zoe.charx', zipWith({ 'card.json': JSON.stringify(V3), 'assets/icon.png': 'x' })],
  ['V2', 'zoe.json', JSON.stringify(V2)],
  ['V3', 'zoe.json', JSON.stringify(V3)],
  ['V1 in an image', 'zoe.png', imageWith({ chara: FIELDS })],
  ['V3 in an image, beside an older copy', 'ZOE.PNG', imageWith({ chara: { name: 'Old copy' }, ccv3: V3 })],
])('%s makes the same character', (_kind, name, content) => {
  const { sheet, card, prompt, voice, ...chosen } = made(name, content);
  expect(chosen).toMatchObject({ class: 'wizard', temperament: 'wry' });
  expect(sheet).toMatchObject({
    name: 'Zoë',
    pronouns: 'she',
    abilities: templates.classes.find(({ id }) => id === 'wizard').abilities,
  });
  expect(card.name).toBe('Zoë the Grey');
  expect(card.description).not.toContain('hat.');
  expect(prompt).toContain('Zoë is a wizard. She owes {player} a hat. Zoë never forgets');
  expect(sheet.description).toBe('Zoë is a wizard.');
  expect(voice.hello[0]).toBe('Oh good, {name}. More company.');
});

test('a lorebook keeps the entries that could ever be told', () => {
  const entries = [
    {
      keys: ['/\\b(moon|luna|a+b*)\\b/i'],
      content: '@@depth 4\n{{char}} was born there.',
      insertion_order: 2,
      enabled: true,
      secondary_keys: ['unused'],
    },
    {
      keys: 'hat, cap',
      content: 'It is blue.',
      insertion_order: 1,
      selective: true,
      secondary_keys: ['lost'],
      case_sensitive: null,
    },
    { keys: [], content: 'Always.', constant: true, insertion_order: 3 },
    { keys: ['off'], content: 'Disabled.', enabled: false },
    { keys: null, content: 'No keys.' },
    null,
  ];
  expect(
    made('card.json', JSON.stringify({ data: { name: 'Zoë', nickname: 'Z', character_book: { entries } } }))
      .lore,
  ).toEqual([
    { keys: ['hat', 'cap'], also: ['lost'], text: 'It is blue.' },
    { keys: ['moon', 'luna'], text: 'Z was born there.', says: 'I was born there.' },
    { keys: [], always: true, text: 'Always.' },
  ]);
});

test('what a card says stays text', () => {
  const { sheet, prompt } = made(
    'card.json',
    JSON.stringify({ name: '\x1b[31m\x07{bob} [be] ../$&', description: '{{char}}\x1b[2J: [a' }),
  );
  expect(sheet.name).toBe('bob be ../$&');
  expect(prompt).toContain('bob be ../$&: [a');
});

test.each([
  ['card.png', imageWith({}), 'has no character card in it'],
  ['card.png', imageWith({ chara: FIELDS }).subarray(0, 60), 'not a whole PNG'],
  ['card.png', Buffer.alloc(21 * 2 ** 20), 'limit of 20 MB'],
  [
    'card.png',
    Buffer.concat([imageWith({}).subarray(0, 33), Buffer.from('7fffffff744558746162', 'hex')]),
    'not a whole PNG',
  ],
  ['card.charx', zipWith({ 'other.json': '{}' }), 'no card.json'],
  ['card.yaml', 'name: &a [*a]', /:1: the alias \*a is inside/],
  ['card.yaml', 'name:\u00a0Zoë\ncontext: x', /:1: a no-break space/],
  ['card.webp', 'RIFF', 'as PNG or JSON'],
  ['card.json', '[]', 'not a character card'],
  [
    'card.json',
    '{"character": {\n"name": "A",\n"levle": 3}}',
    /:3: character\.levle: .*Did you mean "level"/,
  ],
])('a bad %s is refused with the reason (%#)', (name, content, message) => {
  expect(() => made(name, content)).toThrow(message);
});

test('each temperament has a line for every situation, and is chosen by its name', () => {
  for (const { id, voice } of templates.temperaments) {
    expect(Object.keys(SITUATIONS).filter((situation) => !voice[situation]?.length)).toEqual([]);
    expect(compose({ name: 'A', personality: id }, 'a', 1, templates).madeFrom.temperament).toBe(id);
  }
});

test.each(templates.classes.map(({ id }) => id))(
  'a %s has a secret, and does something about their wants',
  (calling) => {
    const { sheet } = compose({ name: 'Guest', class: calling }, 'guest', 1, templates);
    for (const seed of seeds(howMany(1, 40))) {
      const night = openNight(withInvited(shippedSetup({ seed }), 'guest', () => sheet));
      playOut(night, 'player', BOTS.idle());
      const { people, chronicle } = night.world;
      expect(
        people.guest.beliefs.some(({ claim }) => claim.who === 'guest' && claim.secret?.sort === 'shame'),
      ).toBe(true);
      expect(chronicle.some(({ actor, intent }) => actor === 'guest' && intent.verb !== 'wait')).toBe(true);
    }
  },
);

test.each([
  ['She loves sardines and never forgives a door.', 'I love sardines and never forgive a door.'],
  ['Her owner keeps the shop where Ada was born.', 'My owner keeps the shop where I was born.'],
  ['{player} is fond of her, and she teaches {player} chess.', 'You are fond of me, and I teach you chess.'],
  ['refers to {player} as Boss', 'I refer to you as Boss.'],
  ["{player}'s assistant", 'I am your assistant.'],
  ['You were born under a bell.', 'I was born under a bell.'],
])('a card says "%s", and its character "%s"', (written, said) => {
  expect(inFirstPerson(written, { names: ['Ada'], pronouns: 'she' })).toBe(said);
});

test.each([
  [2, 'unless'],
  [1, 'unlessAll'],
  [3, 'alsoAll'],
  [0, 'also'],
])("secondary keys follow their tool's logic %i", (selectiveLogic, field) => {
  const inCard = {
    keys: ['river'],
    secondary_keys: ['winter'],
    selective: true,
    content: 'Wet.',
    extensions: { selectiveLogic },
  };
  const inFile = {
    key: ['river'],
    keysecondary: ['winter'],
    selective: true,
    content: 'Wet.',
    selectiveLogic,
  };
  for (const entry of [inCard, inFile])
    expect(lorebookOf({ entries: { 0: entry } }).lore).toEqual([
      { keys: ['river'], [field]: ['winter'], text: 'Wet.' },
    ]);
});

test('guests of one make share no entrance, line or secret', () => {
  const ids = ['ann', 'ben', 'cy', 'di', 'ed'];
  const made = ids.map((id) => compose({ name: capitalise(id) }, id, 1, templates));
  const setup = ids.reduce(
    (sofar, id, at) => withInvited(sofar, id, () => made[at].sheet),
    shippedSetup({ seed: 1 }),
  );
  const { world } = openNight(setup);
  const personas = made.map(({ persona }) => persona);
  const sentences = arrivalOf(setup, world.stage)
    .replace(/\{\w+\}|Ann|Ben|Cy|Di|Ed/g, '')
    .split('. ');
  const lines = personas.flatMap((each) => [
    ...new Set(Object.values(withOwnLines(each, personas).voice).flat()),
  ]);
  const secrets = ids.flatMap((id) => knownSecrets(world.people[id], id).map(({ secret }) => secret.text));
  for (const all of [sentences, lines, secrets]) {
    expect(all.length).toBeGreaterThanOrEqual(ids.length);
    expect(new Set(all).size).toBe(all.length);
  }
});
