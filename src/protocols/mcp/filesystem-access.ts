import { memoised } from '../../engine/cached.ts';
import type { FileAccess } from './future-file.ts';
import { type ChildOptions, StdioChild } from './stdio-child.ts';

const REPEATABLE = { repeatable: true };

/** Through a filesystem server, which is given `folder` as a last argument so that it may touch it. */
export function filesystemAccess(options: ChildOptions, folder: string): FileAccess {
  const child = new StdioChild({ ...options, args: [...options.args, folder] });
  // Before mid-2025 the server had only `read_file`.
  const reader = memoised<void, Promise<string>>(() =>
    child.listTools().then(
      (tools) => (tools.some(({ name }) => name === 'read_text_file') ? 'read_text_file' : 'read_file'),
      // The first call tries again, and reports why.
      () => 'read_text_file',
    ),
  );
  return {
    kind: 'mcp',
    start: reader,
    read: async (path) => child.callTool(await reader(), { path }, REPEATABLE),
    write: async (path, content) => void (await child.callTool('write_file', { path, content }, REPEATABLE)),
    close: () => child.close(),
  };
}
