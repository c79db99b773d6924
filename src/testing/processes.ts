import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../cli/installation.ts';
import { scratchFolder } from './nights.ts';

export const BIN: string = join(ROOT, 'bin', 'tipsy-gnome.js');

export type Environment = Record<string, string | undefined>;

/** A bare environment with a home of its own. */
export function environment(extra: Environment = {}): Environment {
  return { PATH: process.env.PATH, LANG: 'C.UTF-8', TIPSY_GNOME_HOME: scratchFolder(), ...extra };
}

export async function eventually<Value>(
  look: () => Value | undefined | false,
  what: () => string,
): Promise<Value> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(10)) {
    const value = look();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what()}`);
}

function processTable(): { pid: number; parent: number; state: string }[] {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' }).trim().split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/))
    .map(([pid, parent, state = '']) => ({ pid: Number(pid), parent: Number(parent), state }));
}

export function childrenOf(pid: number): number[] {
  return processTable().flatMap((row) => (row.parent === pid ? row.pid : []));
}

/** As `ps` gives it. Undefined when there is no such process. */
export function stateOf(pid: number): string | undefined {
  return processTable().find((row) => row.pid === pid)?.state;
}

export function isRunning(pid: number): boolean {
  return stateOf(pid)?.startsWith('Z') === false;
}

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The real binary, on pipes. */
export class Game {
  readonly child: ChildProcessWithoutNullStreams;
  readonly finished: Promise<Finished>;
  private readonly lines: AsyncIterator<string>;

  constructor(
    args: string[],
    readonly env: Environment = environment(),
    cwd: string = scratchFolder(),
  ) {
    this.child = spawn(process.execPath, [BIN, ...args], { env, cwd });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      this.child[name].setEncoding('utf8').on('data', (text: string) => {
        output[name] += text;
      });
    }
    this.child.stdin.on('error', () => {});
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    this.finished = once(this.child, 'close').then(([code]) => ({ code, ...output }));
  }

  async line(): Promise<string> {
    return (await this.lines.next()).value;
  }

  /** Sends a command, if one is given, and reads the next `--json` record. */
  // biome-ignore lint/suspicious/noExplicitAny: a record is whatever JSON the program printed
  async record(command?: string): Promise<any> {
    if (command !== undefined) this.child.stdin.write(`${command}\n`);
    return JSON.parse(await this.line());
  }

  end(input = ''): Promise<Finished> {
    this.child.stdin.end(input);
    return this.finished;
  }
}

// biome-ignore lint/suspicious/noExplicitAny: a record is whatever JSON the program printed
export function recordsIn({ stdout }: Finished): any[] {
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The text of every file in a folder, by its path within it. */
export function filesIn(folder = ''): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

export interface ServedAgents {
  game: Game;
  urls: Record<string, string>;
}

/** `tipsy-gnome agents`, once it is listening. */
export async function servedAgents(ids: string[], env?: Environment): Promise<ServedAgents> {
  const game = new Game(['agents', ...ids], env);
  const urls: Record<string, string> = {};
  for (const _ of ids) {
    const [id = '', url = ''] = (await game.line()).split(/\s+/);
    urls[id] = url;
  }
  return { game, urls };
}

/** The text of a record's lines, with who spoke each. */
export function toldIn(...records: { lines: { speaker?: string; text: string }[] }[]): string {
  return records
    .flatMap(({ lines }) => lines.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text)))
    .join('\n');
}
