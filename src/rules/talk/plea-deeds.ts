import { type DeedRules, NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { DeedOf } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Plea } from '../../engine/intent.ts';
import type { Cue } from '../../language/cue.ts';
import type { Situation } from '../../language/situations.ts';
import type { Perspective, Slots } from '../../language/template.ts';
import { type Manner, pleaPhrase } from './pleas.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    pleaded: { target: Id; manner: Manner; plea: Plea; success: boolean };
    proposed: { target: Id; manner: Manner; plea: Plea };
  }
}

function onPlea({ manner, plea, success }: DeedOf<'pleaded'>): Cue['situations'] {
  const particular = `${success ? 'yes' : 'no'}.${plea.kind}` as Situation;
  if (manner === 'intimidate') return success ? ['cowed', particular] : ['defiant', 'no'];
  return success ? [particular] : [manner === 'deceive' && 'unfooled', particular, 'no'];
}

function styleOf({ manner, plea }: DeedOf<'pleaded'>): string {
  if (manner === 'deceive')
    return { trust: 'yarn', go: 'errand', pay: 'swindle' }[plea.kind as string] ?? manner;
  return plea.kind === 'trust' ? 'charm' : manner;
}

export function pleaSlots({ plea, actor }: { plea: Plea; actor: Id }, perspective: Perspective): Slots {
  return { ...plea, plea: pleaPhrase(plea, actor, perspective) };
}

export const PLEA_DEEDS: DeedRules<'pleaded' | 'proposed'> = {
  pleaded: {
    traits: ['spoken', 'discreet'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        'pleaded.persuade': [
          '{actor} [urge] {target.object} to {plea}.',
          '{actor} [ask] {target.object}, very reasonably, to {plea}.',
        ],
        'pleaded.intimidate': [
          '{actor} [lean] in close and [advise] {target.object} to {plea}.',
          '{actor} [explain] what will happen unless {target} [agree] to {plea}.',
        ],
        'pleaded.deceive': ['{actor} [invent] an excellent reason for {target.object} to {plea}.'],
        'pleaded.charm': [
          '{actor} [set] about being good company to {target.object}.',
          "{actor} [ask] after {target's} health, and [listen] to the answer.",
        ],
        'pleaded.yarn': ['{actor} [tell] {target.object} a long story in which they both come out well.'],
        'pleaded.errand': [
          '{actor} [mention] a smell of smoke from {place}.',
          '{actor} [wonder] aloud what that crash was in {place}.',
        ],
        'pleaded.swindle': [
          '{actor} [tell] {target.object} a story with a hole in it, just the shape of a few coins.',
          '{actor} [let] {target.object} in on it, as a favour, and [mention] the price as an afterthought.',
        ],
      },
      variety: (deed) => [styleOf(deed)],
      slots: pleaSlots,
      salience: 'notable',
      recap: ({ success, plea, manner }) =>
        success &&
        plea.kind === 'desist' &&
        `{actor} ${manner === 'intimidate' ? 'frightened' : 'talked'} {target.object} out of it`,
      retort: (deed) => ({
        situations: onPlea(deed),
        slots: { ...deed.plea, other: 'with' in deed.plea ? deed.plea.with : undefined },
      }),
      afterword: { success: 'pleased', failure: 'flop' },
    },
  },
  proposed: {
    traits: ['spoken', 'pointed'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        'proposed.persuade': ['{actor} [ask] {target.object} to {plea}.'],
        'proposed.deceive': ['{actor} [give] {target.object} a fine reason to {plea}.'],
        'proposed.intimidate': ['{actor} [order] {target.object} to {plea}.'],
      },
      variety: ({ manner }) => [manner],
      slots: pleaSlots,
      salience: 'notable',
    },
  },
};
