import { setTimeout as sleep } from 'node:timers/promises';
import {
  AgentCard,
  type Message,
  Role,
  type SendMessageRequest,
  type StreamResponse,
  type Task,
  TaskState,
} from '@a2a-js/sdk';
import {
  type Client,
  ClientFactory,
  JsonRpcTransportFactory,
  RestTransportFactory,
  ServiceParameters,
  withA2AExtensions,
} from '@a2a-js/sdk/client';
import * as z from 'zod';
import type { Endpoint } from '../../match/agents/agent-profile.ts';
import type { WireTap } from '../../match/agents/wire.ts';
import { type Answer, type OnSpeech, type PromptKind, type PromptOf, RESPONSES } from '../../minds/mind.ts';
import { SEAT_EXTENSION } from './card.ts';
import { dataIn, messageOf, textIn, textInArtifact } from './messages.ts';
import { outcomeOf } from './streamed-task.ts';
import { tapped } from './tapped.ts';
import { AgentFault, waryFetch } from './wary-fetch.ts';

const POLL_MS = 200;
const LONGEST_ID = 500;
const UNDER_WAY = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];
const ANSWERED = [TaskState.TASK_STATE_COMPLETED, TaskState.TASK_STATE_INPUT_REQUIRED];

const ANSWERS = Object.fromEntries(
  Object.entries(RESPONSES).map(([kind, response]) => [
    kind,
    z.object({ response, by: z.string().max(12), notice: z.string().max(400).optional() }),
  ]),
);

export interface ConnectionOptions {
  /** Given only for the game's own agents. Anybody else's is called warily, and never sees it. */
  token?: string;
  tap?: WireTap;
  /** A conversation to carry on. */
  contextId?: string;
}

function requestOf(message: Message): SendMessageRequest {
  return { tenant: '', message, configuration: undefined, metadata: undefined };
}

function stateOf({ status }: Task): TaskState {
  return status?.state ?? TaskState.TASK_STATE_UNSPECIFIED;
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

/** The line to one A2A agent. */
export class Connection {
  private readonly client: Promise<Client>;
  private thread = { contextId: '', taskId: '' };
  private readonly canStream: boolean;
  private onlyStreams = false;

  constructor(
    private readonly peer: string,
    { url, binding, version, tenant, streams }: Endpoint,
    private readonly options: ConnectionOptions,
  ) {
    this.thread.contextId = options.contextId ?? '';
    this.canStream = streams === true;
    const transport = { legacyCompat: { enabled: true }, fetchImpl: options.token ? undefined : waryFetch };
    const transports = [new JsonRpcTransportFactory(transport), new RestTransportFactory(transport)];
    this.client = new ClientFactory({ transports }).createFromAgentCard(
      AgentCard.fromJSON({
        supportedInterfaces: [{ url, tenant, protocolBinding: binding, protocolVersion: version }],
        capabilities: { streaming: true },
      }),
    );
  }

  get contextId(): string {
    return this.thread.contextId;
  }

  /** Puts a prompt to one of this game's characters. With `sharesStage`, it has the view's stage already. */
  async ask<Kind extends PromptKind>(
    prompt: PromptOf<Kind>,
    signal: AbortSignal,
    { onSpeech, sharesStage }: { onSpeech?: OnSpeech; sharesStage?: boolean } = {},
  ): Promise<Answer<Kind>> {
    const { token } = this.options;
    const value = sharesStage ? { ...prompt, view: { ...prompt.view, stage: undefined } } : prompt;
    const request = requestOf(messageOf(Role.ROLE_USER, { $case: 'data', value }));
    const serviceParameters = token
      ? { Authorization: `Bearer ${token}` }
      : ServiceParameters.create(withA2AExtensions(SEAT_EXTENSION));
    const data = await this.call(
      onSpeech ? 'SendStreamingMessage' : 'SendMessage',
      prompt,
      async (client) => {
        if (onSpeech)
          return follow(client.sendMessageStream(request, { signal, serviceParameters }), onSpeech);
        const result = await client.sendMessage(request, { signal, serviceParameters });
        return dataIn('parts' in result ? result : result.status?.message);
      },
    );
    const answer = ANSWERS[prompt.kind]?.safeParse(data);
    if (!answer?.success) throw new AgentFault('its answer was not in the form that was asked for');
    return answer.data as Answer<Kind>;
  }

  /** Says something to any agent, as the next turn of one conversation, and gives what it says back. */
  converse(text: string, signal: AbortSignal): Promise<string> {
    return this.call('SendMessage', text, async (client) => {
      const message = { ...messageOf(Role.ROLE_USER, { $case: 'text', value: text }), ...this.thread };
      // Should this fail, the agent may have been started again, and have forgotten its task.
      this.thread.taskId = '';
      let result = await this.send(client, requestOf(message), signal);
      while (!('parts' in result) && UNDER_WAY.includes(stateOf(result))) {
        await sleep(POLL_MS, undefined, { signal });
        result = await client.getTask({ id: result.id, tenant: '' }, { signal });
      }
      this.thread.contextId = result.contextId.slice(0, LONGEST_ID);
      if ('parts' in result) return textIn(result);
      if (stateOf(result) === TaskState.TASK_STATE_AUTH_REQUIRED)
        throw new AgentFault('it asks for credentials, which the game cannot give');
      if (!ANSWERED.includes(stateOf(result))) throw new AgentFault('it gave up on its task');
      const isAsking = stateOf(result) === TaskState.TASK_STATE_INPUT_REQUIRED;
      if (isAsking) this.thread.taskId = result.id;
      const artifacts = result.artifacts.map(textInArtifact).reverse();
      const [status = '', ...earlier] = [
        result.status?.message,
        ...result.history.filter(({ role }) => role === Role.ROLE_AGENT).reverse(),
      ].map((each) => (each ? textIn(each) : ''));
      return [...(isAsking ? [status] : []), ...artifacts, status, ...earlier].find(Boolean) ?? '';
    });
  }

  /** Some agents only stream, and their cards cannot say so. */
  private async send(
    client: Client,
    request: SendMessageRequest,
    signal: AbortSignal,
  ): Promise<Task | Message> {
    const streamed = (): Promise<Task | Message> => outcomeOf(client.sendMessageStream(request, { signal }));
    if (this.onlyStreams) return streamed();
    return client.sendMessage(request, { signal }).catch(async (error) => {
      if (!this.canStream || error instanceof AgentFault || signal.aborted) throw error;
      const outcome = await streamed();
      this.onlyStreams = true;
      return outcome;
    });
  }

  private call<Result>(
    method: string,
    request: unknown,
    work: (client: Client) => Promise<Result>,
  ): Promise<Result> {
    return tapped(this.options.tap, { protocol: 'a2a', peer: this.peer, method, request }, async () =>
      work(await this.client).catch((error) => {
        // The SDK's errors quote whatever the server sent.
        throw error instanceof AgentFault ? error : new AgentFault('it did not answer as an A2A agent does');
      }),
    );
  }
}
