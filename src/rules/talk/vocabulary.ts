import * as z from 'zod';
import { beliefIn, teach } from '../../engine/beliefs.ts';
import { type Claim, claimSchema, secretSchema } from '../../engine/claims.ts';
import { allOf, type ConditionRules, PLAYER, type ValuesOf } from '../../engine/conditions.ts';
import type { EffectRules } from '../../engine/effects.ts';
import { entry, type Id, idSchema, idsSchema } from '../../engine/id.ts';
import { pleaSchema } from '../../engine/intent.ts';
import { only, ROOM, record } from '../../engine/perception.ts';
import { isPlayer } from '../../engine/stage.ts';
import { faceIn, type View } from '../../engine/view.ts';
import { firstTime, is, isPresent, personOf, present, shiftTrust, trustIn } from '../../engine/world.ts';
import { fill } from '../../language/template.ts';
import { isNewsTo } from '../planning/recall.ts';
import { concede } from './concessions.ts';

const FRIENDLY = 2;

function seemsToTrust(view: View, truster: Id, trusted: Id, atLeast: number): boolean | undefined {
  if (truster === view.self.id) return trustIn(view.self, trusted) >= atLeast;
  const face = faceIn(view, truster);
  if (trusted === view.self.id) return face && face.regard >= atLeast;
  return face?.regards && (face.regards[trusted] ?? 0) >= atLeast;
}

function seemsToBelieve(view: View, believer: Id, claim: Claim): boolean | undefined {
  if (believer === view.self.id) return beliefIn(view.self, claim) !== undefined;
  return !isNewsTo(view, believer, claim) || undefined;
}

export const talkConditionShape = {
  trusts: z.strictObject({ who: idSchema, in: idSchema, atLeast: z.int() }),
  believes: z.strictObject({ who: idSchema, claim: claimSchema }),
  knows: z.strictObject({ who: idSchema, fact: idSchema }),
  friends: z.tuple([idSchema, idSchema]),
  liked: z.strictObject({ who: idSchema, by: z.int().min(1) }),
};

type TalkConditions = ValuesOf<typeof talkConditionShape>;

declare module '../../engine/conditions.ts' {
  interface Conditions extends TalkConditions {}
}

export const TALK_CONDITIONS: ConditionRules<TalkConditions> = {
  trusts: {
    holds: (fact, world, { who }) => trustIn(personOf(world, who(fact.who)), who(fact.in)) >= fact.atLeast,
    seems: (fact, view, { who }) => seemsToTrust(view, who(fact.who), who(fact.in), fact.atLeast),
  },
  believes: {
    holds: (fact, world, { who }) => beliefIn(personOf(world, who(fact.who)), fact.claim) !== undefined,
    seems: (fact, view, { who }) => seemsToBelieve(view, who(fact.who), fact.claim),
  },
  knows: {
    holds: ({ fact, ...knower }, world, { who }) =>
      beliefIn(personOf(world, who(knower.who)), { kind: 'fact', fact }) !== undefined,
    seems: ({ fact, ...knower }, view, { who }) =>
      seemsToBelieve(view, who(knower.who), { kind: 'fact', fact }),
  },
  friends: {
    holds: ([one, other], world, { who }) =>
      trustIn(personOf(world, who(one)), who(other)) >= FRIENDLY &&
      trustIn(personOf(world, who(other)), who(one)) >= FRIENDLY,
    seems: ([one, other], view, { who }) =>
      allOf([
        seemsToTrust(view, who(one), who(other), FRIENDLY),
        seemsToTrust(view, who(other), who(one), FRIENDLY),
      ]),
  },
  liked: {
    holds: (fact, world, { who }) =>
      present(world).filter((person) => trustIn(person, who(fact.who)) >= FRIENDLY).length >= fact.by,
    seems: (fact, { self, others }, { who }) =>
      (who(fact.who) === self.id && others.filter(({ regard }) => regard >= FRIENDLY).length >= fact.by) ||
      undefined,
  },
};

export const talkEffectShape = {
  secret: secretSchema
    .extend({ who: idSchema, knownTo: idsSchema, clues: idsSchema })
    .describe('`clues` are the items from which it can be learnt.'),
  trust: z.strictObject({ who: idSchema, in: idSchema, by: z.int() }),
  please: z
    .strictObject({ who: idSchema })
    .describe('They think better of the actor. However it is done, it works once a night.'),
  sway: z
    .strictObject({
      who: idSchema,
      plea: pleaSchema,
      manner: z.enum(['persuade', 'intimidate', 'deceive']).default('persuade'),
    })
    .describe('They give way to the actor, as if a plea had been won.'),
  learn: z
    .strictObject({ fact: idSchema, who: idsSchema, clues: idsSchema })
    .describe('`clues` are the items from which it can be learnt.'),
  speak: z.strictObject({ who: idSchema, text: z.string(), to: idSchema.optional() }),
};

type TalkEffects = ValuesOf<typeof talkEffectShape>;

declare module '../../engine/effects.ts' {
  interface Effects extends TalkEffects {}
}

export const TALK_EFFECTS: EffectRules<TalkEffects> = {
  secret({ who, knownTo, clues, ...secret }, world) {
    const claim: Claim = { kind: 'secret', who, secret };
    teach(world, [who, ...knownTo], claim);
    for (const item of clues) entry(world.things, item).reveals = claim;
  },
  trust: (change, world, { who }) => shiftTrust(personOf(world, who(change.who)), who(change.in), change.by),
  please(change, world, { who }) {
    const person = personOf(world, who(change.who));
    if (!isPlayer(world.stage, person.id) && firstTime(person, `pleased by ${who('actor')}`))
      shiftTrust(person, who('actor'), 1);
  },
  sway({ plea, manner, ...change }, world, { who, roles }) {
    const [person, asker] = [personOf(world, who(change.who)), personOf(world, roles.actor ?? who(PLAYER))];
    // Dice never decide for a player.
    if (
      isPresent(person) &&
      isPresent(asker) &&
      !isPlayer(world.stage, person.id) &&
      !is(person, 'senseless', world.round)
    )
      concede(world, person, asker, manner, plea);
  },
  learn({ fact, who: learners, clues }, world, { who, isSetting }) {
    const claim: Claim = { kind: 'fact', fact };
    const ignorant = learners.map(who).filter((id) => !beliefIn(personOf(world, id), claim));
    teach(world, ignorant, claim);
    for (const item of clues) entry(world.things, item).reveals = claim;
    for (const actor of isSetting ? [] : ignorant)
      record(world, { kind: 'learnt', actor, claim }, only(actor));
  },
  speak({ text, to, ...speaker }, world, { who, roles }) {
    const person = personOf(world, who(speaker.who));
    const target = to && who(to);
    if (!isPresent(person) || is(person, 'senseless', world.round)) return;
    const speech = fill(text, { ...roles }, { stage: world.stage, me: person.id, you: target });
    record(world, { kind: 'declaimed', actor: person.id, target }, ROOM, { speech });
  },
};
