import type { AgentCard, AgentSkill } from '@a2a-js/sdk';
import { duplicateInterfacesForLegacy } from '@a2a-js/sdk/compat/v0_3';
import * as z from 'zod';
import { idSchema } from '../../engine/id.ts';
import { clean } from '../../language/clean.ts';
import { cardSchema, type Persona } from '../../stories/character.ts';

/** Marks an agent as one of this game's, and carries what a card has no field for. */
export const SEAT_EXTENSION = 'urn:tipsy-gnome:seat:1';

export const CARD_PATHS = ['/.well-known/agent-card.json', '/.well-known/agent.json'];

export const seatParamsSchema = z.object({
  id: idSchema,
  icon: cardSchema.shape.icon.transform(clean),
  colour: cardSchema.shape.colour,
  mind: z.string().max(12).transform(clean),
  free: z.boolean().optional(),
});

export interface CardFacts {
  url: string;
  mind: string;
  version: string;
  /** Whether it is in no night, and will take a seat in anybody's. */
  free: boolean;
}

export type Skill = Pick<AgentSkill, 'id' | 'name' | 'description' | 'tags' | 'examples'>;

/** For an agent that speaks JSON-RPC, in 1.0 and 0.3, to anybody. */
export function plainCard({
  url,
  skills,
  ...about
}: Pick<AgentCard, 'name' | 'description' | 'version'> & { url: string; skills: Skill[] }): AgentCard {
  const modes = ['text/plain', 'application/json'];
  return {
    ...about,
    provider: undefined,
    supportedInterfaces: duplicateInterfacesForLegacy(
      [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0', tenant: '' }],
      ['JSONRPC'],
    ),
    capabilities: { streaming: true, pushNotifications: false, extensions: [] },
    securitySchemes: {},
    securityRequirements: [],
    defaultInputModes: modes,
    defaultOutputModes: modes,
    skills: skills.map((skill) => ({ ...skill, inputModes: [], outputModes: [], securityRequirements: [] })),
    signatures: [],
  };
}

export function agentCardFor({ id, card }: Persona, { url, mind, version, free }: CardFacts): AgentCard {
  const { name, description, icon, colour } = card;
  const oracle = card.skills.some((skill) => skill.id === 'future_sight') && {
    mcp: {
      transport: 'stdio',
      server: '@modelcontextprotocol/server-filesystem',
      tools: ['read_text_file', 'write_file'],
    },
  };
  const skills = card.skills.map((skill) => ({ ...skill, tags: skill.tags ?? ['tavern', 'role-play'] }));
  const plain = plainCard({ name, description, version, url, skills });
  plain.capabilities?.extensions.push({
    uri: SEAT_EXTENSION,
    description: 'A character in The Tipsy Gnome.',
    required: false,
    params: { id, icon, colour, mind, free, ...oracle },
  });
  return plain;
}
