import * as z from 'zod';
import { readDocument } from './document.ts';

const word = z.coerce.string();

// Loose, since hosts keep settings of their own in the same file.
const configSchema = z.looseObject({
  mcpServers: z.record(
    z.string(),
    z.looseObject({
      command: z.string().min(1).optional(),
      args: z.array(word).default([]),
      env: z.record(z.string(), word).default({}),
      cwd: z.string().optional(),
      url: z.string().optional(),
      disabled: z.boolean().optional(),
    }),
  ),
});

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

/** Reads a `claude_desktop_config.json`. It starts nothing. */
export function readMcpConfig(file: string): ServerEntry[] {
  const { mcpServers } = readDocument(file, configSchema, {
    verbatim: true,
    review: ({ mcpServers = {} }) =>
      Object.entries(mcpServers)
        .filter(([, entry]) => !entry.command && !entry.url)
        .map(([name]) => ({
          path: ['mcpServers', name],
          message: 'it has no "command". Add the program that starts it.',
        })),
  });
  return Object.entries(mcpServers)
    .filter(([, { disabled }]) => !disabled)
    .map(([name, { command, args, env, cwd }]) => ({ name, command, args, env, cwd }));
}
