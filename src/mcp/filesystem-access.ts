import type { WireTap } from '../engine/wire.ts';
import type { FileAccess } from './future-file.ts';
import { StdioChild } from './stdio-child.ts';

export interface FilesystemOptions {
  /** The script of the official filesystem server. */
  server: string;
  /** The one folder that it may touch. */
  folder: string;
  version: string;
  tap?: WireTap;
}

export function filesystemAccess({ server, folder, version, tap }: FilesystemOptions): FileAccess {
  const child = new StdioChild({
    name: 'filesystem',
    command: process.execPath,
    // It is called a few times a minute, so it can do without an optimising compiler and a large nursery.
    args: ['--no-opt', '--max-semi-space-size=1', server, folder],
    version,
    tap,
  });
  return {
    kind: 'mcp',
    // If it fails, the first call tries again and reports why.
    ready: child.connect().catch(() => {}),
    read: (path) => child.callTool('read_text_file', { path }),
    write: async (path, content) => void (await child.callTool('write_file', { path, content })),
    close: () => child.close(),
  };
}
