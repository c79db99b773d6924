import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../testing/nights.ts';
import { filesIn } from '../testing/processes.ts';
import { Settings } from './settings.ts';

afterEach(() => vi.unstubAllEnvs());

function emptyHome() {
  const home = scratchFolder();
  vi.stubEnv('TIPSY_GNOME_HOME', home);
  return home;
}

test.each([
  ['Zoë  \u2764\uFE0F', 'Zoë \u2764'],
  ['', undefined],
])('settings from the first release, with the name %j, open whole', (name, shown) => {
  const stored = { name, calling: 'seer', mode: 'scripted', endings: { 'gem-heist': ['framed', 'quiet'] } };
  writeFileSync(join(emptyHome(), 'config.json'), JSON.stringify(stored));
  const settings = new Settings();
  settings.write('motion', 'reduced');
  expect(settings.usual).toEqual({ name: shown, part: 'seer', mode: 'scripted' });
  expect(settings.endingsOf('gem-heist')).toEqual(['framed', 'quiet']);
});

test('reading the settings writes nothing, so a read-only home can still serve agents', () => {
  const parent = emptyHome();
  writeFileSync(join(parent, 'file'), '');
  vi.stubEnv('TIPSY_GNOME_HOME', join(parent, 'file', 'home'));
  expect(new Settings().get('cast')).toBeUndefined();
  expect(filesIn(parent)).toEqual({ file: '' });
});
