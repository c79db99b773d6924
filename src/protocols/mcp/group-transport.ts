import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { getDefaultEnvironment } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ReadBuffer, serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import spawn from 'cross-spawn';
import { onExit } from 'signal-exit';

/** How long a server has to go of its own accord, and then again once it has been told to. */
const GRACE_MS = 700;
const IS_WINDOWS = process.platform === 'win32';

/** How a server is started. */
export interface Program {
  name: string;
  command: string;
  args: string[];
  /** Added to the few harmless variables that every child is given. */
  env?: Record<string, string>;
  cwd?: string;
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, signal);
  } catch {
    // They have all gone already.
  }
}

/** MCP over a child's stdio. The SDK's own transport stops only the child, which behind `npx` or a shell is not the server. */
export class GroupTransport implements Transport {
  onclose?: Transport['onclose'];
  onerror?: Transport['onerror'];
  onmessage?: Transport['onmessage'];
  readonly stderr = new PassThrough();
  private child?: ChildProcess;
  private closed: Promise<unknown> = Promise.resolve();

  constructor(private readonly program: Program) {}

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.program;
    const child = spawn(command, args, {
      cwd,
      env: { ...getDefaultEnvironment(), ...env },
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    const forget = onExit(() => signalGroup(child, 'SIGKILL'));
    const buffer = new ReadBuffer();
    this.child = child;
    this.closed = new Promise((settle) => child.on('close', settle)).then(() => {
      forget();
      this.child = undefined;
      this.onclose?.();
    });
    for (const source of [child, child.stdin, child.stdout])
      source?.on('error', (error: Error) => this.onerror?.(error));
    child.stderr?.pipe(this.stderr);
    child.stdout?.on('data', (chunk: Buffer) => {
      try {
        buffer.append(chunk);
      } catch {
        return void this.close();
      }
      while (this.deliver(buffer));
    });
    await once(child, 'spawn');
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.child?.stdin) throw new Error('Not connected');
    this.child.stdin.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    const { child } = this;
    if (!child) return;
    child.stdin?.end();
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      await Promise.race([this.closed, sleep(GRACE_MS, undefined, { ref: false })]);
      signalGroup(child, signal);
    }
    // Something that has left the group may still hold them.
    for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
    await this.closed;
  }

  /** Whether there may be more. A line that is not a message, such as a banner, is passed over. */
  private deliver(buffer: ReadBuffer): boolean {
    try {
      const message = buffer.readMessage();
      if (message) this.onmessage?.(message);
      return message !== null;
    } catch (error) {
      this.onerror?.(error as Error);
      return true;
    }
  }
}
