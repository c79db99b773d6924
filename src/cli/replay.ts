import type { Id } from '../engine/id.ts';
import type { Stage } from '../engine/stage.ts';
import { escapeMarkdown, markdownLine, plainLine } from '../language/typeset.ts';
import type { Save } from '../saves/format.ts';
import { readSave } from '../saves/read-save.ts';
import { type Listing, Shelf } from '../saves/shelf.ts';
import { UsageError } from './errors.ts';
import { Settings } from './settings.ts';

const MOST_LISTED = 10;

function describe({ id, summary }: Listing): string {
  return `${id}  ${summary ? `${summary.title}: ${summary.who}, ${summary.state === 'over' ? 'finished' : `at ${summary.clock}`}` : 'cannot be read'}`;
}

/** Any part of a save's id names it, if no other has that part. */
function saveCalled(shelf: Shelf, name: string | undefined): string {
  const [latest] = shelf.list();
  if (!latest) throw new Error('No night has been saved yet. Play one first.');
  if (name === undefined) return latest.id;
  const all = [...shelf.list()];
  const [found, ...others] = all.filter(({ id }) => id.includes(name.toLowerCase()));
  if (found && others.length === 0) return found.id;
  const choices = (found ? [found, ...others] : all).slice(0, MOST_LISTED).map(describe);
  throw new UsageError(
    [`${found ? 'More than one' : 'No'} save is called "${name}". The latest are:`, ...choices].join('\n'),
  );
}

function personCalled({ cast }: Stage, name: string): Id {
  const wanted = name.toLowerCase().normalize();
  const figures = Object.values(cast);
  const figure =
    figures.find(({ id }) => id === wanted) ?? figures.find((each) => each.name.toLowerCase() === wanted);
  if (!figure)
    throw new UsageError(
      `Nobody in that night is called "${name}". Choose from: ${Object.keys(cast).join(', ')}.`,
    );
  return figure.id;
}

function* textOf({ entries, snapshot, content }: Save, eyes: Id, markdown: boolean): Generator<string> {
  const { stage } = snapshot.world;
  const title = `${stage.title}, through the eyes of ${stage.cast[eyes]?.name} (seed ${content.billing.seed})`;
  yield markdown ? `# ${escapeMarkdown(title)}\n` : title;
  let shownClock: string | undefined;
  for (const { clock, told } of entries) {
    const lines = told[eyes] ?? [];
    if (lines.length > 0 && clock !== shownClock) {
      yield markdown ? `## ${escapeMarkdown(clock)}\n` : `\n[${clock}]`;
      shownClock = clock;
    }
    for (const line of lines) yield (markdown ? markdownLine : plainLine)(line, stage, eyes);
  }
}

export function replay(name: string | undefined, flags: { as?: string; markdown?: boolean }): void {
  const shelf = new Shelf(new Settings().home);
  const save = readSave(shelf.folderOf(saveCalled(shelf, name)));
  const [player = ''] = Object.keys(save.content.billing.players);
  const eyes = flags.as === undefined ? player : personCalled(save.snapshot.world.stage, flags.as);
  console.log([...textOf(save, eyes, flags.markdown === true)].join('\n').trimEnd());
}
