import type { Action, Attempt } from '../../engine/action.ts';
import { edges, opposedBy, skillCheck, watchOver } from '../../engine/checks.ts';
import type { Claim } from '../../engine/claims.ts';
import { type Condition, holds } from '../../engine/conditions.ts';
import { type DeclaredAction, declaredAction } from '../../engine/declared.ts';
import type { Check } from '../../engine/dice.ts';
import { apply } from '../../engine/effects.ts';
import type { DeedOf } from '../../engine/events.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { HOUSE, only, ROOM, record } from '../../engine/perception.ts';
import type { View } from '../../engine/view.ts';
import { is } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { infinitive } from '../../language/labels.ts';
import { claimPhrase, plainVerbs, predicateOf } from '../../language/phrases.ts';
import { asSaidBy, asSeenBy, fill, type Perspective } from '../../language/template.ts';
import { speechFirst } from '../../language/wording.ts';
import { doneMark, setMark } from '../common/marks.ts';
import { challenge, offend } from '../crime/offence.ts';
import { furtively } from '../stealth/notice.ts';
import { drawRetort } from '../talk/conversation.ts';
import { marksIn, mayDo, needsOf, refuseUnlessMet, rolesFor, siteOf, targetsOf } from './needs.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    acted: { action: Id; target?: Id; success: boolean };
  }
}

const OMENS = { grave: 100, petty: 55, none: 50 };

/** For an intent that has been allowed, or a deed that has been done. */
function declaredFor({ stage }: Pick<View, 'stage'>, { action = '' }: { action?: Id }): DeclaredAction {
  return entry(stage.actions, action);
}

function claimOf({ actor, action, target, success }: DeedOf<'acted'>): Claim {
  return { kind: 'did', who: actor, action, target, tried: success ? undefined : true };
}

function sentenceOf(deed: DeedOf<'acted'>, perspective: Perspective): string {
  const declared = declaredFor(perspective, deed);
  const { text, failed = `{actor} [try] to ${plainVerbs(predicateOf(declared))}, and [fail]` } =
    declared.deed;
  return fill(deed.success ? text : failed, { actor: deed.actor, target: deed.target }, perspective).replace(
    /(?<![.!?”"])$/,
    '.',
  );
}

function checkFor(view: View, intent: Intent): Check | undefined {
  const declared = declaredFor(view, intent);
  const { target } = intent;
  if (!declared.check) return undefined;
  const { skill, dc, furtive, against } = declared.check;
  const watched = furtive ? watchOver(view, siteOf(declared, target) ?? view.self.id).alertness : 0;
  return skillCheck(view, intent, [skill], Math.max(dc, watched), {
    ...(against && target && target in view.stage.cast && opposedBy(view, target, against)),
    advantage: edges({ hidden: furtive && is(view.self, 'hidden', view.round) }),
  });
}

/** The actor believed that it could be done, and now finds out why not. */
function balk({ world, actor, intent }: Attempt, needs: Condition): false {
  for (const mark of marksIn(needs)) actor.marks[mark] = holds({ marked: mark }, world, { player: actor.id });
  record(world, { kind: 'balked', actor: actor.id, intent }, only(actor.id));
  return false;
}

/** Carries out whichever of a story's declared actions the intent names. */
export const act: Action<'acted'> = {
  cost: 'round',
  quiet: true,
  offers: (view) =>
    Object.entries(view.stage.actions).flatMap(([action, declared]) =>
      targetsOf(view, declared).map((target): Intent => ({ verb: 'act', action, target })),
    ),
  refuse(view, { action = '', target }) {
    const declared = declaredAction(view.stage, action);
    if (!declared) return { why: 'withheld' };
    if (!mayDo(view.self, declared)) return { why: 'no-way' };
    if (!targetsOf(view, declared).includes(target))
      return declared.target ? { why: 'needs', what: declared.target } : { why: 'no-way' };
    return refuseUnlessMet(view, action, declared, target);
  },
  approaches: (view, intent) => siteOf(declaredFor(view, intent), intent.target),
  check: checkFor,
  retryAfter: (view, intent) => declaredFor(view, intent).retry,
  *resolve(attempt) {
    const { world, actor, view, intent, success, show } = attempt;
    const { action = '', target } = intent;
    const declared = declaredFor(view, intent);
    const roles = rolesFor(actor.id, target);
    if (!holds(needsOf(action, declared), world, roles)) return balk(attempt, needsOf(action, declared));
    if (!declared.check?.furtive) actor.conditions.hidden = undefined;
    const reach = declared.check?.furtive ? furtively(attempt) : declared.deed.loud && success ? HOUSE : ROOM;
    const event = show({ kind: 'acted', actor: actor.id, action, target, success }, reach);
    const cause = { ...roles, witnesses: event.witnesses };
    if (success && declared.once) setMark(world, doneMark(action), true, cause);
    apply(success ? declared.success : declared.failure, world, cause);
    if (declared.deed.crime && declared.check?.furtive) yield* challenge(world, event, target);
    else if (target && target in world.people) yield* drawRetort(world, event, target);
    return success;
  },
  omen: ({ intent, success }, stage) =>
    OMENS[declaredFor({ stage }, intent).deed.crime ?? 'none'] * (success ? 1 : 0.7),
  deeds: {
    acted: {
      traits: ['memorable', 'discreet', 'alarming'],
      shows: (deed, _, { stage }) =>
        deed.success || declaredFor({ stage }, deed).deed.crime ? [claimOf(deed)] : [],
      affects(deed, witness, world) {
        const { crime } = declaredFor(world, deed).deed;
        if (crime) offend(world, witness, deed.actor, deed.target, crime === 'grave' ? 2 : 1);
      },
      words: {
        tellings: { acted: ['{sentence}'] },
        variety: () => [],
        slots: (deed, perspective) => ({
          claim: claimPhrase(claimOf(deed), perspective),
          sentence: sentenceOf(deed, perspective),
        }),
        salience: 'essential',
        lines: speechFirst,
        roll: (deed, view) =>
          infinitive(deed.actor, { verb: 'act', action: deed.action, target: deed.target }, asSeenBy(view)),
        recap: (deed, stage) =>
          (deed.success || declaredFor({ stage }, deed).deed.crime !== undefined) && '{claim}',
        retort: (deed, view) => ({
          situations: [
            deed.target === view.self.id && `done.${deed.action}`,
            declaredFor(view, deed).deed.crime && 'caught.deed',
          ],
        }),
      },
    },
  },
  words: {
    group: 'Try',
    label(intent, perspective) {
      const declared = declaredAction(perspective.stage, intent.action);
      return declared ? predicateOf(declared) : '[do] something';
    },
    command: (intent, view) => infinitive(view.self.id, intent, asSaidBy(view)),
    // They are read by their own examples.
    senses: {},
    cue: ({ action, target }) => cueFor(`do.${action}`, target),
  },
};
