import * as z from 'zod';
import { idSchema } from '../../engine/id.ts';
import { holderOf, personOf, present, trustIn } from '../../engine/world.ts';
import type { Tests } from '../condition.ts';
import { blamed, isGuilty, isSafe, judgements, prizeOf } from './prize.ts';

const FRIENDLY = 2;

export const heistShape = {
  prize: z.enum(['safe', 'lost']),
  prizeWith: idSchema,
  guilty: idSchema,
  /** A person, or one of `anyone`, `another`, `culprit` and `innocent`. */
  blamed: idSchema,
  arrested: idSchema,
  /** Whose evidence convicted somebody who was really guilty. */
  exposedBy: idSchema,
  friends: z.tuple([idSchema, idSchema]),
  liked: z.strictObject({ who: idSchema, by: z.int().min(1) }),
};

export const heistHolds: Tests<z.infer<z.ZodObject<typeof heistShape>>> = {
  prize: (state, { world }) => isSafe(world, prizeOf(world)) === (state === 'safe'),
  prizeWith: (id, { world, who }) => holderOf(world, prizeOf(world)) === who(id),
  guilty: (id, { world, who }) => isGuilty(world, who(id)),
  blamed: (id, { world, player, who }) =>
    blamed(world).some((target) => {
      if (id === 'culprit' || id === 'innocent') return isGuilty(world, target) === (id === 'culprit');
      return id === 'anyone' || (id === 'another' ? target !== player : target === who(id));
    }),
  arrested: (id, { world, who }) =>
    Object.values(world.people).some(
      (person) => person.gone === 'arrested' && [person.id, 'anyone'].includes(who(id)),
    ),
  exposedBy: (id, { world, who }) =>
    judgements(world).some(
      ({ target, grounds }) =>
        target !== undefined &&
        isGuilty(world, target) &&
        grounds.some(({ witness, claim }) => witness === who(id) && claim.kind !== 'wants'),
    ),
  friends: ([one, other], { world }) =>
    trustIn(personOf(world, one), other) >= FRIENDLY && trustIn(personOf(world, other), one) >= FRIENDLY,
  liked: (fact, { world, who }) =>
    present(world).filter((person) => trustIn(person, who(fact.who)) >= FRIENDLY).length >= fact.by,
};
