import * as z from 'zod';
import { clean } from '../../language/clean.ts';
import { shortened } from '../../language/naming.ts';
import type { AgentProfile, Endpoint } from '../../match/agents/agent-profile.ts';
import { SEAT_EXTENSION, seatParamsSchema } from './card.ts';

// Published cards follow the spec loosely, so a field of the wrong type counts as missing.

const MOST_SKILLS = 20;

const text = (most: number): z.ZodType<string> =>
  z
    .string()
    .catch('')
    .transform((value) => shortened(clean(value), most));
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .array(z.unknown())
    .catch([])
    .transform((all) => all.flatMap((each) => item.safeParse(each).data ?? []));

const cardSchema = z.object({
  name: text(60),
  description: text(600),
  skills: listOf(z.object({ name: text(80), description: text(300) })),
  defaultInputModes: listOf(text(60)),
  capabilities: z
    .object({
      streaming: z.boolean().optional().catch(undefined),
      extensions: listOf(
        z.object({ uri: text(200), required: z.boolean().catch(false), params: z.unknown().optional() }),
      ),
    })
    .catch({ extensions: [] }),
  supportedInterfaces: listOf(
    z.object({ url: text(2000), protocolBinding: text(20), protocolVersion: text(12), tenant: text(200) }),
  ),
  securityRequirements: listOf(
    z.object({ schemes: z.looseObject({}).catch({}) }).transform(({ schemes }) => schemes),
  ),
  // Before 1.0.
  url: text(2000),
  protocolVersion: text(12),
  preferredTransport: text(20),
  additionalInterfaces: listOf(z.object({ url: text(2000), transport: text(20) })),
  security: listOf(z.looseObject({})),
});
type Card = z.infer<typeof cardSchema>;

export type CardReading = Omit<AgentProfile, 'url' | 'endpoint'> &
  ({ endpoint: Endpoint } | { refusal: string });

function interfacesOf(card: Card): Card['supportedInterfaces'] {
  if (card.supportedInterfaces.length > 0) return card.supportedInterfaces;
  // Cards began to name a version with 0.2. One that is laid out this way is older than 1.0, whatever it says.
  const protocolVersion = card.protocolVersion.replace(/^1\..*/, '0.3') || '0.1';
  return [
    { url: card.url, transport: card.preferredTransport || 'JSONRPC' },
    ...card.additionalInterfaces,
  ].map(({ url, transport }) => ({ url, protocolBinding: transport, protocolVersion, tenant: '' }));
}

/** The best way in, or why there is none. */
function endpointOf(card: Card): Endpoint | string {
  const offered = interfacesOf(card).filter(({ url }) => /^https?:$/.test(URL.parse(url)?.protocol ?? ''));
  if (offered.length === 0) return 'its card gives no http address to call';
  // 0.2 sends messages as 0.3 does.
  const current = offered.filter(({ protocolVersion }) => /^(1|0\.[23])(\.|$)/.test(protocolVersion));
  if (current.length === 0)
    return `it speaks A2A ${offered[0]?.protocolVersion || 'of no stated version'}, and the game speaks 1.0 and 0.3`;
  const endpoints = current.flatMap(({ url, protocolBinding, protocolVersion, tenant }): Endpoint[] => {
    const binding = (['JSONRPC', 'HTTP+JSON'] as const).find(
      (name) => name === protocolBinding.toUpperCase(),
    );
    return binding
      ? [
          {
            url,
            binding,
            tenant,
            streams: card.capabilities.streaming,
            version: protocolVersion.startsWith('1') ? '1.0' : '0.3',
          },
        ]
      : [];
  });
  return (
    endpoints.find(({ version }) => version === '1.0') ??
    endpoints[0] ??
    `it is reached by "${current[0]?.protocolBinding}", and the game speaks JSONRPC and HTTP+JSON`
  );
}

function demandOf({
  defaultInputModes: modes,
  capabilities,
  security,
  securityRequirements,
}: Card): string | undefined {
  const ways = [...security, ...securityRequirements];
  const extension = capabilities.extensions.find(({ required }) => required);
  if (modes.length > 0 && !modes.some((mode) => /^(text|\*)/i.test(mode)))
    return `it takes ${modes.join(' and ')}, and no text`;
  if (ways.length > 0 && ways.every((way) => Object.keys(way).length > 0)) return 'it asks for credentials';
  return extension && `it needs the extension ${extension.uri}`;
}

/** Reads a card of any version of A2A. Undefined when it is no card at all. */
export function readCard(json: unknown): CardReading | undefined {
  const card = cardSchema.safeParse(json).data;
  if (!card?.name) return undefined;
  const params = card.capabilities.extensions.find(({ uri }) => uri === SEAT_EXTENSION)?.params;
  const profile = {
    name: card.name,
    description: card.description,
    skills: card.skills.slice(0, MOST_SKILLS),
    protocols: [...new Set(interfacesOf(card).map(({ protocolVersion }) => protocolVersion))],
    seat: seatParamsSchema.safeParse(params).data,
  };
  const endpoint = endpointOf(card);
  if (typeof endpoint === 'string') return { ...profile, refusal: endpoint };
  const refusal = demandOf(card);
  return refusal ? { ...profile, refusal } : { ...profile, endpoint };
}
