import { readMcpConfig } from '../../content/mcp-config.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';
import type { Attachments } from './wiring.ts';

export interface AttachmentFlags {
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

function grantsIn(flags: string[]): Attachments['grants'] {
  const grants = new Map<string, string[]>();
  for (const flag of flags) {
    const [, typed, tools] = /^\s*([\w-]+)\s*=(.+)$/.exec(flag) ?? [];
    if (!typed || !tools)
      throw new UsageError('--grant takes a character and some tools, as in --grant ID=TOOL,TOOL.');
    const id = typed.toLowerCase();
    grants.set(id, [...(grants.get(id) ?? []), ...namesIn(tools)]);
  }
  return Object.fromEntries(grants);
}

/** Reads the agents and tools that the flags name, so that a mistake in them is reported before anything is drawn. */
export async function attachmentsFrom(
  context: Context,
  { agent, allowOrigin = [], mcpConfig, grant = [], allowTool = [], sayings, json }: AttachmentFlags,
): Promise<Attachments> {
  return {
    sayings,
    grants: grantsIn(grant),
    allowed: allowTool.flatMap(namesIn),
    servers: mcpConfig === undefined ? [] : readMcpConfig(context.path(mcpConfig)),
    agents: agent
      ? await (await import('./remotes.ts')).findAgents(context, agent, allowOrigin, context.canAsk && !json)
      : [],
  };
}
