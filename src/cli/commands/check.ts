import { existsSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { loadPersona, loadSheet } from '../../content/characters.ts';
import { ContentError, readAll } from '../../content/content-error.ts';
import { readCardFile } from '../../content/making/card-file.ts';
import type { Vocabulary } from '../../content/references.ts';
import { vocabularyOf } from '../../content/scenario-review.ts';
import { NARRATOR } from '../../engine/events.ts';
import { personOf } from '../../engine/world.ts';
import { clean } from '../../language/clean.ts';
import { listOf } from '../../language/template.ts';
import { BOTS } from '../../match/forecast/bots.ts';
import { playBotMove } from '../../match/forecast/simulate.ts';
import type { Night } from '../../stories/night.ts';
import { prizeIn, treasuresIn } from '../../stories/prize.ts';
import { playableParts } from '../../stories/scenario.ts';
import { NO_CHOICE } from '../../stories/script.ts';
import type { Context } from '../context.ts';
import { notATrial, setupFor } from '../wiring/booking.ts';
import { catalogueOf, readable } from '../wiring/catalogue.ts';
import { offlineOpener } from '../wiring/sayings.ts';
import { shippedCards } from './make-character.ts';

const REHEARSALS = 10;
const CHARACTER_FILE = /^((sheet|card|voice|lore)\.ya?ml|persona\.md)$/i;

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
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder && !CHARACTER_FILE.test(basename(path)))
    context.print(clean(`${path} is a sound card, for ${readCardFile(path).name}.`));
  else checkFolder(context, isFolder ? path : dirname(path));
}

function checkFolder(context: Context, folder: string): void {
  const id = basename(folder).toLowerCase();
  const [{ card, voice }] = readAll(
    () => loadPersona(folder, id),
    () => id === NARRATOR || loadSheet(folder, wholeVocabulary(context)),
  );
  context.print(clean(`${card.name} is sound, with ${Object.values(voice).flat().length} lines to say.`));
}

/** Plays a night at random, and says how it ended and at which steps none of the choices was possible. */
function tryOut(night: Night): { ending: string; deadEnds: number[] } {
  const { world, setup } = night;
  const [player = ''] = Object.keys(setup.players);
  const bot = BOTS.random();
  const deadEnds: number[] = [];
  while (!world.verdicts) {
    const { choices, gone } = personOf(world, player);
    if (choices?.[0]?.label === NO_CHOICE && !gone) deadEnds.push(world.round);
    playBotMove(night, player, bot);
  }
  return { ending: world.verdicts[player]?.id ?? '', deadEnds };
}

/** What reading cannot show, a few nights in each part will. */
export async function checkScenario(context: Context, target: string): Promise<void> {
  const { scenarioFile, scenario, sheet, persona } = catalogueOf(context);
  const story = notATrial(scenario(target));
  const parts = playableParts(story);
  readAll(...Object.keys(story.cast).flatMap((id) => [() => sheet(id), () => persona(id)]));
  const open = await offlineOpener(setupFor(context, { scenario: target }));
  const rehearsals = parts.flatMap((part) => {
    try {
      return Array.from({ length: REHEARSALS }, (_, seed) =>
        tryOut(open(setupFor(context, { scenario: target, part, seed }))),
      );
    } catch (error) {
      throw new ContentError(
        `${scenarioFile(target)}: a rehearsal as ${part} broke off. ${(error as Error).message} An effect can name "player" only if every part is a calling.`,
      );
    }
  });
  const stuck = [...new Set(rehearsals.flatMap(({ deadEnds }) => deadEnds))].map(
    (round) =>
      `${scenarioFile(target)}: in step ${round}, "${story.steps?.[round - 1]?.title}", a rehearsal had no choice that the rules allow. Add one that always is, such as wait.`,
  );
  if (stuck.length > 0) throw new ContentError(stuck.join('\n'));
  const treasures = treasuresIn(story);
  if (treasures.length > 1 && !story.setting.prize)
    context.warn(
      `Of the treasures ${listOf(treasures)}, ${prizeIn(setupFor(context, { scenario: target }))} is taken for the prize. Write "prize:" to say which is meant.`,
    );
  const unreached = story.endings
    .map(({ id }) => id)
    .filter((id) => !rehearsals.some(({ ending }) => ending === id));
  const reached = unreached.length > 0 ? `never ended in ${listOf(unreached)}` : 'reached every ending';
  context.print(
    `${story.title} is sound. Played at random, ${REHEARSALS} nights each as ${listOf(parts)} ${reached}.`,
  );
}
