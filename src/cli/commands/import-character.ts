import { readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { isCharacterFile, loadPersona, loadSheet } from '../../content/characters.ts';
import { ContentError, readAll } from '../../content/content-error.ts';
import { spokenLore } from '../../content/making/card-life.ts';
import { speakerOf } from '../../content/making/compose.ts';
import { loreFile } from '../../content/making/write-character.ts';
import { replaceFolder, writeFiles } from '../../content/making/write-files.ts';
import { filesIn, isFolder, YAML_NAME } from '../../content/read-file.ts';
import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { listOf } from '../../language/template.ts';
import type { Context } from '../context.ts';
import { ROOT } from '../installation.ts';
import { catalogueOf } from '../wiring/catalogue.ts';
import type { MakeFlags } from './make-character.ts';
import { cardAt, folderFor, idFor, makeFromCard, packFolder, savingCharacter } from './make-character.ts';

interface ImportFlags extends MakeFlags {
  into?: Id;
}

function filesOf(folder: string): Record<string, Buffer> {
  const files = [...filesIn(folder, /^(.+)$/)].filter(([name]) => isCharacterFile(name));
  return Object.fromEntries(
    files.map(([name, path]) => [name.replace(/\.yml$/, '.yaml'), readFileSync(path)]),
  );
}

function importFolder(context: Context, from: string, flags: MakeFlags): void {
  const id = idFor(context, { id: flags.id, name: basename(from) });
  const [{ card }] = readAll(
    () => loadPersona(from, id),
    () => loadSheet(from),
  );
  const folder = folderFor(context, id, flags);
  savingCharacter(id, () => replaceFolder(folder, filesOf(from)));
  context.print(`Copied ${card.name} to\n  ${folder}\nTo a night:   tipsy-gnome --with ${id}`);
}

/** A character is first copied into the pack that is named. A shipped one is otherwise copied to the home, since nothing is written into the package. */
function attachLore(context: Context, source: string, typed: Id, { pack }: MakeFlags): void {
  const { lore: brought = [], leftOut = [] } = cardAt(context, source);
  if (brought.length === 0)
    throw new ContentError(
      `${source}: it has no lore entry that could ever be told${leftOut.length > 0 ? `: only ${listOf(leftOut)}` : ''}.`,
    );
  const { folderOf, persona, sheet } = catalogueOf(context).charactersIn({
    pack: pack && packFolder(context, pack),
  });
  const from = folderOf(typed);
  const id = basename(from).toLowerCase();
  const { card, lore: had = [] } = persona(id);
  const { name, pronouns } = id === NARRATOR ? { name: card.name, pronouns: 'they' as const } : sheet(id);
  const added = spokenLore(brought, speakerOf(card.name, name, pronouns), name).filter((entry) =>
    had.every(({ text }) => text !== entry.text),
  );
  const isShipped = from.startsWith(join(ROOT, 'characters', sep));
  const owner = pack ? context.path(pack) : isShipped && context.home;
  const isCopied = owner !== false && dirname(from) !== join(owner, 'characters');
  const folder = isCopied ? join(owner, 'characters', id) : from;
  const lore = loreFile([...had, ...added]);
  const existing = filesIn(from, YAML_NAME).get('lore');
  savingCharacter(id, () =>
    writeFiles(
      folder,
      isCopied
        ? { ...filesOf(from), ...lore }
        : { [basename(existing ?? 'lore.yaml')]: lore['lore.yaml'] as string },
    ),
  );
  const notes = [
    `${card.name} has ${added.length} more lore ${added.length === 1 ? 'entry' : 'entries'}, and ${had.length + added.length} in all, in`,
    `  ${folder}`,
    isCopied && 'That is a copy of them. Delete it to have the first one back.',
    leftOut.length > 0 && `Left out: ${listOf(leftOut)}.`,
  ];
  context.print(notes.filter(Boolean).join('\n'));
}

export function importCharacter(context: Context, source: string, { into, ...flags }: ImportFlags): void {
  if (into) attachLore(context, source, into, flags);
  else if (isFolder(context.path(source))) importFolder(context, context.path(source), flags);
  else makeFromCard(context, source, flags);
}
