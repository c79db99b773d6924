import * as z from 'zod';
import type { Belief } from '../../engine/beliefs.ts';
import { basisOf, believedGone, forget, genuine, learn, whereabouts } from '../../engine/beliefs.ts';
import { type ConditionRules, PLAYER, type ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { idSchema } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { holderOf, personOf } from '../../engine/world.ts';
import { seemsToHold } from '../items/vocabulary.ts';
import { charges } from './charges.ts';
import { ownGuilt } from './guilt.ts';
import { blamed, isGuilty, isSafe, judgements, prizeOf } from './prize.ts';
import { isAboveSuspicion } from './roles.ts';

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

const suspicionSchema = z.strictObject({ who: idSchema, of: idSchema });

export const crimeEffectShape = {
  suspect: suspicionSchema.describe('They come to guess that the other is after the prize, or has taken it.'),
  clear: suspicionSchema.describe('They drop whatever they hold against the other on a guess.'),
};

type CrimeEffects = ValuesOf<typeof crimeEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends CrimeEffects {}
}

export const CRIME_EFFECTS: EffectRules<CrimeEffects> = {
  suspect(change, world, scope) {
    const [person, who, item] = [
      personOf(world, scope.who(change.who)),
      scope.who(change.of),
      world.stage.prize,
    ];
    if (!item || person.id === who || isAboveSuspicion(world.stage, who)) return;
    learn(
      person,
      { kind: believedGone(person, item) ? 'took' : 'wants', who, item },
      { how: 'guessed' },
      world.round,
    );
  },
  clear(change, world, { who }) {
    const person = personOf(world, who(change.who));
    const guesses: Belief[] = charges(world.stage, person).filter(
      (belief) => belief.claim.who === who(change.of) && basisOf(belief) === 'guess',
    );
    forget(person, (belief) => guesses.includes(belief));
  },
};
