import * as z from 'zod';
import { readDocument } from './document.ts';

const word = z.coerce.string();

const serversSchema = z
  .record(
    z.string(),
    z.looseObject({
      command: z.string().min(1).optional(),
      args: z.array(word).default([]),
      env: z.record(z.string(), word).default({}),
      cwd: z.string().optional(),
      disabled: z.boolean().optional(),
    }),
  )
  .optional();

// Loose, since hosts keep settings of their own in the same file. VS Code says `servers`, and in its settings puts that under `mcp`.
const configSchema = z.looseObject({
  mcpServers: serversSchema,
  servers: serversSchema,
  mcp: z.looseObject({ servers: serversSchema }).optional(),
});
/** What various hosts call the address of a server that is not started. */
const ADDRESSES = ['url', 'serverUrl', 'httpUrl'];

export interface ServerEntry {
  name: string;
  /** Undefined for a server that is reached by its address. */
  command?: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
  /** Whether it is the game's own, whose tools need no approval. */
  isOurs?: boolean;
}

/** Reads a `claude_desktop_config.json`, or another host's like of it. It starts nothing. */
export function readMcpConfig(file: string): ServerEntry[] {
  const { mcpServers, servers, mcp } = readDocument(file, configSchema, {
    verbatim: true,
    hasComments: true,
    review: (config) =>
      (['mcpServers', 'servers'] as const).flatMap((field) =>
        Object.entries(config[field] ?? {})
          .filter(([, entry]) => !['command', ...ADDRESSES].some((key) => entry?.[key]))
          .map(([name]) => ({
            path: [field, name],
            message: 'it has no "command". Add the program that starts it.',
          })),
      ),
  });
  return Object.entries({ ...mcp?.servers, ...servers, ...mcpServers })
    .filter(([, { disabled }]) => !disabled)
    .map(([name, { command, args, env, cwd }]) => ({ name, command, args, env, cwd }));
}
