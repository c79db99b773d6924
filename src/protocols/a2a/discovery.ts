import type { AgentProfile } from '../../match/agents/agent-profile.ts';
import { timedOut, withDeadline } from '../../minds/deadline.ts';
import { CARD_PATHS } from './card.ts';
import { readCard } from './read-card.ts';
import { AgentFault, waryFetch } from './wary-fetch.ts';

const CARD_DEADLINE_MS = 8000;
const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];
/** What a server that listens everywhere often writes in its card. */
const ANYWHERE = ['0.0.0.0', '[::]'];

function cardUrls(url: string): string[] {
  if (url.endsWith('.json')) return [url];
  return [...new Set([url, new URL(url).origin].flatMap((base) => CARD_PATHS.map((path) => base + path)))];
}

async function fetchCard(url: string, signal: AbortSignal): Promise<unknown> {
  for (const cardUrl of cardUrls(url)) {
    const response = await waryFetch(cardUrl, { signal, headers: { 'A2A-Version': '1.0' } });
    if (response.ok) return response.json();
    await response.body?.cancel();
    if (response.status !== 404) throw new AgentFault(`it answered with HTTP ${response.status}`);
  }
  throw new AgentFault(`it has no card at ${CARD_PATHS[0]}`);
}

/** A server that calls itself by another name for the same place is called by the name that reached it. */
function asReached(endpoint: string, url: string): string {
  const [given, reached] = [new URL(endpoint), new URL(url)];
  const isSameHost =
    ANYWHERE.includes(given.hostname) ||
    [given, reached].every(({ hostname }) => THIS_MACHINE.includes(hostname));
  if (isSameHost && given.port === reached.port) given.hostname = reached.hostname;
  return given.href;
}

/** Fetches and reads an agent's card. Nothing that the card names is called. */
export function discover(
  url: string,
  cancel: AbortSignal = new AbortController().signal,
): Promise<AgentProfile> {
  return withDeadline(CARD_DEADLINE_MS, cancel, async (signal) => {
    const json = await fetchCard(url, signal).catch((error) => {
      if (timedOut(signal)) throw new AgentFault(`it sent no card within ${CARD_DEADLINE_MS / 1000} s`);
      if (error instanceof AgentFault) throw error;
    });
    const card = readCard(json);
    if (!card) throw new AgentFault('what it sent is not an agent card');
    if ('refusal' in card) throw new AgentFault(`${card.name} is there, but ${card.refusal}`);
    return { ...card, url, endpoint: { ...card.endpoint, url: asReached(card.endpoint.url, url) } };
  });
}

/** The origin to which a card sends its callers, if that is not the card's own. */
export function foreignOriginOf({ url, endpoint }: AgentProfile): string | undefined {
  const { origin } = new URL(endpoint.url);
  return origin === new URL(url).origin ? undefined : origin;
}
