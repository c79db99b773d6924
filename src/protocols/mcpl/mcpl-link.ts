import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { ErrorCode, McpError, type Result } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { roomOf } from '../../match/feed.ts';
import { Rebuff } from '../../match/rebuff.ts';
import type { Guest } from '../../match/table/guest-list.ts';
import type { Dismissal, Link } from '../../match/table/presence.ts';
import type { TableSeat } from '../../match/table/table-seat.ts';
import { sayLine } from '../../rules/reading/verbatim.ts';
import { mcpServerFor } from '../mcp/tool-server.ts';
import { speechSchema } from '../tools/operations.ts';
import { seatTools } from '../tools/seat-tools.ts';
import { mistakesIn } from '../tools/tools.ts';
import { withTrials } from '../tools/trial-tools.ts';
import type { GuardedSocket } from '../web/guarded-socket.ts';
import type { Hosted } from '../web/hosted.ts';
import { type Channel, channelIdOf, channelsIn, messagesIn } from './channels.ts';
import { Grant, MANIFEST, policySchema } from './grant.ts';
import { transportOver } from './socket-transport.ts';

const ANSWER_MS = 30_000;
const CHANNEL_NOT_PERMITTED = -32017;
const UNKNOWN_CHANNEL = -32023;

const publishSchema = z.object({
  channelId: z.string(),
  content: z
    .array(z.object({ type: z.string(), text: z.string().optional() }))
    .transform((blocks) => blocks.map(({ text }) => text ?? '').join(' '))
    .pipe(speechSchema),
});
const verdictsSchema = z.looseObject({ results: z.array(z.looseObject({})).catch([]) });

function checked<Value>(schema: z.ZodType<Value>, params: unknown): Value {
  const { data, error } = schema.safeParse(params ?? {});
  if (error) throw new McpError(ErrorCode.InvalidParams, mistakesIn(error));
  return data;
}

/** MCPL over a WebSocket: the tools, and rooms as channels so far as the grant allows. */
export class McplLink implements Link {
  readonly patienceMs: number;
  private readonly seat: TableSeat;
  private readonly server: Server;
  private readonly grant = new Grant();
  /** The rooms that were offered, and those of them that the other side took. */
  private registration?: { offered: Channel[]; accepted: Channel[] };
  /** Whether the other side has turned a request down since it last gave a policy. */
  private isSpurned = false;
  private isAsking = false;

  constructor(
    private readonly socket: GuardedSocket,
    { table, trials, version }: Hosted,
    guest: Guest,
  ) {
    this.patienceMs = table.patienceMs;
    this.seat = table.sit(guest, this);
    this.server = mcpServerFor(
      withTrials(
        seatTools(this.seat, () => this.isListening),
        trials,
      ),
      {
        version,
        experimental: { mcpl: MANIFEST },
        beforeCall: () => this.speaksMcpl && this.grant.requireFeature('tavern.play'),
      },
    );
    this.server.fallbackRequestHandler = ({ method, params }) => this.answer(method, params);
    this.server.fallbackNotificationHandler = async ({ method, params }) => {
      if (method === 'featureSets/update')
        this.grant.narrow(checked(policySchema, { disabled: params?.disabled }).disabled);
      if (method === 'channels/publish') await this.answer(method, params);
    };
    socket.onClose(() => table.presence.disconnect(guest.id, this));
    void this.server.connect(transportOver(socket));
  }

  dismiss(why: Dismissal): void {
    this.socket.dismiss(why);
  }

  /** One request is out at a time, so a slow reader gets larger batches and never a backlog. */
  nudge(): void {
    if (this.isAsking || this.isSpurned || !this.grant.has('channels.register')) return;
    const channels = channelsIn(this.seat.stage.places);
    const isRegistered = channels.every(({ id }) =>
      this.registration?.offered.some((offered) => offered.id === id),
    );
    const asking = isRegistered ? this.push() : this.register(channels);
    if (!asking) return;
    this.isAsking = true;
    asking
      .catch((error) => {
        this.isSpurned = true;
        if (error.code === ErrorCode.RequestTimeout) void this.server.close();
      })
      .then(() => {
        this.isAsking = false;
        this.nudge();
      });
  }

  private get speaksMcpl(): boolean {
    const declared = this.server.getClientCapabilities()?.experimental?.mcpl as
      | { version?: unknown }
      | undefined;
    // Before 0.5 there were no grants, so such a host would be denied everything.
    return declared !== undefined && !/^0\.[0-4](\D|$)/.test(String(declared.version));
  }

  private get isListening(): boolean {
    return this.grant.allows('tavern.listen') && !this.isSpurned;
  }

  private async answer(method: string, params: unknown): Promise<Result> {
    if (this.speaksMcpl && method === 'featureSets/update') return this.takePolicy(params);
    if (this.speaksMcpl && method === 'channels/publish') return this.publish(params);
    if (!this.speaksMcpl || method !== 'channels/list')
      throw new McpError(ErrorCode.MethodNotFound, 'Method not found');
    this.grant.require('channels.register');
    return { channels: channelsIn(this.seat.stage.places) };
  }

  private takePolicy(params: unknown): Result {
    // A policy that is malformed must not leave a wider one standing.
    this.grant.replace({});
    this.grant.replace(checked(policySchema, params));
    this.isSpurned = false;
    // What is newly granted may be used only once the receipt has gone.
    setImmediate(() => this.nudge());
    return this.grant.receipt;
  }

  private async publish(params: unknown): Promise<Result> {
    this.grant.requireFeature('tavern.speak');
    const { channelId, content } = checked(publishSchema, params);
    const { stage, self } = this.seat.situation().view;
    const here = channelIdOf(roomOf(stage, self));
    if (!(this.registration?.accepted ?? channelsIn(stage.places)).some(({ id }) => id === channelId))
      throw new McpError(UNKNOWN_CHANNEL, 'Unknown channel', { channelId });
    if (channelId !== here)
      throw new McpError(CHANNEL_NOT_PERMITTED, `You can speak only where you are, which is ${here}.`, {
        channelId,
      });
    const { accepted, told, number } = await this.seat.send(sayLine(content)).catch((error) => {
      throw new McpError(-32000, Rebuff.wordsFor(error));
    });
    if (!accepted) throw new McpError(CHANNEL_NOT_PERMITTED, told?.lines?.[1]?.text ?? '', { channelId });
    return { delivered: true, messageId: `${this.seat.id}.${number}.0` };
  }

  private async register(channels: Channel[]): Promise<void> {
    const { results } = await this.ask('channels/register', { channels });
    const isRefused = ({ id }: Channel): boolean =>
      results.some((result) => result.id === id && result.accepted === false);
    this.registration = {
      offered: channels,
      accepted: channels.filter((channel) => !isRefused(channel)),
    };
  }

  /** Messages count as read once the other side has answered for them. */
  private push(): Promise<void> | undefined {
    const { seat } = this;
    const unread = this.isListening ? seat.unread() : [];
    const last = unread.at(-1)?.number;
    if (last === undefined) return undefined;
    const messages = unread
      .flatMap((message) => (message.own ? [] : messagesIn(message, seat.stage, seat.id)))
      .filter(({ channelId }) => this.registration?.accepted.some(({ id }) => id === channelId));
    const answered = messages.length > 0 ? this.ask('channels/incoming', { messages }) : Promise.resolve();
    return answered.then(() => seat.markRead(last));
  }

  private ask(method: string, params: Record<string, unknown>): Promise<z.infer<typeof verdictsSchema>> {
    return this.server.request({ method, params }, verdictsSchema, { timeout: ANSWER_MS });
  }
}
