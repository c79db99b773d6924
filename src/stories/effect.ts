import * as z from 'zod';
import { learn } from '../engine/beliefs.ts';
import { chance } from '../engine/chance.ts';
import { type Claim, secretSchema } from '../engine/claims.ts';
import { NARRATOR } from '../engine/events.ts';
import { entry, type Id, idSchema } from '../engine/id.ts';
import { lookAround } from '../engine/noticing.ts';
import { HOUSE, only, record } from '../engine/perception.ts';
import { WANT_KINDS, type Want, wantSchema } from '../engine/wants.ts';
import {
  inRoom,
  isPresent,
  type Person,
  personOf,
  type Spot,
  shiftTrust,
  type World,
} from '../engine/world.ts';

const knownTo = z.array(idSchema).default([]);

export const effectSchema = z
  .strictObject({
    put: z
      .strictObject({ item: idSchema, at: idSchema, hidden: z.boolean().default(false), knownTo })
      .describe('`at` is a place, a container or a person.'),
    secret: secretSchema
      .extend({ who: idSchema, knownTo, clues: z.array(idSchema).default([]) })
      .describe('`clues` are the items from which it can be learnt.'),
    want: z.strictObject({ who: idSchema, to: wantSchema }),
    unwant: z.strictObject({ who: idSchema, kind: z.enum(WANT_KINDS) }),
    trust: z.strictObject({ who: idSchema, in: idSchema, by: z.int() }),
    alert: z
      .strictObject({ who: idSchema, until: z.int().min(1) })
      .describe('Puts somebody on their guard until the end of a round.'),
    enter: idSchema,
    narrate: z.strictObject({ text: z.string(), at: idSchema.optional() }),
    mark: idSchema,
  })
  .partial();
export type Effect = z.infer<typeof effectSchema>;

export function teach(world: World, people: Id[], claim: Claim): void {
  for (const id of people) learn(personOf(world, id), claim, { how: 'knew' }, 0);
}

export function giveWant(world: World, person: Person, want: Want): void {
  const delay = Math.floor(chance(world.seed, person.id, 'want', person.wants.length) * (want.slack + 1));
  person.wants.push({ ...want, from: want.from + delay, slack: 0 });
  if (want.kind === 'acquire' && world.stage.items[want.item]?.kind === 'treasure') {
    teach(world, [person.id], { kind: 'wants', who: person.id, item: want.item });
  }
}

function spotAt({ stage }: World, at: Id, hidden: boolean): Spot {
  if (stage.cast[at]) return { holder: at };
  return stage.items[at] ? { inside: at } : { place: at, hidden };
}

const EFFECTS: { [Key in keyof Effect]-?: (value: NonNullable<Effect[Key]>, world: World) => void } = {
  put({ item, at, hidden, knownTo }, world) {
    entry(world.things, item).spot = spotAt(world, at, hidden);
    if (world.stage.cast[at]) teach(world, [at, ...knownTo], { kind: 'has', who: at, item });
    else teach(world, hidden ? knownTo : Object.keys(world.people), { kind: 'at', thing: item, place: at });
  },
  secret({ who, knownTo, clues, ...secret }, world) {
    const claim: Claim = { kind: 'secret', who, secret };
    teach(world, [who, ...knownTo], claim);
    for (const item of clues) entry(world.things, item).reveals = claim;
  },
  want: ({ who, to }, world) => giveWant(world, personOf(world, who), to),
  unwant({ who, kind }, world) {
    const person = personOf(world, who);
    person.wants = person.wants.filter((want) => want.kind !== kind);
  },
  trust: (change, world) => shiftTrust(personOf(world, change.who), change.in, change.by),
  alert({ who, until }, world) {
    personOf(world, who).conditions.wary = until;
  },
  enter(id, world) {
    const person = personOf(world, id);
    if (person.place !== null || person.gone) return;
    person.place = person.haunt;
    record(world, { kind: 'entered', actor: id, place: person.haunt }, HOUSE);
    if (isPresent(person)) lookAround(world, person);
  },
  narrate({ text, at }, world) {
    const reach = at ? only(...inRoom(world, at).map(({ id }) => id)) : HOUSE;
    record(world, { kind: 'narrated', actor: NARRATOR, text }, reach);
  },
  mark: (mark, world) => void world.marks.push(mark),
};

export function apply(effects: Effect[], world: World): void {
  for (const effect of effects) {
    for (const [name, value] of Object.entries(effect)) EFFECTS[name as keyof Effect](value as never, world);
  }
}

export function narrateTo(world: World, id: Id, text: string | undefined): void {
  if (text) record(world, { kind: 'narrated', actor: NARRATOR, text }, only(id));
}
