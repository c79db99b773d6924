import { chance } from '../../engine/chance.ts';
import { holds } from '../../engine/conditions.ts';
import type { Event } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { ROOM, record } from '../../engine/perception.ts';
import { best } from '../../engine/ranking.ts';
import { viewOf } from '../../engine/view.ts';
import type { World } from '../../engine/world.ts';
import { inRoom, is, personOf, present } from '../../engine/world.ts';
import { capitalise, fill } from '../../language/template.ts';
import { holdsTo } from '../../rules/agreements/faith.ts';
import type { MemoryPlan, WeekPlan } from './plan.ts';
import type { Lodger, Memory, Week } from './week.ts';
import { dayOf, lodgerOf, MORNING } from './week.ts';

// What each player has done, who knows of it, and what they say.

export const RECALLED = 'recalled ';
/** How many days' age a memory's place in the list is worth, from first to last. */
const TELLING = 3;
const MOST_NOTED = 5;

function isMatch({ deed }: Event, player: Id, fields: MemoryPlan['deed']): boolean {
  return (
    deed.actor === player &&
    Object.entries(fields ?? {}).every(([name, value]) => (deed as Record<string, unknown>)[name] === value)
  );
}

export function memoriesIn(week: Week, world: World, player: Id): Lodger['memories'] {
  const { day, isMorning } = week;
  const story = isMorning ? MORNING : dayOf(week).scenario;
  const others = (ids: Id[]): Id[] => ids.filter((id) => !(id in week.players) && id in world.people);
  const found = week.plan.memories.flatMap(({ id, on = story, deed, when }): [Id, Memory][] => {
    if (on !== story || !holds(when, world, { player })) return [];
    const event =
      deed && world.log.findLast((each) => isMatch(each, player, deed) && others(each.witnesses).length > 0);
    const knowers = others(deed ? (event?.witnesses ?? []) : present(world).map((person) => person.id));
    const target = event && 'target' in event.deed ? event.deed.target : undefined;
    const knownTo = Object.fromEntries(knowers.map((who) => [who, {}]));
    return knowers.length > 0 ? [[id, { day, isMorning, target, knownTo }]] : [];
  });
  return Object.fromEntries(found);
}

/** Overnight, whatever reaches the gossip reaches every regular. Those who are `silent` pass nothing on. */
export function afterGossip(memory: Memory, { gossip, regulars }: WeekPlan, silent: Id[]): Memory {
  const from = gossip.hearsFrom.find((id) => id in memory.knownTo && !silent.includes(id));
  if (!from && !(gossip.who in memory.knownTo)) return memory;
  const hearers = silent.includes(gossip.who) ? [gossip.who] : Object.keys(regulars);
  const told = hearers.map((id) => [id, { from: id === gossip.who ? from : gossip.who }]);
  return { ...memory, knownTo: { ...Object.fromEntries(told), ...memory.knownTo } };
}

function whenItWas({ day, isMorning }: Memory, week: Week): string {
  if (day === week.day) return 'this morning';
  if (day === week.day - 1) return isMorning ? 'yesterday' : 'last night';
  return `on ${dayOf({ ...week, day }).name}`;
}

function knownBy(week: Week, id: Id, player: Id): [MemoryPlan, Memory][] {
  const { memories } = lodgerOf(week.town, player);
  return week.plan.memories.flatMap((plan): [MemoryPlan, Memory][] => {
    const memory = memories[plan.id];
    return memory?.knownTo[id] ? [[plan, memory]] : [];
  });
}

/** The most telling of what somebody knows, as a model is told it. */
export function memoryNotes(week: Week, id: Id): string[] {
  const notes = Object.entries(week.players).flatMap(([player, { name }]) =>
    knownBy(week, id, player).map(([plan, memory]) => {
      const how = memory.knownTo[id]?.from ? 'You heard' : 'You saw';
      return {
        rank: week.plan.memories.indexOf(plan),
        text: `${how} that ${whenItWas(memory, week)} ${name} ${plan.gist}.`,
      };
    }),
  );
  return notes
    .sort((one, other) => one.rank - other.rank)
    .slice(0, MOST_NOTED)
    .map(({ text }) => text);
}

export function isRecalled(mark: string): boolean {
  return mark.startsWith(RECALLED);
}

interface Callback {
  speaker: Id;
  mark: string;
  text: string;
  score: number;
}

function callbacksOf(week: Week, world: World, speaker: Id, player: Id): Callback[] {
  const { memories } = week.plan;
  const isSworn = holdsTo(viewOf(world, speaker), ['hush'], player);
  return knownBy(week, speaker, player).flatMap(([plan, memory]) => {
    const prefix = `${RECALLED}${plan.id} `;
    const told = world.marks.filter((mark) => mark.startsWith(prefix));
    const isToldTonight = told.some((mark) => !week.town.marks.includes(mark));
    if (isToldTonight || (plan.slight && world.round > 1) || (isSworn && plan.trust < 0)) return [];
    const { from } = memory.knownTo[speaker] ?? {};
    const how = from ? 'heard' : memory.target === speaker && plan.felt[speaker] ? 'felt' : 'saw';
    const age = week.day - memory.day + (plan.slight ? 2 * week.day : 2 * told.length);
    const score = Number(how === 'felt') - age - (TELLING * memories.indexOf(plan)) / memories.length;
    const slots = {
      when: whenItWas(memory, week),
      teller: from && (world.stage.cast[from]?.name ?? capitalise(from)),
    };
    return (plan[how][speaker] ?? [])
      .map((line, index) => ({
        speaker,
        mark: `${prefix}${speaker} ${how} ${index}`,
        text: fill(line, slots, { stage: world.stage, me: speaker, you: player }),
        score: score + chance(world.seed, plan.id, speaker) / 2,
      }))
      .filter(({ mark }) => !told.includes(mark))
      .slice(0, 1);
  });
}

/** Somebody in the room brings up the most telling thing that the player has not yet been reminded of. */
export function recall(week: Week, world: World, player: Id): void {
  const callbacks = inRoom(world, personOf(world, player).place)
    .filter((person) => !(person.id in week.players) && !is(person, 'senseless', world.round))
    .flatMap(({ id }) => callbacksOf(week, world, id, player));
  const chosen = best(callbacks, ({ score }) => score);
  if (!chosen) return;
  world.marks.push(chosen.mark);
  record(world, { kind: 'declaimed', actor: chosen.speaker, target: player }, ROOM, { speech: chosen.text });
}
