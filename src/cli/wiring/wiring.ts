import type { ServerEntry } from '../../content/mcp-config.ts';
import type { AgentProfile } from '../../match/agents/agent-profile.ts';
import type { WireTap } from '../../match/agents/wire.ts';
import type { Context } from '../context.ts';
import type { ToolFlags } from './grants.ts';
import type { Minds } from './minds.ts';

/** What the player has brought along. It comes from the command line alone, so no file can start a program. */
export interface Attachments extends ToolFlags {
  agents: AgentProfile[];
  servers: ServerEntry[];
  /** The tool that is to give sayings. */
  sayings?: string;
}

export const NO_ATTACHMENTS: Attachments = { agents: [], servers: [], grants: {}, allowed: [] };

export interface Wiring {
  context: Context;
  minds: Minds;
  oracle: 'mcp' | 'direct';
  brought?: Attachments;
  /** Whether there is somebody to approve a tool. */
  canAsk?: boolean;
  /** Whether the lines are typed by a person, and not sent by a program. */
  isTyped?: boolean;
  tap?: WireTap;
}
