import { nightsIn } from '../../match/store/match-store.ts';
import type { Context } from '../context.ts';
import { JsonFile } from '../settings/json-file.ts';

/** Which night each `mcp` command line is playing. */
export function mcpNights({ home }: Context): JsonFile {
  return new JsonFile(home, 'mcp-nights');
}

/** An earlier version saved a program's nights as if they had only been watched, so they are spared by name. */
export function pruneNights(context: Context): void {
  nightsIn(context.home).prune(mcpNights(context).values());
}
