import type { Id } from '../../engine/id.ts';
import type { RosterEntry } from '../connection.ts';

/** Where and how an A2A agent is called. */
export interface Endpoint {
  url: string;
  binding: 'JSONRPC' | 'HTTP+JSON';
  version: '1.0' | '0.3';
  tenant?: string;
  streams?: boolean;
}

/** What an agent's card says of it, cleaned. */
export interface AgentProfile {
  /** Where its card was found. */
  url: string;
  name: string;
  description: string;
  skills: { name: string; description: string }[];
  /** The A2A versions that its card offers. */
  protocols: string[];
  endpoint: Endpoint;

  /** Present for one of this game's characters. It is `free` when it is in no night, and will sit in any. */
  seat?: { id: Id; icon: string; colour: string; mind: string; free?: boolean };
}

/** How somebody else's agent is shown. Its card has no say in this. */
const STRANGER = { icon: '◈', colour: 'white', mind: 'outside' };

export function rosterEntryFor(
  id: Id,
  { url, name, description, skills, protocols, seat }: AgentProfile,
): Omit<RosterEntry, 'thinking'> {
  const { icon, colour, mind } = seat ?? STRANGER;
  return { id, url, name, description, skills, protocols, icon, colour, mind };
}
