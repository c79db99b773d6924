import { type AgentCard, Role, type StreamResponse } from '@a2a-js/sdk';
import {
  type Client,
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
} from '@a2a-js/sdk/client';
import * as z from 'zod';
import { entry, type Id } from '../engine/id.ts';

import type { WireTap } from '../engine/wire.ts';
import { clean } from '../language/clean.ts';
import type { RosterEntry } from '../language/seat.ts';
import { type Answer, type OnSpeech, type PromptKind, type PromptOf, RESPONSES } from '../minds/mind.ts';
import { SEAT_EXTENSION, seatParamsSchema } from './card.ts';
import { dataIn, messageOf, textIn } from './messages.ts';

const ANSWERS = Object.fromEntries(
  Object.entries(RESPONSES).map(([kind, response]) => [
    kind,
    z.object({ response, by: z.string(), notice: z.string().optional() }),
  ]),
);

type Entry = Omit<RosterEntry, 'thinking'>;

function entryFrom(card: AgentCard, url: string): Entry {
  const params = card.capabilities?.extensions.find(({ uri }) => uri === SEAT_EXTENSION)?.params;
  const { id, icon, colour, mind } = seatParamsSchema.parse(params);
  const skills = card.skills.map(({ name, description }) => ({
    name: clean(name),
    description: clean(description),
  }));
  return {
    id,
    url,
    colour,
    skills,
    protocols: card.supportedInterfaces.map(({ protocolVersion }) => clean(protocolVersion)),
    icon: clean(icon),
    mind: clean(mind),
    name: clean(card.name),
    description: clean(card.description),
  };
}

/** While a task is working, its status holds the words so far. The last holds the answer. */
async function follow(stream: AsyncIterable<StreamResponse>, onSpeech: OnSpeech): Promise<unknown> {
  let data: unknown;
  for await (const { payload } of stream) {
    const message =
      payload?.$case === 'statusUpdate'
        ? payload.value.status?.message
        : payload?.$case === 'message'
          ? payload.value
          : undefined;
    data = dataIn(message);
    if (message && data === undefined) onSpeech(textIn(message));
  }
  return data;
}

/** The agents at the table, found by their cards and called over A2A. */
export class AgentClient {
  roster: Entry[] = [];
  private readonly seats: Record<Id, { url: string; client: Client }> = {};
  private readonly cards = new DefaultAgentCardResolver();
  private readonly clients = new ClientFactory({ transports: [new JsonRpcTransportFactory()] });

  constructor(
    private readonly token: string,
    private readonly tap?: WireTap,
  ) {}

  async discover(urls: string[]): Promise<void> {
    this.roster = await Promise.all(
      urls.map(async (url) => {
        const card = await this.fetchCard(url);
        const found = entryFrom(card, url);
        this.seats[found.id] = { url, client: await this.clients.createFromAgentCard(card) };
        return found;
      }),
    );
  }

  async ask<Kind extends PromptKind>(
    id: Id,
    prompt: PromptOf<Kind>,
    signal: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<Answer<Kind>> {
    const { url, client } = entry(this.seats, id);
    // A mind reader makes sure of who is there before asking for their thoughts.
    if (prompt.kind === 'think') await this.fetchCard(url);
    // The agents were given the stage when they were started, and it would be half of every message.
    const value = { ...prompt, view: { ...prompt.view, stage: undefined } };
    const message = messageOf(Role.ROLE_USER, { $case: 'data', value });
    const options = { signal, serviceParameters: { Authorization: `Bearer ${this.token}` } };
    const request = { tenant: '', message, configuration: undefined, metadata: undefined };
    const data = await this.tapped(
      id,
      onSpeech ? 'SendStreamingMessage' : 'SendMessage',
      prompt,
      async () => {
        if (onSpeech) return follow(client.sendMessageStream(request, options), onSpeech);
        const result = await client.sendMessage(request, options);
        return dataIn('parts' in result ? result : result.status?.message);
      },
    );
    const answer = ANSWERS[prompt.kind]?.safeParse(data);
    if (!answer?.success) throw new Error('its answer was not in the form that was asked for');
    return answer.data as Answer<Kind>;
  }

  private fetchCard(url: string): Promise<AgentCard> {
    return this.tapped(new URL(url).host, 'GET agent card', undefined, () => this.cards.resolve(url));
  }

  private async tapped<Result>(
    peer: string,
    method: string,
    request: unknown,
    call: () => Promise<Result>,
  ): Promise<Result> {
    const started = performance.now();
    const report = (response: unknown, failed: boolean): void =>
      this.tap?.({
        protocol: 'a2a',
        peer,
        method,
        request,
        response,
        failed,
        ms: performance.now() - started,
      });
    try {
      const response = await call();
      report(response, false);
      return response;
    } catch (error) {
      report((error as Error).message, true);
      throw error;
    }
  }
}
