import * as z from 'zod';
import type { Belief } from '../../engine/beliefs.ts';
import { basisOf, believedGone, forget, genuine, learn, whereabouts } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import { type ConditionRules, PLAYER, type ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { apply } from '../../engine/effects.ts';
import type { Id } from '../../engine/id.ts';
import { entry, idSchema } from '../../engine/id.ts';
import { isKind } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { viewOf } from '../../engine/view.ts';
import { carriedBy, holderOf, inRoom, personOf } from '../../engine/world.ts';
import { seemsToHold } from '../items/vocabulary.ts';
import { charges, plausibleCharge } from './charges.ts';
import { addExhibit } from './evidence.ts';
import { ownGuilt } from './guilt.ts';
import { blamed, isGuilty, isSafe, judgements, prizeOf } from './prize.ts';
import { isAboveSuspicion, judgeIn } from './roles.ts';

const UNTIL_THE_VERDICT = (): undefined => undefined;

/** Whoever has the real one in hand can tell. */
function realPrizeFor({ stage, self, carrying }: View): Id {
  return (
    carrying.find((item) => stage.prize && stage.items[item]?.replica === stage.prize) ??
    genuine(self, stage.prize ?? '')
  );
}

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
    seems: (id, view, { who }) => seemsToHold(view, who(id), realPrizeFor(view)),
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
          grounds.some(({ witness }) => witness === who(id)),
      ),
    seems: UNTIL_THE_VERDICT,
  },
};

const suspicionSchema = z.strictObject({ who: idSchema, of: idSchema });

export const crimeEffectShape = {
  surrender: z
    .strictObject({
      who: idSchema,
      to: idSchema,
      hidden: z.boolean().default(false),
      seen: z.boolean().default(false),
    })
    .describe(
      'Any treasure that they carry goes to a place, a container or a person. If it is `seen`, the room knows who had it.',
    ),
  notice: z
    .strictObject({ who: idSchema, item: idSchema })
    .describe('They get a notion of where a hidden item is.'),
  report: z
    .strictObject({ of: idSchema, matter: z.string().min(1).max(60), weight: z.int().min(1).max(12) })
    .describe('It goes on record with the judge, and will be heard.'),
  suspect: suspicionSchema.describe(
    'They come to guess that the other is after the prize or has taken it, or with no prize, did whatever crime they know of.',
  ),
  clear: suspicionSchema.describe('They drop whatever they hold against the other on a guess.'),
};

type CrimeEffects = ValuesOf<typeof crimeEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends CrimeEffects {}
}

export const CRIME_EFFECTS: EffectRules<CrimeEffects> = {
  surrender({ to, hidden, seen, ...holder }, world, { who }) {
    const person = personOf(world, who(holder.who));
    for (const item of carriedBy(world, person.id).filter((id) => isKind(world.stage, id, 'treasure'))) {
      apply([{ put: { item, at: to, hidden, knownTo: [person.id] } }], world);
      for (const witness of seen ? inRoom(world, person.place) : [])
        learn(witness, { kind: 'took', who: person.id, item }, { how: 'saw' }, world.round);
    }
  },
  report({ of, ...exhibit }, world, { who }) {
    const judge = world.people[judgeIn(world.stage) ?? ''];
    if (judge) addExhibit(judge, { suspect: who(of), ...exhibit });
  },
  notice({ item, ...noticer }, world, { who }) {
    const { spot } = entry(world.things, item);
    if (spot && 'place' in spot)
      learn(
        personOf(world, who(noticer.who)),
        { kind: 'at', thing: item, place: spot.place },
        { how: 'guessed' },
        world.round,
      );
  },
  suspect(change, world, scope) {
    const [person, who, item] = [
      personOf(world, scope.who(change.who)),
      scope.who(change.of),
      world.stage.prize,
    ];
    if (person.id === who || isAboveSuspicion(world.stage, who)) return;
    const claim: Claim | undefined = item
      ? { kind: believedGone(person, item) ? 'took' : 'wants', who, item }
      : plausibleCharge(viewOf(world, person.id), who);
    if (claim) learn(person, claim, { how: 'guessed' }, world.round);
  },
  clear(change, world, { who }) {
    const person = personOf(world, who(change.who));
    const guesses: Belief[] = charges(world.stage, person).filter(
      (belief) => belief.claim.who === who(change.of) && basisOf(belief) === 'guess',
    );
    forget(person, (belief) => guesses.includes(belief));
  },
};
