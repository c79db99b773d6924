import type { ServerEntry } from '../content/mcp-config.ts';
import type { WireTap } from '../engine/wire.ts';
import type { AgentProfile } from '../language/agent-profile.ts';
import type { Shelf } from '../saves/shelf.ts';
import type { ToolFlags } from './grants.ts';
import type { Minds } from './minds.ts';

/** What the player has brought along. It comes from the command line alone, so no file can start a program. */
export interface Belongings extends ToolFlags {
  agents: AgentProfile[];
  servers: ServerEntry[];
  /** The tool that is to give sayings. */
  sayings?: string;
}

export const EMPTY_HANDED: Belongings = { agents: [], servers: [], grants: {}, allowed: [] };

export interface Wiring {
  shelf: Shelf;
  minds: Minds;
  oracle: 'mcp' | 'direct';
  brought?: Belongings;
  /** Whether there is somebody to approve a tool. */
  canAsk?: boolean;
  tap?: WireTap;
}
