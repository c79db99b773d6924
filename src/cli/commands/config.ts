import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Context } from '../context.ts';
import { oneOf, UsageError } from '../errors.ts';
import { settingNames, settingRows, shownValue } from '../settings/setting-rows.ts';
import { type Settings, settingCalled } from '../settings/settings.ts';
import { modelPlanOf, shadowNote } from '../wiring/model-plan.ts';

/** Reads a line without showing it, which also keeps it out of the shell's history. */
async function askForKey(context: Context, provider: string): Promise<string> {
  const terminal = context.io.stdin.isTTY === true;
  if (terminal) context.io.stderr.write(`Paste the ${provider} key (it will not show): `);
  const input = createInterface({
    input: context.io.stdin,
    output: new Writable({ write: (_text, _encoding, done) => done() }),
    terminal,
  });
  const [line = ''] = await Promise.race([once(input, 'line'), once(input, 'close')]);
  input.close();
  if (terminal) context.io.stderr.write('\n');
  return line;
}

function list(context: Context, settings: Settings): void {
  const rows = settingRows(settings).filter(({ name, value }) => value !== undefined || !name.includes('.'));
  for (const { name, value = '-', about } of rows)
    context.print(`${name.padEnd(15)} ${value.padEnd(11)} ${about}`);
  context.print(
    '\nChange one with "tipsy-gnome config set NAME VALUE". A character can have their own, as ID.model or ID.temperature.',
  );
}

function nameFrom(context: Context, typed: string | undefined): string {
  const names = settingNames(context.settings);
  const name = typed?.toLowerCase();
  if (name !== undefined && names.includes(name)) return name;
  // What was typed is not repeated, in case it is a key in the wrong place.
  const general = names.filter((each) => !each.includes('.')).join(', ');
  throw new UsageError(`Name one of the settings: ${general}; or a character's own, as ID.model.`);
}

export async function config(
  context: Context,
  action: string | undefined,
  typed?: string,
  value?: string,
): Promise<void> {
  const verb = oneOf('config action', action ?? 'get', ['get', 'set', 'unset', 'path']);
  const settings = context.settings;
  if (verb === 'path') return context.print(settings.path);
  if (verb === 'get' && typed === undefined) return list(context, settings);
  const name = nameFrom(context, typed);
  if (verb === 'get') return context.print(shownValue(settings, name) ?? '');

  const text =
    verb === 'set'
      ? (value ?? (name === 'key' ? await askForKey(context, settings.scope) : undefined))
      : undefined;
  if (verb === 'set' && text === undefined)
    throw new UsageError(`Give a value too: tipsy-gnome config set ${name} VALUE.`);
  settings.write(name, text);
  const scope = settingCalled(name).perProvider ? ` for ${settings.scope}` : '';
  const next =
    verb === 'set' && (scope || name === 'provider') ? ' "tipsy-gnome doctor" tests the model.' : '';
  context.print(`${name}${scope} is now ${shownValue(settings, name) ?? 'unset'}.${next}`);
  const note = name === 'key' && verb === 'set' && shadowNote(modelPlanOf(settings));
  if (note) context.print(note);
}
