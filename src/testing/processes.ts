import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../cli/context.ts';
import { BIN } from '../cli/installation.ts';
import { main } from '../cli/main.ts';
import { FakeProcess } from './context.ts';
import { scratchFolder } from './nights.ts';

export { BIN };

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

/** A run of the program on pipes, wherever it is running. */
abstract class Piped {
  readonly finished: Promise<Finished>;
  private readonly lines: AsyncIterator<string>;

  constructor(
    readonly env: Environment,
    private readonly pipes: { stdin: Writable; stdout: Readable; stderr: Readable },
    exited: Promise<number | null>,
  ) {
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      pipes[name].setEncoding('utf8').on('data', (text: string) => {
        output[name] += text;
      });
    }
    pipes.stdin.on('error', () => {});
    this.lines = createInterface({ input: pipes.stdout })[Symbol.asyncIterator]();
    this.finished = exited.then((code) => ({ code, ...output }));
  }

  abstract kill(signal?: NodeJS.Signals): void;

  type(text: string): void {
    this.pipes.stdin.write(text);
  }

  async line(): Promise<string> {
    return (await this.lines.next()).value;
  }

  /** Sends a command, if one is given, and reads the next `--json` record. */
  // biome-ignore lint/suspicious/noExplicitAny: a record is whatever JSON the program printed
  async record(command?: string): Promise<any> {
    if (command !== undefined) this.type(`${command}\n`);
    return JSON.parse(await this.line());
  }

  end(input = ''): Promise<Finished> {
    this.pipes.stdin.end(input);
    return this.finished;
  }
}

/** The whole program, with its real sockets and MCP child, in the test's own process. */
export class Game extends Piped {
  private readonly process: FakeProcess;

  constructor(args: string[], env: Environment = environment(), cwd: string = scratchFolder()) {
    const io = new FakeProcess(cwd);
    const exited = main(args, env, io).then(async (code) => {
      await Promise.all([io.stdout, io.stderr].map((stream) => once(stream.end(), 'end')));
      return code;
    });
    super(env, io, exited);
    this.process = io;
  }

  kill(signal: NodeJS.Signals = 'SIGTERM'): void {
    this.process.emit(signal);
  }
}

/** The built program in a process of its own, for a test that kills it or looks at it from outside. */
export class Binary extends Piped {
  readonly child: ChildProcessWithoutNullStreams;

  /** `limits` are arguments for `ulimit`. */
  constructor(
    args: string[],
    env: Environment = environment(),
    cwd: string = scratchFolder(),
    limits?: string,
  ) {
    const command = [process.execPath, BIN, ...args];
    const child = limits
      ? spawn('sh', ['-c', `ulimit ${limits}; exec "$@"`, 'sh', ...command], { env, cwd })
      : spawn(process.execPath, command.slice(1), { env, cwd });
    super(
      env,
      child,
      once(child, 'close').then(([code]) => code),
    );
    this.child = child;
  }

  kill(signal?: NodeJS.Signals): void {
    this.child.kill(signal);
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
