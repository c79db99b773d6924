import { EventEmitter } from 'node:events';
import { cached } from '../../engine/cached.ts';
import { NARRATOR } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { named } from '../../engine/stage.ts';
import { aliasesFor } from '../../rules/reading/aliases.ts';
import { idsTakenIn } from '../../stories/guests.ts';
import { callingFor, MOST_PLAYERS, seatNewcomer } from '../../stories/newcomer.ts';
import type { Night } from '../../stories/night.ts';
import type { Player, Setup } from '../../stories/setup.ts';
import type { Omen, Week } from '../../stories/week/week.ts';
import { WEEK, weekIn } from '../../stories/week/week.ts';
import { AgentPool, type AgentPoolOptions } from '../agents/agent-pool.ts';
import { type Lighting, Spotlight } from '../agents/spotlight.ts';
import type { RosterEntry, SeatConnection, WeekStanding } from '../connection.ts';
import { Director } from '../director.ts';
import type { Oracle } from '../future/future-book.ts';
import { FutureSight } from '../future/future-sight.ts';
import type { Match } from '../match.ts';
import { Rebuff } from '../rebuff.ts';
import type { SeatParts } from '../seat/seat.ts';
import { standingOf } from '../seat/situation.ts';
import type { Guest, GuestList } from './guest-list.ts';
import { type Link, Presence } from './presence.ts';
import { TableSeat } from './table-seat.ts';

const GUEST_CHECK_MS = 1000;
const LEAST_PATIENCE_MS = 5 * 60_000;
const ROUNDS_OF_PATIENCE = 3;

export interface TableOptions extends Omit<AgentPoolOptions, 'onChange'> {
  match: Match;
  guests: GuestList;
  oracle: Oracle;
  lighting: Lighting;
  roundMs: number;
  programme: Programme;
}

/** What a table plays. */
export interface Programme {
  /** What follows a night. Its players are those whose parts go on from the last. */
  after(night: Night): Setup;
  /** Deals a night, once its cast's agents are there. */
  open(setup: Setup): Promise<Night>;
  foresee(week: Week): Promise<Omen>;
}

function seatFor(name: string, part: Id): Player {
  return { name, part, aliases: aliasesFor(name) };
}

/** A match that lasts from night to night, and that several players share. It emits `error` when it cannot go on. */
export class Table extends EventEmitter<{ error: [Error] }> {
  readonly presence: Presence;
  private readonly parts: SeatParts;
  private readonly seats = new Map<Id, TableSeat>();
  private readonly guestCheck: NodeJS.Timeout;

  constructor(private readonly options: TableOptions) {
    super();
    const { match, guests, lighting, oracle, roundMs, notify } = options;
    const onError = (error: Error): void => void this.emit('error', error);
    const helpers = {
      match,
      agents: new AgentPool({ ...options, onChange() {} }),
      spotlight: new Spotlight(lighting),
      sight: new FutureSight(match, oracle, notify),
    };
    const director = new Director({ ...helpers, roundMs, onError, goOn: () => this.goOn() });
    this.parts = { ...helpers, director };
    this.presence = new Presence(match, guests, () => director.review());
    this.guestCheck = setInterval(() => this.presence.turnOutRevoked(), GUEST_CHECK_MS);
    match.on('unstored', (_, error) => onError(error));
    director.resume();
  }

  get roundMs(): number {
    return this.options.roundMs;
  }

  /** For a player whose connection stays open. */
  get patienceMs(): number {
    return Math.max(LEAST_PATIENCE_MS, ROUNDS_OF_PATIENCE * this.roundMs);
  }

  get isStored(): boolean {
    return this.options.match.isStored;
  }

  /** Goes up whenever the company may have changed. */
  get revision(): number {
    return this.parts.director.revision;
  }

  /** Who is thinking is left out, since it would tell of other rooms. */
  get roster(): RosterEntry[] {
    const { cast } = this.options.match.night.world.stage;
    return this.parts.agents.roster.flatMap((agent) =>
      agent.id in cast || agent.id === NARRATOR ? { ...agent, thinking: false } : [],
    );
  }

  get week(): WeekStanding | undefined {
    return standingOf(this.options.match.night);
  }

  about(id: Id): SeatConnection['about'] {
    const { scenario, players, week } = this.options.match.night.setup;
    return {
      scenario: week ? WEEK : scenario.id,
      part: players[id]?.part ?? id,
      oracle: this.options.oracle.kind,
    };
  }

  /** Why somebody with a good token cannot come in just now, if they cannot. */
  refusalOf({ id, name }: Guest): string | undefined {
    const { seats, night } = this.options.match.state;
    if (id in seats) return undefined;
    if (named(night.world.stage, id))
      return `"${name}" means something else tonight. Ask to be invited by another name.`;
    if (Object.keys(seats).length >= MOST_PLAYERS)
      return `The table is full: a night has room for ${MOST_PLAYERS} players.`;
    return undefined;
  }

  /** Brings a guest in, or back. Whatever link they had before is dismissed. */
  sit(guest: Guest, link: Link): TableSeat {
    const { match } = this.options;
    const { id, name, calling } = guest;
    if (!(id in match.state.seats))
      match.enter({
        kind: 'arrive',
        seat: id,
        from: Date.now(),
        as: seatFor(name, callingFor(match.night.setup, calling)),
      });
    this.presence.connect(guest, link);
    this.parts.director.review();

    const onCommand = (): void => {
      if (!this.presence.touch(id)) throw new Rebuff('This seat is no longer yours.');
    };
    return cached(this.seats, id, () => new TableSeat(id, this.parts, onCommand));
  }

  async close(): Promise<void> {
    clearInterval(this.guestCheck);
    this.presence.close();
    await this.parts.director.close();
    this.options.match.store();
  }

  /** Gives a morning its vision, or a night its endings, or else opens the next. */
  private async goOn(): Promise<void> {
    const { match, programme } = this.options;
    const { setup } = match.night;
    if (setup.week?.awaitsOmen) {
      match.enter({
        kind: 'foresee',
        omen: await programme.foresee({
          ...weekIn(setup),
          players: { ...setup.players },
          awaitsOmen: undefined,
        }),
      });
      await this.parts.sight.open();
    } else if (match.state.hasEnded) await this.openNextNight();
    else match.enter({ kind: 'end' });
    match.store();
    if (match.failure) throw match.failure;
  }

  /** Those of the last night's players who are still invited, each with their part in the next. */
  private playersFor(coming: Setup): Setup['players'] {
    const { match, guests } = this.options;
    const players: Setup['players'] = {};
    for (const { id, name, calling } of guests.invited) {
      const part = match.night.setup.players[id]?.part;
      if (part && !idsTakenIn(coming.scenario).includes(id))
        players[id] =
          coming.players[id] ?? seatFor(name, callingFor({ ...coming, players }, calling ?? part));
    }
    return players;
  }

  private async openNextNight(): Promise<void> {
    const { match, programme } = this.options;
    const coming = programme.after(match.night);
    const night = await programme.open({ ...coming, players: this.playersFor(coming) });
    // Somebody may have sat down while the cast was being fetched.
    for (const [id, player] of Object.entries(this.playersFor(coming)))
      if (!(id in night.setup.players)) seatNewcomer(night, id, player);
    for (const id of Object.keys(match.state.seats))
      if (!(id in night.setup.players)) this.presence.dismiss(id, 'revoked');
    match.turnTo(night);
  }
}
