import type { ServerEntry } from '../../content/mcp-config.ts';
import { clean } from '../../language/clean.ts';
import { shortened } from '../../language/naming.ts';
import type { WireTap } from '../../match/agents/wire.ts';
import type { Tool } from '../../minds/tool.ts';
import type { StdioChild } from '../../protocols/mcp/stdio-child.ts';
import { VERSION } from '../installation.ts';
import { OTHERS_TIMEOUT_MS } from './open-oracle.ts';

const LONGEST = { name: 60, description: 400 };

/** A tool, with what a grant may call it and where it comes from. */
export interface ToolOffer {
  tool: Tool;
  names: string[];
  origin: string;
  isOurs?: boolean;
}

export interface ToolServers {
  offers: ToolOffer[];
  notices: string[];
  /** Stops the game's own until a tool of theirs is next called, since each is a whole process. */
  rest(): Promise<unknown>;
  close(): Promise<unknown>;
}

/** As both providers will take it. */
function functionName(name: string): string {
  return name
    .replace(/[^\w-]/g, '_')
    .replace(/^(?![a-z_])/i, '_')
    .slice(0, LONGEST.name);
}

async function offersOf(server: string, child: StdioChild, isOurs?: boolean): Promise<ToolOffer[]> {
  return (await child.listTools()).map(
    ({ name, description = '', inputSchema: { $schema: _, ...parameters } }) => ({
      isOurs,
      names: ['*', server, name, `${server}.${name}`],
      origin: `from your ${server} server`,
      tool: {
        name: functionName(name),
        description: shortened(clean(description), LONGEST.description),
        parameters,
        call: (input, signal) => child.callTool(name, input, { signal }),
      },
    }),
  );
}

export function isNamedIn(names: string[], offer: ToolOffer): boolean {
  return offer.names.some((name) => names.some((given) => given.toLowerCase() === name.toLowerCase()));
}

/** Tools that share a name are told apart by a number. */
export function distinctly(offers: ToolOffer[]): ToolOffer[] {
  return offers.map((offer, at) => {
    const earlier = offers.slice(0, at).filter(({ tool }) => tool.name === offer.tool.name).length;
    const name = earlier > 0 ? `${offer.tool.name}_${earlier + 1}` : offer.tool.name;
    return { ...offer, names: [...offer.names, name], tool: { ...offer.tool, name } };
  });
}

/** Starts the servers of the user's configuration, and asks each for its tools. One that fails costs only a notice. */
export async function startToolServers(entries: ServerEntry[], tap: WireTap): Promise<ToolServers> {
  const children: StdioChild[] = [];
  const ours: StdioChild[] = [];
  const found = await Promise.allSettled(
    entries.map(async ({ command, ...entry }) => {
      const name = clean(entry.name);
      if (!command)
        throw new Error(`the MCP ${name} server is not a stdio one, which is the only kind that is started`);
      const { StdioChild } = await import('../../protocols/mcp/stdio-child.ts');
      const child = new StdioChild({
        ...entry,
        name,
        command,
        tap,
        version: VERSION,
        timeoutMs: OTHERS_TIMEOUT_MS,
      });
      children.push(child);
      if (entry.isOurs) ours.push(child);
      return offersOf(name, child, entry.isOurs);
    }),
  );
  return {
    offers: found.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
    notices: found.flatMap((result) =>
      result.status === 'rejected' ? `Some tools are missing: ${result.reason.message}.` : [],
    ),
    rest: () => Promise.allSettled(ours.map((child) => child.close())),
    close: () => Promise.allSettled(children.map((child) => child.close())),
  };
}
