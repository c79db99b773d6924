import { readMcpConfig } from '../content/mcp-config.ts';
import { canAsk } from './ask.ts';
import { UsageError } from './errors.ts';
import type { Belongings } from './wiring.ts';

export interface BelongingFlags {
  agent?: string[];
  allowOrigin?: string[];
  mcpConfig?: string;
  grant?: string[];
  allowTool?: string[];
  sayings?: string;
  json?: boolean;
}

function namesIn(list: string): string[] {
  return list.split(',').flatMap((name) => name.trim() || []);
}

function grantsIn(flags: string[]): Belongings['grants'] {
  const grants = new Map<string, string[]>();
  for (const flag of flags) {
    const [, typed, tools] = /^\s*([\w-]+)\s*=(.+)$/.exec(flag) ?? [];
    if (!typed || !tools)
      throw new UsageError('--grant takes a character and some tools, as in --grant homie=ask_bob,weather.');
    const id = typed.toLowerCase();
    grants.set(id, [...(grants.get(id) ?? []), ...namesIn(tools)]);
  }
  return Object.fromEntries(grants);
}

/** Reads the agents and tools that the flags name, so that a mistake in them is reported before anything is drawn. */
export async function belongingsFrom({
  agent,
  allowOrigin = [],
  mcpConfig,
  grant = [],
  allowTool = [],
  sayings,
  json,
}: BelongingFlags): Promise<Belongings> {
  return {
    sayings,
    grants: grantsIn(grant),
    allowed: allowTool.flatMap(namesIn),
    servers: mcpConfig === undefined ? [] : readMcpConfig(mcpConfig),
    agents: agent
      ? await (await import('./remotes.ts')).findAgents(agent, allowOrigin, canAsk() && !json)
      : [],
  };
}
