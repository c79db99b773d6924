import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import PQueue from 'p-queue';
import type { WireTap } from '../engine/wire.ts';

const TIMEOUT_MS = 10_000;

export interface ChildOptions {
  name: string;
  command: string;
  args: string[];
  version: string;
  tap?: WireTap;
}

/** An MCP server run as a child process. It is started again if it dies, and is given none of our environment's secrets. */
export class StdioChild {
  // The filesystem server loses writes that overlap.
  private readonly queue = new PQueue({ concurrency: 1 });
  private connection?: Promise<Client>;

  constructor(private readonly options: ChildOptions) {}

  connect(): Promise<Client> {
    this.connection ??= this.spawn();
    return this.connection;
  }

  /** Calls a tool and gives its text. A tool's own failure is thrown like any other. */
  callTool(name: string, input: Record<string, unknown>): Promise<string> {
    return this.queue.add(
      async () => {
        const client = await this.connect();
        // A child that died since the last call is found out only by this one.
        return this.call(client, name, input).catch(async (error) => {
          if (client.transport) throw error;
          return this.call(await this.connect(), name, input);
        });
      },
      { throwOnTimeout: true },
    );
  }

  async close(): Promise<void> {
    const client = await this.connection?.catch(() => undefined);
    await client?.close();
  }

  private async call(client: Client, name: string, input: Record<string, unknown>): Promise<string> {
    const started = performance.now();
    const result = (await client.callTool({ name, arguments: input }, undefined, {
      timeout: TIMEOUT_MS,
    })) as CallToolResult;
    const text = result.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    const failed = result.isError === true;
    this.options.tap?.({
      protocol: 'mcp',
      peer: this.options.name,
      method: name,
      request: input,
      response: text,
      failed,
      ms: performance.now() - started,
    });
    if (failed) throw new Error(text);
    return text;
  }

  private async spawn(): Promise<Client> {
    const { name, command, args, version } = this.options;
    const transport = new StdioClientTransport({ command, args, stderr: 'pipe' });
    // Why a server would not start is said only on its stderr, which must be drained in any case.
    let complaint = '';
    transport.stderr?.on('data', (chunk: Buffer) => {
      complaint = chunk.toString().trim().slice(-300);
    });
    const client = new Client({ name: 'tipsy-gnome', version });
    client.onclose = (): void => {
      this.connection = undefined;
    };
    try {
      await client.connect(transport, { timeout: TIMEOUT_MS });
      return client;
    } catch (error) {
      this.connection = undefined;
      throw new Error(`the MCP ${name} server did not start (${complaint || (error as Error).message})`);
    }
  }
}
