import * as z from 'zod';
import { beliefIn } from '../engine/beliefs.ts';
import { claimSchema } from '../engine/claims.ts';
import { type Id, idSchema } from '../engine/id.ts';
import { pleaKindSchema, VERB_IDS } from '../engine/intent.ts';
import { sameRoom } from '../engine/stage.ts';
import { holderOf, personOf, trustIn, type World } from '../engine/world.ts';
import { heistHolds, heistShape } from './heist/conditions.ts';

/** In a scenario file, the player whom a condition or a text is about. */
export const PLAYER: Id = 'player';

/** A mark that holds for one of several players. */
export function ownMark(player: Id, mark: string): string {
  return `${player}: ${mark}`;
}

const factsShape = {
  round: z.int().min(1),
  marked: idSchema,
  here: idSchema,
  left: idSchema,
  foresaw: idSchema,
  fate: z.enum(['written', 'fulfilled']),
  open: idSchema,
  holds: z.strictObject({ who: idSchema, item: idSchema }),
  coins: z.strictObject({ who: idSchema, atLeast: z.int() }),
  trusts: z.strictObject({ who: idSchema, in: idSchema, atLeast: z.int() }),
  believes: z.strictObject({ who: idSchema, claim: claimSchema }),
  did: z.strictObject({
    who: idSchema,
    verb: z.enum(VERB_IDS),
    target: idSchema.optional(),
    plea: pleaKindSchema.optional(),
    success: z.boolean().optional(),
  }),
  ...heistShape,
};
const factsSchema = z.strictObject(factsShape).partial();
type Facts = z.infer<typeof factsSchema>;

/** Holds when everything in it holds, so an empty one always does. */
export interface Condition extends Facts {
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
}

export const conditionSchema: z.ZodType<Condition> = factsSchema.extend({
  all: z.lazy(() => z.array(conditionSchema)).optional(),
  any: z.lazy(() => z.array(conditionSchema)).optional(),
  not: z.lazy(() => conditionSchema).optional(),
});

export interface Context {
  world: World;
  player: Id;
  /** Reads an id as a scenario file means it. */
  who(id: Id): Id;
}

export type Tests<Of> = { [Key in keyof Of]-?: (value: NonNullable<Of[Key]>, context: Context) => boolean };

const TESTS: Tests<Condition> = {
  all: (conditions, { world, player }) => conditions.every((each) => holds(each, world, player)),
  any: (conditions, { world, player }) => conditions.some((each) => holds(each, world, player)),
  not: (condition, { world, player }) => !holds(condition, world, player),
  round: (round, { world }) => world.round >= round,
  marked: (mark, { world, player }) =>
    world.marks.includes(mark) || world.marks.includes(ownMark(player, mark)),
  here: (id, { world, player }) =>
    sameRoom(world.stage, personOf(world, id).place, personOf(world, player).place),
  left: (id, { world, who }) => personOf(world, who(id)).gone === 'left',
  foresaw: (id, { world, who }) => personOf(world, who(id)).visions.length > 0,
  fate: (state, { world }) => world.fates.some((fate) => state === 'written' || fate.fulfilled !== undefined),
  open: (item, { world }) => world.things[item]?.open === true,
  holds: (fact, { world, who }) => holderOf(world, fact.item) === who(fact.who),
  coins: (fact, { world, who }) => personOf(world, who(fact.who)).coins >= fact.atLeast,
  trusts: (fact, { world, who }) => trustIn(personOf(world, who(fact.who)), who(fact.in)) >= fact.atLeast,
  believes: (fact, { world, who }) => beliefIn(personOf(world, who(fact.who)), fact.claim) !== undefined,
  did: (fact, { world, who }) =>
    world.chronicle.some(
      ({ actor, intent, success }) =>
        actor === who(fact.who) &&
        intent.verb === fact.verb &&
        (fact.target === undefined || intent.target === who(fact.target)) &&
        (fact.plea === undefined || intent.plea?.kind === fact.plea) &&
        (fact.success ?? success) === success,
    ),
  ...heistHolds,
};

export function holds(condition: Condition | undefined, world: World, player: Id): boolean {
  const context: Context = { world, player, who: (id) => (id === PLAYER ? player : id) };
  return Object.entries(condition ?? {}).every(([name, value]) =>
    TESTS[name as keyof Condition](value as never, context),
  );
}
