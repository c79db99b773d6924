import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { loadPersona, loadSheet } from '../content/characters.ts';
import { readMcpConfig } from '../content/mcp-config.ts';
import { readCard } from '../protocols/a2a/read-card.ts';
import { environment, Game, recordsIn, toldIn } from '../testing/processes.ts';

// The cards and configurations name real hosts and programs, so they are only parsed.

const SAMPLES = join(ROOT, '..', 'shared', 'samples');
const jsonIn = (folder) => readdirSync(join(SAMPLES, folder)).filter((name) => name.endsWith('.json'));
const parsed = (...path) => JSON.parse(readFileSync(join(SAMPLES, ...path), 'utf8'));

const REFUSALS = {
  'a2abench.json': /speaks A2A 0\.1/,
  'wza-0.1.json': /speaks A2A 0\.1/,
  'anybrowse.json': /takes application\/json, and no text/,
  'cliff-the-surveyor.json': /reached by "REST"/,
  'gloria.json': /reached by "REST"/,
};

test.each(jsonIn('agent-cards'))(
  'the agent card %s is read, and can be called or is refused with the reason',
  (name) => {
    const card = parsed('agent-cards', name);
    const read = readCard(card);
    expect(read.name).toBe(card.name);
    expect(read.description.slice(0, 60)).toBe(card.description.slice(0, 60));
    expect(read.skills.map((skill) => skill.name)).toEqual(card.skills.map((skill) => skill.name));
    if (name in REFUSALS) expect(read.refusal).toMatch(REFUSALS[name]);
    else expect(read.endpoint).toMatchObject({ url: card.url, binding: 'JSONRPC', version: '0.3' });
  },
);

test.each(jsonIn('mcp-configs'))('the configuration %s parses unchanged', (name) => {
  const entries = Object.entries(parsed('mcp-configs', name).mcpServers).map(([server, entry]) => ({
    name: server,
    ...entry,
  }));
  expect(readMcpConfig(join(SAMPLES, 'mcp-configs', name))).toEqual(entries);
});

test('the character cards become guests who talk and see a night out', async () => {
  const env = environment();
  const cards = {
    pipwick: ['generate', 'gnome_bard.json'],
    gloria: ['import', 'gloria-v2.png'],
    'coding-sensei': ['import', 'coding-sensei-v2.png'],
  };
  const ids = Object.keys(cards);
  for (const [command, name] of Object.values(cards))
    expect(
      await new Game(['character', command, join(SAMPLES, 'character-cards', name), '--force'], env).end(),
    ).toMatchObject({ code: 0, stderr: '' });
  const folderOf = (id) => join(env.TIPSY_GNOME_HOME, 'characters', id);
  const { character } = parsed('character-cards', 'gnome_bard.json');
  expect(loadSheet(folderOf('pipwick'))).toMatchObject({
    level: 6,
    proficient: character.skills,
    abilities: { STR: 8, CHA: 18 },
    entrance: `${character.initial_action}.`,
  });
  expect(loadPersona(folderOf('pipwick'), 'pipwick').card).toMatchObject({
    name: character.name,
    port: 41249,
    skills: character.skills_list,
  });
  expect(ids.map((id) => loadSheet(folderOf(id)).name)).toEqual(['Pipwick', 'Gloria', 'Coding Sensei']);
  for (const id of ids) expect(loadPersona(folderOf(id), id).prompt).not.toContain('{{');

  const questions = {
    pipwick: {
      'who are you?': 'gnome',
      'what do you do for a living?': 'bard',
      'what are you good at?': 'music',
    },
    gloria: {
      'what do you do?': 'assistant',
      'what did you do before this?': 'detective',
      'what are you wearing?': 'blazer',
    },
    'coding-sensei': {
      'who are you?': 'coding',
      'what do you do?': 'assist',
      'what can you do?': 'coding',
    },
  };
  for (const [id, asked] of Object.entries(questions)) {
    const lines = Object.keys(asked).map((question) => `${id}, ${question}\n`);
    const [, ...turns] = recordsIn(
      await new Game(['--json', '--seed', '1', '--with', id], env).end(lines.join('')),
    );
    expect(turns.map((turn) => toldIn(turn))).toEqual(
      Object.values(asked).map((word) => expect.stringMatching(`${id}: .*${word}`)),
    );
  }

  const greetings = ids.map((id) => `say hello to ${id}\n`).join('');
  const records = recordsIn(
    await new Game(['--json', '--seed', '1', ...ids.flatMap((id) => ['--with', id])], env).end(
      greetings + 'wait\n'.repeat(27),
    ),
  );
  for (const [at, id] of ids.entries()) expect(toldIn(records[at + 1])).toContain(`${id}: `);
  expect(records.at(-1).ending).not.toBeNull();
});
