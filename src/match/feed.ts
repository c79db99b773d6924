import { cached } from '../engine/cached.ts';
import { hasTrait } from '../engine/deed-rule.ts';
import { type Event, type Percept, perceive } from '../engine/events.ts';
import { entry, type Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import type { Stage } from '../engine/stage.ts';
import { viewOf } from '../engine/view.ts';
import { inRoom, type Person, personOf, type World } from '../engine/world.ts';
import type { Line } from '../language/line.ts';
import { type Allowance, freshAllowance } from '../language/narration/narrate.ts';
import { fill } from '../language/template.ts';
import { finalesOf } from '../stories/finale.ts';
import type { Command, Input, Post } from './format.ts';
import type { MatchState } from './match-state.ts';
import type { Message } from './queue.ts';
import { reportOf } from './report.ts';

/** What is to be told to one reader, before it is dated and addressed. */
export type Unsent = Omit<Message, 'at' | 'room'>;

type Addressed = [Id, Unsent];

/** Nobody waits on the text of somebody who has no seat. It is kept for a replay through their eyes. */
const UNLIMITED = (): Allowance => ({
  words: Number.POSITIVE_INFINITY,
  voices: Number.POSITIVE_INFINITY,
  speakers: [],
});

const WATCHING = "You are watching over {who's} shoulder, and will see whatever is done openly there.";

export function roomOf(stage: Stage, { place, haunt }: Person): Id {
  return entry(stage.places, place ?? haunt).room;
}

/** The one way from a match's events to each reader's text. */
export class Feed {
  /** What each seat's turn has used up so far. */
  private readonly allowances = new Map<Id, Allowance>();
  /** Those in a long wait, which is told only once. */
  private waiting: Id[] = [];
  /** Whom each spectator was last said to be watching. */
  private readonly followed: Map<Id, Id | undefined>;

  constructor(
    private readonly state: MatchState,
    /** How many of the night's events have been told. */
    public told: number,
  ) {
    this.followed = new Map(Object.keys(state.seats).map((id) => [id, state.followedBy(id)?.id]));
  }

  get hasUntold(): boolean {
    return this.state.night.world.log.length > this.told;
  }

  /** To be called before an input is applied. */
  expect(input: Input, command?: Command): void {
    if (command && 'seat' in input) this.allowances.delete(input.seat ?? '');
    if (input.kind !== 'round') return;
    this.allowances.clear();
    this.waiting = Object.entries(this.state.seats).flatMap(([id, { move }]) => (move?.isRepeat ? id : []));
  }

  /** What an input has given rise to. `preface` comes first, in the answer to a seat's own command. */
  postsAfter(input: Input, preface?: Line[], rewinds = 0): Post[] {
    const { night, round } = this.state;
    const { world } = night;
    // The agents' part of a round is told all together, so that the best of it can be picked.
    const isMidRound = input.kind === 'answer' && round === input.step && world.turn.phase === 'agents';
    if (isMidRound || input.kind === 'read' || input.kind === 'surroundings') return [];
    const told = this.news();
    if (input.kind === 'doze') told.push(...stirrings(world, input.seat, input.dozing));
    if (input.kind === 'chat') told.push(...Object.keys(this.state.seats).map((id) => chatFor(id, input)));
    if (input.kind === 'choose') told.push(...offersOfHelp(world, input.seat, input.move.intent));
    told.push(...this.vantages());
    // A morning has no ending of its own to tell.
    if (input.kind === 'end' && !night.setup.week?.isMorning)
      told.push(...finalesOf(night, rewinds).map(([id, finale]): Addressed => [id, { finale }]));
    if (input.kind === 'tell' && input.seat && input.lines) told.push([input.seat, { lines: input.lines }]);
    return postsOf(world, preface && 'seat' in input ? answering(input.seat ?? '', preface, told) : told);
  }

  /** Tells each spectator whom they are watching, whenever that changes. */
  private vantages(): Addressed[] {
    const { night, seats } = this.state;
    return Object.keys(night.world.verdicts ? {} : seats).flatMap((id): Addressed[] => {
      const who = this.state.followedBy(id)?.id;
      if (!who || who === this.followed.get(id)) return [];
      this.followed.set(id, who);
      return [[id, { lines: [{ text: fill(WATCHING, { who }, night.world), tone: 'aside' }] }]];
    });
  }

  private news(): Addressed[] {
    const { world } = this.state.night;
    const events = world.log.slice(this.told);
    this.told = world.log.length;
    if (events.length === 0) return [];
    // A look may bring its taker's beliefs up to date.
    const chatter = events.every(
      ({ deed }) => hasTrait(world.stage, deed, 'passing') && deed.kind !== 'consulted',
    );
    return Object.keys(world.people).flatMap((id) =>
      this.tell(id, events).map((told): Addressed => [id, { ...told, chatter }]),
    );
  }

  private tell(id: Id, events: Event[]): Unsent[] {
    const isStillWaiting = ({ deed }: Percept): boolean =>
      deed.kind === 'waited' && deed.actor === id && this.waiting.includes(id);
    const followed = this.state.followedBy(id);
    const percepts = events
      .flatMap((event) => perceive(event, id) ?? overShoulderOf(followed, event))
      .filter((percept) => !isStillWaiting(percept));
    if (percepts.length === 0) return [];
    const known = viewOf(this.state.night.world, id);
    const view = followed ? { ...known, self: { ...known.self, place: followed.place } } : known;
    const allowance = id in this.state.seats ? cached(this.allowances, id, freshAllowance) : UNLIMITED();
    // A message's rolls head it, so the reader's own move begins a new one.
    const own = percepts.some(({ roll }) => roll?.actor === id)
      ? percepts.findIndex(({ deed, roll }) => [deed.actor, roll?.actor].includes(id))
      : 0;
    return [percepts.slice(0, own), percepts.slice(own)]
      .flatMap((part) => (part.length > 0 ? reportOf(part, view, allowance) : []))
      .filter(({ lines = [], rolls = [] }) => lines.length + rolls.length > 0);
  }
}

/** A spectator can still talk to the others, so they are shown nothing that was whispered, furtive or private. */
function overShoulderOf(player: Person | undefined, event: Event): Percept | [] {
  return (player && event.isOpen && perceive(event, player.id)) || [];
}

function chatFor(reader: Id, { seat, text }: Input & { kind: 'chat' }): Addressed {
  return [
    reader,
    { lines: [{ speaker: seat, text, manner: 'out of character', tone: 'chat' }], chatter: true },
  ];
}

/** Makes one message of all that a seat is told in answer to its command. */
function answering(seat: Id, preface: Line[], told: Addressed[]): Addressed[] {
  const own = told.flatMap(([id, message]) => (id === seat ? message : []));
  const rolls = own.flatMap((message) => message.rolls ?? []);
  const answer: Unsent = {
    lines: [...preface, ...own.flatMap(({ lines = [] }) => lines)],
    rolls: rolls.length > 0 ? rolls : undefined,
    chatter: own.every(({ chatter = true }) => chatter),
    own: true,
  };
  return [...told.filter(([id]) => id !== seat), [seat, answer]];
}

function offersOfHelp(world: World, helper: Id, { verb, target }: Intent): Addressed[] {
  const text = '{helper} [be] ready to help you. Your roll will have advantage.';
  return verb === 'assist' && target
    ? [[target, { lines: [{ text: fill(text, { helper }, world), tone: 'learnt' }] }]]
    : [];
}

/** For the players who can see somebody nod off or wake. */
function stirrings(world: World, sleeper: Id, dozing: boolean): Addressed[] {
  const template = dozing ? "{sleeper's} chin sinks, and stays there." : '{sleeper} [wake] with a start.';
  const lines: Line[] = [{ text: fill(template, { sleeper }, { stage: world.stage }), tone: 'aside' }];
  const onlookers = inRoom(world, personOf(world, sleeper).place).filter(
    ({ id }) => world.stage.cast[id]?.player && viewOf(world, id).others.some((face) => face.id === sleeper),
  );
  return onlookers.map(({ id }) => [id, { lines, chatter: true }]);
}

/** Most of a room hears the same thing, which is then stored once. */
function postsOf(world: World, told: Addressed[]): Post[] {
  const at = new Date().toISOString();
  const posts = new Map<string, Post>();
  const counts = new Map<Id, number>();
  for (const [id, unsent] of told) {
    const message = { ...unsent, at, room: roomOf(world.stage, personOf(world, id)) };
    // Only readers' first messages are shared, or somebody's second might be posted before their first.
    const key = `${counts.has(id) ? `${id} ${counts.get(id)}` : ''} ${JSON.stringify(message)}`;
    counts.set(id, (counts.get(id) ?? 0) + 1);
    cached(posts, key, (): Post => ({ to: [], message })).to.push(id);
  }
  return [...posts.values()];
}
