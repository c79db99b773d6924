import * as z from 'zod';
import { genuine, whereabouts } from '../../engine/beliefs.ts';
import { type ConditionRules, PLAYER, type ValuesOf } from '../../engine/conditions.ts';
import { idSchema } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { holderOf } from '../../engine/world.ts';
import { seemsToHold } from '../items/vocabulary.ts';
import { blamed, isGuilty, isSafe, judgements, prizeOf } from './prize.ts';
import { isAboveSuspicion } from './roles.ts';
import { ownGuilt } from './suspicion.ts';

const UNTIL_THE_VERDICT = (): undefined => undefined;

function seemsSafe({ stage, self }: View): boolean | undefined {
  const claim = whereabouts(self, genuine(self, stage.prize ?? ''))?.claim;
  return claim && (claim.kind === 'at' || (claim.kind === 'has' && isAboveSuspicion(stage, claim.who)));
}

export const crimeConditionShape = {
  prize: z.enum(['safe', 'lost']),
  prizeWith: idSchema,
  guilty: idSchema,
  blamed: idSchema.describe('A person, or one of `anyone`, `another`, `culprit` and `innocent`.'),
  arrested: idSchema,
  exposedBy: idSchema.describe('Whose evidence convicted somebody who was really guilty.'),
};

type CrimeConditions = ValuesOf<typeof crimeConditionShape>;

declare module '../../engine/conditions.ts' {
  interface Conditions extends CrimeConditions {}
}

export const CRIME_CONDITIONS: ConditionRules<CrimeConditions> = {
  prize: {
    holds: (state, world) => isSafe(world, prizeOf(world)) === (state === 'safe'),
    seems(state, view) {
      const isKept = seemsSafe(view);
      return isKept === undefined ? undefined : isKept === (state === 'safe');
    },
  },
  prizeWith: {
    holds: (id, world, { who }) => holderOf(world, prizeOf(world)) === who(id),
    seems: (id, view, { who }) => seemsToHold(view, who(id), genuine(view.self, view.stage.prize ?? '')),
  },
  guilty: {
    holds: (id, world, { who }) => isGuilty(world, who(id)),
    seems: (id, view, { who }) => (who(id) === view.self.id ? ownGuilt(view) !== undefined : undefined),
  },
  blamed: {
    holds: (id, world, { who }) =>
      blamed(world).some((target) => {
        if (id === 'culprit' || id === 'innocent') return isGuilty(world, target) === (id === 'culprit');
        return id === 'anyone' || (id === 'another' ? target !== who(PLAYER) : target === who(id));
      }),
    seems: UNTIL_THE_VERDICT,
  },
  arrested: {
    holds: (id, world, { who }) =>
      Object.values(world.people).some(
        (person) => person.gone === 'arrested' && [person.id, 'anyone'].includes(who(id)),
      ),
    seems: UNTIL_THE_VERDICT,
  },
  exposedBy: {
    holds: (id, world, { who }) =>
      judgements(world).some(
        ({ target, grounds }) =>
          target !== undefined &&
          isGuilty(world, target) &&
          grounds.some(({ witness, claim }) => witness === who(id) && claim.kind !== 'wants'),
      ),
    seems: UNTIL_THE_VERDICT,
  },
};
