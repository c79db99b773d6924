import type { Action, Attempt } from '../../engine/action.ts';
import { edges, opposedBy, skillCheck, watchOver } from '../../engine/checks.ts';
import type { Claim } from '../../engine/claims.ts';
import { type Condition, holds } from '../../engine/conditions.ts';
import { type DeclaredAction, declaredAction } from '../../engine/declared.ts';
import type { Check } from '../../engine/dice.ts';
import type { Effect } from '../../engine/effects.ts';
import { apply } from '../../engine/effects.ts';
import type { DeedOf } from '../../engine/events.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { Intent } from '../../engine/intent.ts';
import { HOUSE, only, ROOM, record } from '../../engine/perception.ts';
import type { Stage } from '../../engine/stage.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { is } from '../../engine/world.ts';
import { cueFor } from '../../language/cue.ts';
import { infinitive } from '../../language/labels.ts';
import { claimPhrase, plainVerbs, predicateOf } from '../../language/phrases.ts';
import { asSaidBy, asSeenBy, coinsText, fill, type Perspective } from '../../language/template.ts';
import { speechFirst } from '../../language/wording.ts';
import { doneMark, setMark } from '../common/marks.ts';
import { challenge, offend } from '../crime/offence.ts';
import { furtively, isDiverting } from '../stealth/notice.ts';
import { drawRetort } from '../talk/conversation.ts';
import { toNearest } from '../talk/listeners.ts';
import { marksIn, mayDo, needsOf, refuseUnlessMet, rolesFor, siteOf, targetsOf } from './needs.ts';
import { noteTrick, wearOf } from './wear.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    acted: { action: Id; target?: Id; success: boolean };
  }
}

const OMENS = { grave: 100, petty: 55, none: 50, pastime: 30 };

/** For an intent that has been allowed, or a deed that has been done. */
function declaredFor({ stage }: Pick<View, 'stage'>, { action = '' }: { action?: Id }): DeclaredAction {
  return entry(stage.actions, action);
}

function claimOf({ actor, action, target, success }: DeedOf<'acted'>): Claim {
  return { kind: 'did', who: actor, action, target, tried: success ? undefined : true };
}

function isNews(deed: DeedOf<'acted'>, stage: Stage): boolean {
  const declared = declaredFor({ stage }, deed);
  return declared.deed.crime !== undefined || (deed.success && !declared.pastime);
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
  const { skill, dc, furtive, against, wear } = declared.check;
  const watched = furtive ? watchOver(view, siteOf(declared, target) ?? view.self.id).alertness : 0;
  return skillCheck(view, intent, [skill], Math.max(dc, watched), {
    ...(against && target && target in view.stage.cast && opposedBy(view, target, against)),
    modifiers: wearOf(view, intent.action ?? '', wear),
    advantage: edges({ hidden: furtive && is(view.self, 'hidden', view.round) }),
  });
}

function staked(effects: Effect[], { coins }: Intent): Effect[] {
  return effects.map((effect) =>
    coins && effect.pay ? { ...effect, pay: { ...effect.pay, coins } } : effect,
  );
}

function costHint(intent: Intent, view: View): string | undefined {
  const { deed, success, failure } = declaredFor(view, intent);
  const [spent, risked] = [success, failure].map(
    (effects) => staked(effects, intent).find(({ pay }) => pay?.who === 'actor')?.pay?.coins,
  );
  if (deed.crime) return 'a crime';
  return spent ? coinsText(spent) : risked ? `risks ${coinsText(risked)}` : undefined;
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
  precedence: (stage, { action }) => Number(isDiverting(stage, action)),
  quiet: true,
  offers: (view) =>
    Object.entries(view.stage.actions).flatMap(([action, declared]) =>
      (declared.target === 'person' ? view.others.map(({ id }) => id) : targetsOf(view, declared)).map(
        (target): Intent => ({ verb: 'act', action, target }),
      ),
    ),
  complete(view, intent) {
    const declared = declaredAction(view.stage, intent.action);
    return declared?.pastime && declared.target === 'person' ? toNearest(view, intent) : intent;
  },
  refuse(view, { action = '', target, coins }) {
    const declared = declaredAction(view.stage, action);
    // A story with moves of its own has no time for the setting's.
    if (!declared || view.self.offers) return { why: 'withheld' };
    if (!mayDo(view.self, declared)) return { why: 'no-way' };
    if (!targetsOf(view, declared).includes(target))
      return declared.target ? { why: 'needs', what: declared.target } : { why: 'no-way' };
    if (coins && coins > (declared.stake ?? 0)) return { why: 'too-much', coins: declared.stake ?? 0 };
    if (coins && coins > view.self.coins && declared.failure.some(({ pay }) => pay))
      return { why: 'poor', coins };
    // Dice never part another player from their money.
    if (
      declared.pastime &&
      isPlayer(view.stage, target ?? '') &&
      declared.success.some(({ pay, sway }) => sway || pay?.who === 'target')
    )
      return { why: 'not-that-way' };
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
    apply(staked(success ? declared.success : declared.failure, intent), world, cause);
    if (declared.deed.crime && declared.check?.furtive) yield* challenge(world, event, target);
    else if (target && target in world.people) yield* drawRetort(world, event, target);
    return success;
  },
  omen({ intent, success }, stage) {
    const { pastime, deed } = declaredFor({ stage }, intent);
    return OMENS[deed.crime ?? (pastime ? 'pastime' : 'none')] * (success ? 1 : 0.7);
  },
  deeds: {
    acted: {
      traits: ['memorable', 'discreet', 'alarming'],
      shows: (deed, _, { stage }) => (isNews(deed, stage) ? [claimOf(deed)] : []),
      affects(deed, witness, world) {
        const {
          check,
          deed: { crime },
        } = declaredFor(world, deed);
        if (check?.wear) noteTrick(witness, deed.action, deed.actor, world.round);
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
        recap: (deed, stage) => isNews(deed, stage) && '{claim}',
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
      return declared ? `${predicateOf(declared)}${intent.coins ? ' for {coins}' : ''}` : '[do] something';
    },
    command: (intent, view) => infinitive(view.self.id, intent, asSaidBy(view)),
    hint: costHint,
    // They are read by their own examples.
    senses: {},
    cue: ({ action, target }) => cueFor(`do.${action}`, target),
  },
};
