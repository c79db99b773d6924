import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contextFor } from '../../testing/context.ts';
import { scratchFolder } from '../../testing/nights.ts';
import { filesIn } from '../../testing/processes.ts';

const settingsIn = (TIPSY_GNOME_HOME) => contextFor({ TIPSY_GNOME_HOME }).settings;

test.each([
  ['Zoë  \u2764\uFE0F', 'Zoë \u2764'],
  ['', undefined],
])('settings from the first release, with the name %j, open whole', (name, shown) => {
  const stored = { name, calling: 'seer', mode: 'scripted', endings: { 'gem-heist': ['framed', 'quiet'] } };
  const home = scratchFolder();
  writeFileSync(join(home, 'config.json'), JSON.stringify(stored));
  const settings = settingsIn(home);
  settings.write('motion', 'reduced');
  expect(settings.usual).toEqual({ name: shown, part: 'seer', mode: 'scripted' });
  expect(settings.endingsOf('gem-heist')).toEqual(['framed', 'quiet']);
});

test('reading the settings writes nothing, so a read-only home can still serve agents', () => {
  const parent = scratchFolder();
  writeFileSync(join(parent, 'file'), '');

  expect(settingsIn(join(parent, 'file', 'home')).get('cast')).toBeUndefined();
  expect(filesIn(parent)).toEqual({ file: '' });
});
