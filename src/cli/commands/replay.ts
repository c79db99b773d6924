import type { Id } from '../../engine/id.ts';
import type { Stage } from '../../engine/stage.ts';
import type { World } from '../../engine/world.ts';
import { escapeMarkdown, markdownLine, plainLine } from '../../language/typeset.ts';
import { checkpointsOf } from '../../match/checkpoints.ts';
import type { Entry } from '../../match/format.ts';
import { messagesTo, standingEntries } from '../../match/history.ts';
import { transcriptOf } from '../../match/report.ts';
import { readChapters } from '../../match/store/chapters.ts';
import { type Listing, type MatchStore, nightsIn } from '../../match/store/match-store.ts';
import { closingLines } from '../../stories/finale.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';

const MOST_LISTED = 10;

function describe({ id, summary }: Listing): string {
  return `${id}  ${summary ? `${summary.title}: ${summary.who}, ${summary.state === 'over' ? 'finished' : `at ${summary.clock}`}` : 'cannot be read'}`;
}

/** Any part of a save's id names it, if no other has that part. */
function saveCalled(store: MatchStore, name: string | undefined): string {
  const [latest] = store.list();
  if (!latest) throw new Error('No night has been saved yet. Play one first.');
  if (name === undefined) return latest.id;
  const all = [...store.list()];
  const [found, ...others] = all.filter(({ id }) => id.includes(name.toLowerCase()));
  if (found && others.length === 0) return found.id;
  const choices = (found ? [found, ...others] : all).slice(0, MOST_LISTED).map(describe);
  throw new UsageError(
    [`${found ? 'More than one' : 'No'} save is called "${name}". The latest are:`, ...choices].join('\n'),
  );
}

function personCalled(cast: Stage['cast'], name: string): Id {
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

function* textOf(history: Entry[], { stage, seed }: World, eyes: Id, markdown: boolean): Generator<string> {
  const title = `${stage.title}, through the eyes of ${stage.cast[eyes]?.name} (seed ${seed})`;
  yield markdown ? `# ${escapeMarkdown(title)}\n` : title;
  let shownClock: string | undefined;
  for (const entry of history) {
    const { clock } = entry;
    const lines = messagesTo(eyes, entry).flatMap((message) => [
      ...transcriptOf(message, eyes),
      ...(message.finale ? closingLines(message.finale) : []),
    ]);
    if (lines.length > 0 && clock !== shownClock) {
      yield markdown ? `## ${escapeMarkdown(clock)}\n` : `\n[${clock}]`;
      shownClock = clock;
    }
    for (const line of lines) yield (markdown ? markdownLine : plainLine)(line, stage, eyes);
  }
}

export function replay(
  context: Context,
  name: string | undefined,
  flags: { as?: string; markdown?: boolean },
): void {
  const store = nightsIn(context.home);
  const chapters = readChapters(store.folderOf(saveCalled(store, name))).map(({ entries, head }) => {
    const history = standingEntries(entries);
    return { history, week: head.content.setup.week, ...checkpointsOf(history).restore() };
  });
  const cast = Object.assign({}, ...chapters.map(({ world }) => world.stage.cast));
  const [usual = ''] = chapters.flatMap(({ players, world }) => [
    ...Object.keys(players),
    ...Object.keys(world.people),
  ]);
  const eyes = flags.as === undefined ? usual : personCalled(cast, flags.as);
  const texts = chapters
    .filter(({ world }) => eyes in world.people)
    .map(({ history, world, week }) =>
      [...textOf(history, { ...world, seed: week?.seed ?? world.seed }, eyes, flags.markdown === true)]
        .join('\n')
        .trimEnd(),
    );
  context.print(texts.join('\n\n'));
}
