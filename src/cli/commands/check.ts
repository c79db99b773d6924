import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isCharacterFile, loadPersona, loadSheet } from '../../content/characters.ts';
import { readAll } from '../../content/content-error.ts';
import { readCardFile } from '../../content/making/card-file.ts';
import { isFolder } from '../../content/read-file.ts';
import type { Vocabulary } from '../../content/references.ts';
import { vocabularyOf } from '../../content/scenario-review.ts';
import { NARRATOR } from '../../engine/events.ts';
import { clean } from '../../language/clean.ts';
import type { Context } from '../context.ts';
import { catalogueOf, readable } from '../wiring/catalogue.ts';
import { shippedCards } from './make-character.ts';

/** Everything that any scenario has, since a guest may be invited to any. */
function wholeVocabulary(context: Context): Vocabulary {
  const { library, personaIds, scenario } = catalogueOf(context);
  const each = readable([...library.scenarios.keys()], scenario).map((story) =>
    vocabularyOf(story, story.setting),
  );
  const all = (sort: keyof Vocabulary): string[] => [
    ...new Set(each.flatMap((vocabulary) => vocabulary[sort])),
  ];
  return {
    person: [...new Set([...all('person'), ...personaIds()])],
    item: all('item'),
    place: all('place'),
    mark: all('mark'),
    action: all('action'),
    fact: all('fact'),
    part: [],
  };
}

/** `target` is a character's id, their folder or any file in it, or a card. */
export function checkCharacter(context: Context, target: string): void {
  const { folderOf } = catalogueOf(context);
  const path =
    existsSync(context.path(target)) || /[./\\]/.test(target)
      ? context.path(target)
      : (shippedCards().get(target) ?? folderOf(target));
  if (isFolder(path) || isCharacterFile(path)) checkFolder(context, isFolder(path) ? path : dirname(path));
  else checkCard(context, path);
}

function checkCard(context: Context, path: string): void {
  const read = readCardFile(path);
  context.print(
    clean(
      `${path} is a sound ${'name' in read ? `card, for ${read.name}` : `lorebook, with ${read.lore.length} entries`}.`,
    ),
  );
}

function checkFolder(context: Context, folder: string): void {
  const id = basename(folder).toLowerCase();
  const [{ card, voice }] = readAll(
    () => loadPersona(folder, id),
    () => id === NARRATOR || loadSheet(folder, wholeVocabulary(context)),
  );
  context.print(clean(`${card.name} is sound, with ${Object.values(voice).flat().length} lines to say.`));
}
