import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Document, visit } from 'yaml';
import type { Lore } from '../../stories/character.ts';
import { ContentError } from '../content-error.ts';
import { MOST_BYTES } from '../read-file.ts';
import type { Character } from './compose.ts';
import { writeFiles } from './write-files.ts';

/** Laid out as a person would write it, and marked so that an editor finds its schema. */
function yamlOf(name: string, data: object): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  const isBrief = (node: { toJSON(): unknown }): boolean => JSON.stringify(node).length < 90;
  visit(document, {
    Collection(_key, node) {
      node.flow = name !== 'voice' && node !== document.contents && isBrief(node);
    },
  });
  return `# yaml-language-server: $schema=../../schemas/${name}.json\n${document.toString({ lineWidth: 0, flowCollectionPadding: false })}`;
}

export function loreFile(lore: Lore): Record<string, string> {
  return withinLimit({ 'lore.yaml': yamlOf('lore', { entries: lore }) });
}

/** Writes a character's files, over any that are there. Other files in the folder are left alone. */
export function writeCharacter(folder: string, { sheet, persona }: Character): void {
  const { card, voice, prompt, lore, life } = persona;
  writeFiles(
    folder,
    withinLimit({
      'sheet.yaml': yamlOf('sheet', { format: 1, ...sheet }),
      'card.yaml': yamlOf('card', card),
      'voice.yaml': yamlOf('voice', voice),
      'persona.md': `${prompt.trim()}\n`,
      ...(life && { 'life.yaml': yamlOf('life', life) }),
      ...(lore && loreFile(lore)),
    }),
  );
  if (!lore) rmSync(join(folder, 'lore.yaml'), { force: true });
  if (!life) rmSync(join(folder, 'life.yaml'), { force: true });
}

function withinLimit(files: Record<string, string>): Record<string, string> {
  for (const [name, text] of Object.entries(files))
    if (Buffer.byteLength(text) > MOST_BYTES)
      throw new ContentError(
        `This card's ${name} would be larger than the limit of 1 MB. Shorten it, and export it again.`,
      );
  return files;
}
