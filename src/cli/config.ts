import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { oneOf, UsageError } from './errors.ts';
import { settingNames, settingRows, shownValue } from './setting-rows.ts';
import { Settings, settingCalled } from './settings.ts';

/** Reads a line without showing it, which also keeps it out of the shell's history. */
async function askForKey(provider: string): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  if (terminal) process.stderr.write(`Paste the ${provider} key (it will not show): `);
  const input = createInterface({
    input: process.stdin,
    output: new Writable({ write: (_text, _encoding, done) => done() }),
    terminal,
  });
  const [line = ''] = await Promise.race([once(input, 'line'), once(input, 'close')]);
  input.close();
  if (terminal) process.stderr.write('\n');
  return line;
}

function list(settings: Settings): void {
  const rows = settingRows(settings).filter(({ name, value }) => value !== undefined || !name.includes('.'));
  for (const { name, value = '-', about } of rows)
    console.log(`${name.padEnd(15)} ${value.padEnd(11)} ${about}`);
  console.log(
    '\nChange one with "tipsy-gnome config set NAME VALUE". A character can have their own, as bob.model or bob.temperature.',
  );
}

function nameFrom(typed: string | undefined): string {
  const names = settingNames();
  const name = typed?.toLowerCase();
  if (name !== undefined && names.includes(name)) return name;
  // What was typed is not repeated, in case it is a key in the wrong place.
  const general = names.filter((each) => !each.includes('.')).join(', ');
  throw new UsageError(`Name one of the settings: ${general}; or a character's own, such as bob.model.`);
}

export async function config(action: string | undefined, typed?: string, value?: string): Promise<void> {
  const verb = oneOf('config action', action ?? 'get', ['get', 'set', 'unset', 'path']);
  const settings = new Settings();
  if (verb === 'path') return console.log(settings.path);
  if (verb === 'get' && typed === undefined) return list(settings);
  const name = nameFrom(typed);
  if (verb === 'get') return console.log(shownValue(settings, name) ?? '');

  const text =
    verb === 'set' ? (value ?? (name === 'key' ? await askForKey(settings.scope) : undefined)) : undefined;
  if (verb === 'set' && text === undefined)
    throw new UsageError(`Give a value too: tipsy-gnome config set ${name} VALUE.`);
  settings.write(name, text);
  const scope = settingCalled(name).perProvider ? ` for ${settings.scope}` : '';
  const next =
    verb === 'set' && (scope || name === 'provider') ? ' "tipsy-gnome doctor" tests the model.' : '';
  console.log(`${name}${scope} is now ${shownValue(settings, name) ?? 'unset'}.${next}`);
}
