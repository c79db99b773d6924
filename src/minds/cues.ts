import { basisOf, beliefIn, tellerOf } from '../engine/beliefs.ts';
import type { Claim } from '../engine/claims.ts';
import type { Deed, Percept } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import type { Intent } from '../engine/intent.ts';
import { hasFeature, isKind, isPlayer } from '../engine/stage.ts';
import type { View } from '../engine/view.ts';
import { claimPhrase } from '../language/phrases.ts';
import type { Situation } from '../stories/situations.ts';
import type { Plan } from './plan.ts';
import { treasureIsGone } from './recall.ts';
import type { Cue } from './voice.ts';

// What a character has cause to say while acting, and after.

export function tellingCue(view: View, listener: Id | undefined, claim: Claim): Cue {
  const belief = beliefIn(view.self, claim);
  const teller = belief && tellerOf(belief);
  const basis = belief ? basisOf(belief) : 'saw';
  const own = 'who' in claim && claim.who === view.self.id;
  const situation: Situation = own
    ? 'tell.own'
    : claim.kind === 'secret'
      ? 'tell.secret'
      : claim.kind === 'at' || claim.kind === 'missing'
        ? 'tell.where'
        : `tell.${basis}`;
  const slots = { claim: claimPhrase(claim, { stage: view.stage, me: view.self.id, you: listener }), teller };
  // "You told me so yourself" is the narrator's to put.
  return { situations: [teller !== listener && situation], listener, slots };
}

function remarkOn(deed: Deed, { self, stage }: View): Situation | false {
  if (deed.kind === 'entered') return stage.cast[deed.actor]?.role === 'judge' && 'saw.judge';
  if (deed.kind === 'alarmed') return 'saw.alarm';
  if (deed.actor === self.id || ('target' in deed && deed.target === self.id)) return false;
  if (deed.kind === 'brawled') return 'saw.brawl';
  if (deed.kind === 'clanged' || deed.kind === 'tumbled') return deed.success && 'saw.din';
  if (deed.kind === 'judged') return deed.arrested && 'saw.arrest';
  return deed.kind === 'darkened' && 'saw.dark';
}

/** Somebody with nothing to do remarks on what has just happened, and now and then on how things stand. */
function idleCue(view: View): Cue {
  const { self, round, stage, whim } = view;
  const fresh = self.recent.filter((percept) => percept.round >= round - 1);
  const spokeLately = fresh.some(({ deed, speech }) => speech && deed.actor === self.id);
  const idler = fresh.every(({ deed }) => !isPlayer(stage, deed.actor))
    ? view.others.find(({ id, place, regard }) => isPlayer(stage, id) && place === self.place && regard >= 0)
    : undefined;
  const musing = !spokeLately && whim % 4 === 0;
  const reactions =
    spokeLately && self.recent.at(-1)?.deed.kind !== 'entered'
      ? []
      : fresh.map(({ deed }) => remarkOn(deed, view)).reverse();
  if (musing && idler && !reactions.some(Boolean) && !treasureIsGone(view) && round < stage.rounds - 6) {
    return { situations: ['mull.stranger'], listener: idler.id };
  }
  return {
    situations: [
      ...reactions,
      musing && treasureIsGone(view) && 'mull.theft',
      musing && round >= stage.rounds - 2 && 'mull.late',
    ],
  };
}

function deedCue(
  view: View,
  { verb, target, item, topic, claim, plea, poised }: Intent,
  errand: boolean,
): Cue | undefined {
  const { stage } = view;
  const to = (situation: Situation | false, slots = {}): Cue => ({
    situations: [situation],
    listener: target,
    slots,
  });
  switch (verb) {
    case 'wait':
      return poised ? { situations: ['signal'] } : idleCue(view);
    case 'move':
      return {
        situations: [
          hasFeature(stage, target ?? null, 'exit')
            ? 'leave'
            : errand && target !== undefined && stage.places[target]?.room === target && 'errand',
        ],
        slots: { place: target },
      };
    case 'use':
      return {
        situations: [isKind(stage, target, 'din') && 'din', isKind(stage, target, 'container') && 'lock'],
      };
    case 'acrobatics':
      return { situations: ['din'] };
    case 'distract':
      return to('distract');
    case 'attack':
      return to('brawl');
    case 'order':
      return to(target !== undefined && 'serve');
    case 'search':
      return to(target !== undefined && target in stage.cast && 'frisk');
    case 'give':
      return to('gift', { item });
    case 'ask':
      return to(topic ? 'ask.about' : 'ask.news', { topic });
    case 'accuse':
      return (
        claim && { situations: ['accuse'], slots: { claim: claimPhrase(claim, { stage, me: view.self.id }) } }
      );
    default:
      if (claim) return tellingCue(view, target, claim);
      return plea && to(`plead.${plea.kind}` as Situation, plea);
  }
}

export function actingCue(view: View, { intent, reason }: Plan): Cue | undefined {
  // Nobody talks to an empty room, and a script gives its own lines.
  if (
    view.others.length === 0 ||
    view.self.conditions.hidden ||
    (reason.want === 'script' && intent.verb === 'wait')
  )
    return undefined;
  return deedCue(view, intent, reason.want === 'errand');
}

export function outcomeCue({ deed, roll }: Percept): Cue {
  const furtive = ['stole', 'unlocked', 'pickpocketed', 'dosed', 'doused', 'planted'].includes(deed.kind);
  if (roll?.success)
    return { situations: [deed.kind === 'brawled' && 'pleased', deed.kind === 'pleaded' && 'pleased'] };
  return {
    situations: [
      furtive && 'excuse',
      ['distracted', 'clanged', 'tumbled', 'pleaded'].includes(deed.kind) && 'flop',
    ],
  };
}
