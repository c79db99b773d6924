import type { AgentCard } from '@a2a-js/sdk';
import { duplicateInterfacesForLegacy } from '@a2a-js/sdk/compat/v0_3';
import * as z from 'zod';
import { idSchema } from '../engine/id.ts';
import { clean } from '../language/clean.ts';
import { cardSchema, type Persona } from '../stories/character.ts';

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

export function agentCardFor({ id, card }: Persona, { url, mind, version, free }: CardFacts): AgentCard {
  const modes = ['text/plain', 'application/json'];
  const oracle = card.skills.some((skill) => skill.id === 'future_sight') && {
    mcp: {
      transport: 'stdio',
      server: '@modelcontextprotocol/server-filesystem',
      tools: ['read_text_file', 'write_file'],
    },
  };
  return {
    name: card.name,
    description: card.description,
    version,
    provider: undefined,
    supportedInterfaces: duplicateInterfacesForLegacy(
      [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0', tenant: '' }],
      ['JSONRPC'],
    ),
    capabilities: {
      streaming: true,
      pushNotifications: false,
      extensions: [
        {
          uri: SEAT_EXTENSION,
          description: 'A character in The Tipsy Gnome.',
          required: false,
          params: { id, icon: card.icon, colour: card.colour, mind, free, ...oracle },
        },
      ],
    },
    securitySchemes: {},
    securityRequirements: [],
    defaultInputModes: modes,
    defaultOutputModes: modes,
    skills: card.skills.map((skill) => ({
      ...skill,
      tags: skill.tags ?? ['tavern', 'role-play'],
      inputModes: [],
      outputModes: [],
      securityRequirements: [],
    })),
    signatures: [],
  };
}
