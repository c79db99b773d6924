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
    args: [server, folder],
    version,
    tap,
  });
  // Started now so that it is warm by the first gaze. If it fails, that call tries again and reports why.
  child.connect().catch(() => {});
  return {
    kind: 'mcp',
    read: (path) => child.callTool('read_text_file', { path }),
    write: async (path, content) => void (await child.callTool('write_file', { path, content })),
    close: () => child.close(),
  };
}
