import { EventEmitter } from 'node:events';
import { cached } from '../engine/cached.ts';
import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { named } from '../engine/stage.ts';
import { aliasesFor } from '../language/naming.ts';
import { Rebuff } from '../language/rebuff.ts';
import type { RosterEntry, SeatConnection } from '../language/seat.ts';
import { Cast, type CastOptions } from '../session/cast.ts';
import type { Oracle } from '../session/parts.ts';
import { type Lighting, Spotlight } from '../session/spotlight.ts';
import type { PlayerSeat } from '../stories/deal.ts';
import { callingFor, MOST_PLAYERS } from '../stories/newcomer.ts';
import type { Night } from '../stories/story.ts';
import type { Guest, GuestList } from './guest-list.ts';
import { Landlord } from './landlord.ts';
import type { Minutes } from './minutes.ts';
import { type Link, Presence } from './presence.ts';
import { TableSeat } from './table-seat.ts';

const GUEST_CHECK_MS = 1000;
const LEAST_PATIENCE_MS = 5 * 60_000;
const ROUNDS_OF_PATIENCE = 3;

export interface TableOptions extends Omit<CastOptions, 'onChange'> {
  minutes: Minutes;
  guests: GuestList;
  oracle: Oracle;
  lighting: Lighting;
  roundMs: number;
  /** A night with no players in it yet. */
  deal(): Night;
}

function seatFor(name: string, part: Id): PlayerSeat {
  return { name, part, aliases: aliasesFor(name) };
}

/** A tavern that lasts, and that several players share. It emits `error` when it cannot go on. */
export class Table extends EventEmitter<{ error: [Error] }> {
  readonly presence: Presence;
  private readonly landlord: Landlord;
  private readonly cast: Cast;
  private readonly spotlight: Spotlight;
  private readonly seats = new Map<Id, TableSeat>();
  private readonly guestCheck: NodeJS.Timeout;

  constructor(private readonly options: TableOptions) {
    super();
    const { minutes, guests, lighting } = options;
    this.cast = new Cast({ ...options, onChange() {} });
    this.spotlight = new Spotlight(lighting);
    const { cast, spotlight } = this;
    this.landlord = new Landlord({ ...options, cast, spotlight, next: (players) => this.next(players) });
    this.presence = new Presence(minutes, guests, () => this.landlord.review());
    this.guestCheck = setInterval(() => this.presence.turnOutRevoked(), GUEST_CHECK_MS);
    for (const part of [minutes, this.landlord])
      (part as EventEmitter).on('error', (error) => this.emit('error', error));
    this.landlord.review();
  }

  get roundMs(): number {
    return this.options.roundMs;
  }

  /** For a player whose connection stays open. */
  get patienceMs(): number {
    return Math.max(LEAST_PATIENCE_MS, ROUNDS_OF_PATIENCE * this.roundMs);
  }

  get isStored(): boolean {
    return this.options.minutes.isStored;
  }

  /** Goes up whenever the company may have changed. */
  get revision(): number {
    return this.landlord.revision;
  }

  /** Who is thinking is left out, since it would tell of other rooms. */
  get roster(): RosterEntry[] {
    const { cast } = this.options.minutes.state.night.world.stage;
    return this.cast.roster.flatMap((agent) =>
      agent.id in cast || agent.id === NARRATOR ? { ...agent, thinking: false } : [],
    );
  }

  about(id: Id): SeatConnection['about'] {
    const { scenario, players } = this.options.minutes.state.night.billing;
    return { scenario: scenario.id, part: players[id]?.part ?? id, oracle: this.options.oracle.kind };
  }

  /** Why somebody with a good token cannot come in just now, if they cannot. */
  refusalOf({ id, name }: Guest): string | undefined {
    const { chairs, night } = this.options.minutes.state;
    if (id in chairs) return undefined;
    if (named(night.world.stage, id))
      return `"${name}" means something else tonight. Ask to be invited by another name.`;
    if (Object.keys(chairs).length >= MOST_PLAYERS)
      return `The table is full: a night has room for ${MOST_PLAYERS} players.`;
    return undefined;
  }

  /** Brings a guest in, or back. Whatever link they had before is dismissed. */
  sit(guest: Guest, link: Link): TableSeat {
    const { minutes } = this.options;
    const { id, name, calling } = guest;
    if (!(id in minutes.state.chairs))
      minutes.enter({
        kind: 'arrive',
        seat: id,
        from: Date.now(),
        as: seatFor(name, callingFor(minutes.state.night.billing, calling)),
      });
    this.presence.connect(guest, link);
    this.landlord.review();
    const { landlord, cast, spotlight } = this;
    const onCommand = (): void => {
      if (!this.presence.touch(id)) throw new Rebuff('This seat is no longer yours.');
    };
    return cached(this.seats, id, () => new TableSeat(id, { minutes, landlord, cast, spotlight, onCommand }));
  }

  async close(): Promise<void> {
    clearInterval(this.guestCheck);
    this.presence.close();
    await this.landlord.close();
    this.options.minutes.store(true);
  }

  private next(players: Record<Id, PlayerSeat>): { night: Night; staying: Record<Id, PlayerSeat> } {
    const night = this.options.deal();
    const staying: Record<Id, PlayerSeat> = {};
    for (const { id, name, calling } of this.options.guests.invited) {
      const part = players[id]?.part;
      if (part && !named(night.world.stage, id))
        staying[id] = seatFor(name, callingFor({ ...night.billing, players: staying }, calling ?? part));
    }
    for (const id of Object.keys(players)) if (!(id in staying)) this.presence.dismiss(id, 'revoked');
    return { night, staying };
  }
}
