import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import type { Environment } from '../cli/context.ts';
import { FILES } from '../match/store/save-files.ts';
import { GuestList } from '../match/table/guest-list.ts';
import { TABLE_FILES } from '../match/table/table-store.ts';
import type { Incoming } from '../protocols/mcpl/channels.ts';
import type { Outcome } from '../protocols/tools/seat-tools.ts';
import { Binary, environment, eventually } from './processes.ts';

// biome-ignore lint/suspicious/noExplicitAny: whatever JSON the host sent
type Json = any;

const FULL_GRANT = ['tools', 'channels.*'];

/** The real `tipsy-gnome host`, which can be stopped and started again on the same port. */
export class Host {
  url = '';
  game?: Binary;
  readonly folder: string;
  readonly guests: GuestList;

  constructor(
    private readonly args: string[] = [],
    readonly env: Environment = environment(),
  ) {
    this.folder = join(env.TIPSY_GNOME_HOME ?? '', 'table');
    this.guests = new GuestList(join(this.folder, TABLE_FILES.guests));
  }

  async start(): Promise<this> {
    this.game = new Binary(
      ['host', '--port', URL.parse(this.url)?.port ?? '0', '--seed', '7', ...this.args],
      this.env,
    );
    const url = /http:\/\/[^\s,]+/.exec((await this.game.line()) ?? '')?.[0];
    if (!url) throw new Error((await this.game.finished).stderr);
    this.url = url;
    return this;
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.game?.child.kill(signal);
    await this.game?.finished;
  }

  /** Of the night that is under way. */
  get journal(): string {
    const { night } = JSON.parse(readFileSync(join(this.folder, TABLE_FILES.current), 'utf8')).is;
    return readFileSync(join(this.folder, '..', 'nights', night, FILES.journal), 'utf8');
  }

  /** Gives the token. */
  invite(name: string, calling?: string): string {
    return this.guests.invite({ id: name.toLowerCase(), name, calling });
  }

  socketTo(path: string): string {
    return `${this.url.replace('http', 'ws')}${path}`;
  }

  /** An MCPL host that has shaken hands and, if it is to grant anything, has been offered the rooms. */
  async seat(token: string, grant: string[] = FULL_GRANT): Promise<McplClient> {
    const client = await McplClient.connect(this.socketTo(`/mcpl?token=${token}`));
    const registered = grant === FULL_GRANT ? once(client, 'channels/register') : undefined;
    await client.request('featureSets/update', { effectiveCapabilities: grant });
    await Promise.race([registered, client.closed]);
    return client;
  }
}

/** The other end of MCPL, written from the spec and sharing no code with the game's. */
export class McplClient extends EventEmitter {
  readonly messages: Incoming[] = [];
  /** The methods that it has been called with. */
  readonly asked: string[] = [];
  readonly closed: Promise<number>;
  welcome: Json;
  /** What it says to each request. With undefined, it says nothing. */
  replyTo = (_request: Json): object | undefined => ({ result: {} });
  private lastId = 0;

  constructor(readonly socket: WebSocket) {
    super();
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    socket.setMaxListeners(0).on('error', () => {});
    socket.on('message', (data) => this.hear(JSON.parse(String(data))));
  }

  static async connect(url: string, version: string | false = '0.5'): Promise<McplClient> {
    const client = new McplClient(new WebSocket(url));
    await once(client.socket, 'open');
    const { result } = await client.request('initialize', {
      protocolVersion: '2024-11-05',
      clientInfo: { name: 'test', version: '1' },
      capabilities: version ? { experimental: { mcpl: { version, channels: true, featureSets: true } } } : {},
    });
    client.welcome = result;
    client.send({ method: 'notifications/initialized' });
    return client;
  }

  /** All that it has been pushed, a message to a line. */
  get heard(): string {
    return this.messages.map(({ author, content }) => `${author.id}: ${content[0]?.text}`).join('\n');
  }

  send(message: object): void {
    this.socket.send(JSON.stringify({ jsonrpc: '2.0', ...message }));
  }

  /** The whole response, or one with an error if the socket closes first. */
  request(method: string, params?: object): Promise<Json> {
    const id = ++this.lastId;
    return new Promise((resolve) => {
      const settle = (response: Json): void => {
        this.socket.off('close', onClose);
        resolve(response);
      };
      const onClose = (): void => settle({ error: { message: 'closed' } });
      if (this.socket.readyState !== WebSocket.OPEN) return onClose();
      this.socket.once('close', onClose);
      this.once(`response ${id}`, settle).send({ id, method, params });
    });
  }

  async call(name: string, input: object = {}): Promise<Outcome & { text: string }> {
    const { result, error } = await this.request('tools/call', { name, arguments: input });
    if (error) throw new Error(error.message);
    return { ...result.structuredContent, text: result.content[0].text };
  }

  publish(text: string, room = 'taproom'): Promise<Json> {
    return this.request('channels/publish', {
      channelId: `tavern:${room}`,
      content: [{ type: 'text', text }],
    });
  }

  hears(wanted: string): Promise<unknown> {
    return eventually(
      () => this.heard.includes(wanted),
      () => `"${wanted}" among:\n${this.heard}`,
    );
  }

  /** Once all that it has said, its answers included, has been taken in. */
  async leave(): Promise<void> {
    await this.request('ping');
    this.socket.close();
    await this.closed;
  }

  private hear(message: Json): void {
    if (!message.method) return void this.emit(`response ${message.id}`, message);
    const reply = this.replyTo(message);
    if (reply) this.send({ id: message.id, ...reply });
    if (message.method !== 'channels/incoming') this.asked.push(message.method);
    else this.messages.push(...message.params.messages);
    this.emit(message.method, message.params);
  }
}
