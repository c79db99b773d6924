import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import type {
  JsonSchemaType,
  JsonSchemaValidator,
  jsonSchemaValidator,
} from '@modelcontextprotocol/sdk/validation';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import PQueue from 'p-queue';
import type { WireTap } from '../../match/agents/wire.ts';
import type { Program } from './group-transport.ts';
import { GroupTransport } from './group-transport.ts';

const MOST_PAGES = 10;
/** Shorter settings, such as "INFO" or "60", are no secrets, and would be blotted out of everything. */
const SHORTEST_SECRET = 8;

export interface ChildOptions extends Program {
  version: string;
  timeoutMs: number;
  tap?: WireTap;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Whether it is safe to make the call again, should the child die under it. */
  repeatable?: boolean;
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const texts = content.flatMap((part) =>
    part.type === 'text'
      ? part.text
      : part.type === 'resource' && 'text' in part.resource
        ? part.resource.text
        : [],
  );
  return texts.length > 0 ? texts.join('\n') : (JSON.stringify(structuredContent) ?? '');
}

/** The SDK would compile the schema of every tool that is listed, and most are never called. */
function validatingOnDemand(): jsonSchemaValidator {
  const validator = new AjvJsonSchemaValidator();
  return {
    getValidator<Value>(schema: JsonSchemaType): JsonSchemaValidator<Value> {
      let compiled: JsonSchemaValidator<Value> | undefined;
      return (input) => {
        compiled ??= validator.getValidator<Value>(schema);
        return compiled(input);
      };
    },
  };
}

/** An MCP server run as a child process. It is started again if it dies, and is given none of our environment's secrets. */
export class StdioChild {
  // The filesystem server loses writes that overlap.
  private readonly queue = new PQueue({ concurrency: 1 });
  private connection?: Promise<Client>;
  private transport?: GroupTransport;

  constructor(private readonly options: ChildOptions) {}

  connect(): Promise<Client> {
    this.connection ??= this.spawn();
    return this.connection;
  }

  async listTools(): Promise<Tool[]> {
    const client = await this.connect();
    const tools: Tool[] = [];
    let cursor: string | undefined;
    for (let pages = 0; client.getServerCapabilities()?.tools && pages < MOST_PAGES; pages++) {
      const page = await client
        .listTools({ cursor }, { timeout: this.options.timeoutMs })
        .catch(this.rethrow);
      tools.push(...page.tools);
      cursor = page.nextCursor;
      if (!cursor) break;
    }
    return tools;
  }

  /** Calls a tool and gives its text. A tool's own failure is thrown like any other. */
  callTool(
    name: string,
    input: Record<string, unknown>,
    { signal, repeatable }: CallOptions = {},
  ): Promise<string> {
    return this.queue.add(
      async () => {
        const client = await this.connect();
        // A child that died since the last call is found out only by this one.
        return this.call(client, name, input, signal).catch(async (error) => {
          if (client.transport || !repeatable) throw error;
          return this.call(await this.connect(), name, input, signal);
        });
      },
      { throwOnTimeout: true },
    );
  }

  async close(): Promise<void> {
    await this.transport?.close();
  }

  /** A server can echo the keys that it was configured with. */
  private blotted(text: string): string {
    const { env = {}, args } = this.options;
    const flagged = args.flatMap((arg, at) =>
      /key|token|secret|password/i.test(arg)
        ? (/[=:]\s*(?:Bearer )?(.+)/.exec(arg)?.[1] ?? (arg.startsWith('-') ? (args[at + 1] ?? []) : []))
        : [],
    );
    return [...Object.values(env), ...flagged]
      .filter((secret) => secret.length >= SHORTEST_SECRET)
      .reduce((rest, secret) => rest.replaceAll(secret, '…'), text);
  }

  private readonly rethrow = (error: Error): never => {
    throw new Error(this.blotted(error.message));
  };

  private async call(
    client: Client,
    name: string,
    input: Record<string, unknown>,
    signal?: AbortSignal,
  ): Promise<string> {
    const { name: peer, timeoutMs: timeout, tap } = this.options;
    const started = performance.now();
    const result = (await client
      .callTool({ name, arguments: input }, undefined, { timeout, signal })
      .catch(this.rethrow)) as CallToolResult;
    const text = this.blotted(textOf(result));
    const failed = result.isError === true;
    tap?.({
      protocol: 'mcp',
      peer,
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
    const { name, command, version, timeoutMs } = this.options;
    const transport = new GroupTransport(this.options);
    this.transport = transport;
    // Why a server would not start is said only on its stderr, which must be drained in any case.
    let complaint = '';
    let isCause = false;
    transport.stderr.on('data', (chunk: Buffer) => {
      const lines = this.blotted(chunk.toString()).trim().split('\n');
      const cause = lines.findLast((line) => /^\w*(error|exception)\b/i.test(line));
      if (cause || !isCause) complaint = (cause ?? lines.at(-1) ?? '').slice(0, 300);
      isCause ||= cause !== undefined;
    });
    const client = new Client(
      { name: 'tipsy-gnome', version },
      { jsonSchemaValidator: validatingOnDemand() },
    );
    client.onclose = (): void => {
      this.connection = undefined;
    };
    try {
      await client.connect(transport, { timeout: timeoutMs });
      return client;
    } catch (error) {
      this.connection = undefined;
      await transport.close();
      const { code, message } = error as NodeJS.ErrnoException;
      const cause =
        code === 'ENOENT' ? `there is no program called ${command}` : complaint || this.blotted(message);
      throw new Error(`the MCP ${name} server did not start (${cause})`);
    }
  }
}
