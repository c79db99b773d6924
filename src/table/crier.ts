import { cached } from '../engine/cached.ts';
import { type Event, perceive } from '../engine/events.ts';
import { entry, type Id } from '../engine/id.ts';
import type { Stage } from '../engine/stage.ts';
import { viewOf } from '../engine/view.ts';
import { inRoom, type Person, personOf, type World } from '../engine/world.ts';
import type { Line } from '../language/line.ts';
import { freshAllowance } from '../language/narration/narrate.ts';
import { finaleOf } from '../language/reveal.ts';
import { fill } from '../language/template.ts';
import { reportOf } from '../session/report.ts';
import type { Night } from '../stories/story.ts';
import type { Post } from './format.ts';
import type { Letter } from './mailbox.ts';
import { isIdleTalk } from './table-state.ts';

/** What is to be told to one seat, before it is dated and addressed. */
export type Draft = Omit<Letter, 'at' | 'room'>;

export type Addressed = [Id, Draft];

export function roomOf(stage: Stage, { place, haunt }: Person): Id {
  return entry(stage.places, place ?? haunt).room;
}

/** What each player perceived of some events, in words. A letter's own rolls head it, so a reader's roll begins a new one. */
export function draftsOf({ world, billing }: Night, events: Event[]): Addressed[] {
  // A look may bring its taker's beliefs up to date.
  const chatter = events.every((event) => isIdleTalk(event) && event.deed.kind !== 'consulted');
  return Object.keys(billing.players).flatMap((id) => {
    const percepts = events.flatMap((event) => perceive(event, id) ?? []);
    if (percepts.length === 0) return [];
    const [view, allowance] = [viewOf(world, id), freshAllowance()];
    const ownRoll = Math.max(
      0,
      percepts.findIndex(({ roll }) => roll?.actor === id),
    );
    return [percepts.slice(0, ownRoll), percepts.slice(ownRoll)]
      .flatMap((part) => (part.length > 0 ? reportOf(part, view, allowance) : []))
      .filter(({ lines, rolls }) => lines.length + rolls.length > 0)
      .map(
        ({ lines, rolls }): Addressed => [
          id,
          { lines, rolls: rolls.length > 0 ? rolls : undefined, chatter },
        ],
      );
  });
}

/** For the players who can see somebody nod off or wake. */
export function stirrings(world: World, sleeper: Id, dozing: boolean): Addressed[] {
  const template = dozing ? "{sleeper's} chin sinks, and stays there." : '{sleeper} [wake] with a start.';
  const lines: Line[] = [{ text: fill(template, { sleeper }, { stage: world.stage }), tone: 'aside' }];
  const onlookers = inRoom(world, personOf(world, sleeper).place).filter(
    ({ id }) => world.stage.cast[id]?.player && viewOf(world, id).others.some((face) => face.id === sleeper),
  );
  return onlookers.map(({ id }) => [id, { lines, chatter: true }]);
}

/** Each player's own ending, and how the others fared. */
export function finales({ world, billing: { scenario, players } }: Night): Addressed[] {
  const endings = Object.entries(world.verdicts ?? {}).map(([id, verdict]) => ({
    id,
    finale: finaleOf(scenario, world, id, verdict),
  }));
  return endings.map(({ id, finale }) => {
    const others = endings
      .filter((other) => other.id !== id)
      .map(({ id: other, finale: { won, title } }): Line => {
        const { name, part } = entry(players, other);
        return { text: `${name}, the ${part}, ${won ? 'won' : 'lost'}: ${title}.` };
      });
    const heading: Line[] = others.length > 0 ? [{ text: 'Around the table', tone: 'heading' }] : [];
    return [id, { finale: { ...finale, reveal: [...heading, ...others, ...finale.reveal] } }];
  });
}

/** Most of a room hears the same thing, which is then stored once. */
export function postsOf(world: World, drafts: Addressed[]): Post[] {
  const at = new Date().toISOString();
  const posts = new Map<string, Post>();
  for (const [id, draft] of drafts) {
    const letter = { ...draft, at, room: roomOf(world.stage, personOf(world, id)) };
    cached(posts, JSON.stringify(letter), (): Post => ({ to: [], letter })).to.push(id);
  }
  return [...posts.values()];
}
