import { cpSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { weekStage } from '../../src/cli/wiring/omen.ts';
import { PLAYER } from '../../src/engine/conditions.ts';
import { best } from '../../src/engine/ranking.ts';
import { foresee } from '../../src/match/forecast/play-offline.ts';
import { foreseeWeek } from '../../src/match/future/week-sight.ts';
import { Match } from '../../src/match/match.ts';
import { nightsIn } from '../../src/match/store/match-store.ts';
import { readMatch } from '../../src/match/store/read-match.ts';
import { SHIPPED } from '../../src/testing/context.ts';
import { nightOf, scratchFolder, seeds } from '../../src/testing/nights.ts';
import { Binary, environment } from '../../src/testing/processes.ts';
import { Terminal } from '../../src/testing/terminal.ts';
import { weekOf } from '../../src/testing/weeks.ts';
import { type Figure, median, timed } from './figures.ts';
import { megabytesOf } from './footprint.ts';
import { quit, shown } from './rigs.ts';

const STORIES = ['ferry', 'mystery', 'verse', 'wedding', 'card-game', 'fugitive', 'fire', 'week'];
const PARTS: Record<string, string> = { ferry: 'courier', verse: 'critic' };
const RUNS = 15;
const WINDOW = { columns: 120, rows: 40 };

async function visionFigure(): Promise<Figure> {
  const [spans, bare, stalls]: [number[], number[], number[]] = [[], [], []];
  const stage = weekStage(SHIPPED);
  for (const seed of seeds(24)) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    spans.push(await timed(() => foreseeWeek(weekOf(seed, 'seer'), stage)));
    delay.disable();
    stalls.push(delay.max / 1e6);
    const night = nightOf(seed, 'seer');
    bare.push(await timed(() => foresee(night, PLAYER)));
  }
  const [value, baseline, stall] = [median(spans), median(bare), median(stalls)];
  const besides = { text: `longest without a key, ${stall.toFixed(0)} ms`, holds: stall < value / 4 };
  return { name: "The week's vision", value, baseline, of: "one night's forecast", most: 10, besides };
}

async function opened(story: string): Promise<{ ms: number; megabytes: number }> {
  const started = performance.now();
  const terminal = new Terminal(
    [story, '--as', PARTS[story] ?? 'rogue', '--name', 'Ash', '--seed', '7'],
    WINDOW,
  );
  await shown(terminal, (screen) => /enter do|type anything/.test(screen));
  const ms = performance.now() - started;
  await sleep(500);
  const megabytes = megabytesOf(terminal.pty.pid);
  await quit(terminal);
  return { ms, megabytes };
}

/** For the story that is slowest to open, and the one that then holds most. */
async function openingFigures(): Promise<Figure[]> {
  const runs = new Map(
    ['gem-heist', ...STORIES].map((story) => [story, { ms: [] as number[], megabytes: [] as number[] }]),
  );
  for (const _ of seeds(RUNS))
    for (const [story, spans] of runs) {
      const { ms, megabytes } = await opened(story);
      spans.ms.push(ms);
      spans.megabytes.push(megabytes);
    }
  const of = (story: string, measure: 'ms' | 'megabytes'): number => median(runs.get(story)?.[measure] ?? []);
  const nights = STORIES.filter((story) => story !== 'week');
  const worst = (measure: 'ms' | 'megabytes', among: string[], name: string): Figure => {
    const story = best(among, (each) => of(each, measure)) as string;
    const unit = measure === 'megabytes' ? 'MB' : undefined;
    return {
      name: `${name} (\`${story}\`)`,
      value: of(story, measure),
      baseline: of('gem-heist', measure),
      of: 'the heist',
      most: 1.2,
      unit,
    };
  };
  return [
    worst('ms', nights, 'Slowest night to open'),
    worst('ms', ['week'], 'Opening, with the vision'),
    worst('megabytes', STORIES, 'Most memory on opening'),
  ];
}

interface Day {
  megabytes: number;
  turns: number[];
  /** The save as it then stood. */
  copy: string;
  loads: number[];
}

/** Idles through a whole week in one process, and measures the first and the last night after six rounds. */
async function lengthFigures(): Promise<Figure[]> {
  const env = environment();
  const game = new Binary(['week', '--json', '--as', 'guard', '--seed', '7'], env);
  const { save } = await game.record();
  const folder = nightsIn(env.TIPSY_GNOME_HOME as string).folderOf(save);
  const days = new Map<number, Day>();
  let turns: number[] = [];
  for (let isOver = false; !isOver; ) {
    const started = performance.now();
    const { week, round, phase, ending } = await game.record('wait');
    turns = round > 1 ? [...turns, performance.now() - started] : [];
    isOver = ending !== null;
    if (phase !== 'play' || round !== 7) continue;
    const copy = scratchFolder();
    cpSync(folder, copy, { recursive: true });
    days.set(week.day, { megabytes: megabytesOf(game.child.pid as number), turns, copy, loads: [] });
  }
  await game.end();
  const [first, last] = [1, 7].map((day) => days.get(day)) as [Day, Day];
  // By turns, so that both meet the same load on the machine.
  for (const _ of seeds(RUNS))
    for (const { copy, loads } of [first, last]) loads.push(await timed(() => Match.resume(readMatch(copy))));
  return [
    {
      name: "Sunday's memory",
      value: last.megabytes,
      baseline: first.megabytes,
      of: 'Monday',
      most: 1.2,
      unit: 'MB',
    },
    {
      name: "Sunday's round and save",
      value: median(last.turns),
      baseline: median(first.turns),
      of: 'Monday',
      most: 2,
    },
    {
      name: "Sunday's load",
      value: median(last.loads),
      baseline: median(first.loads),
      of: 'Monday',
      most: 2,
    },
  ];
}

export async function weekFigures(): Promise<Figure[]> {
  return [await visionFigure(), ...(await lengthFigures()), ...(await openingFigures())];
}
