import type { Term, Terms } from '../../engine/agreements.ts';
import type { DeedRules } from '../../engine/deed-rule.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { DeedOf } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Cue } from '../../language/cue.ts';
import { presentTense } from '../../language/labels.ts';
import type { Perspective, Slots } from '../../language/template.ts';
import { asSeenBy, fillPhrase } from '../../language/template.ts';
import { toned } from '../../language/wording.ts';
import { termsText, toDoPhrase } from './phrases.ts';
/** Why terms were refused. */
export type Misgiving = 'price' | 'duty' | 'trust' | 'unable' | 'threat';

declare module '../../engine/events.ts' {
  interface Deeds {
    /** With no `outcome`, it waits for an answer. */
    bargained: { target: Id; terms: Terms; outcome?: 'yes' | 'counter' | Misgiving };
    /** An offer that comes with an answer, and takes no move. */
    countered: { target: Id; terms: Terms };
    agreed: { target: Id; terms: Terms };
    averted: object;
    kept: { target: Id; term: Term };
    broke: { target: Id; term: Term };
  }
}

function onOffer({ terms: { mine, theirs, threat }, outcome }: DeedOf<'bargained'>): Cue['situations'] {
  if (outcome === 'counter') return ['deal.counter'];
  if (outcome !== 'yes') return [outcome && `deal.no.${outcome}`, outcome && 'no'];
  if (theirs.length === 0) return ['deal.promised'];
  return [
    threat && 'deal.yes.threat',
    mine.some(({ kind }) => kind === 'share') && 'deal.yes.share',
    'deal.yes',
  ];
}

function offerSlots(
  { actor, target, terms }: DeedOf<'bargained' | 'countered' | 'agreed'>,
  perspective: Perspective,
): Slots {
  return {
    terms: termsText(terms, actor, target, perspective),
    offer: presentTense(actor, { verb: 'bargain', target, terms }, perspective),
  };
}

function termSlots({ actor, target, term }: DeedOf<'kept' | 'broke'>, perspective: Perspective): Slots {
  return { term: toDoPhrase([term], actor, target, perspective) };
}

const ANSWER_IT = 'Accept or decline; if you do neither, it lapses.';
const AWAITED = `On offer: {terms} ${ANSWER_IT}`;

export type AgreementDeed = 'bargained' | 'countered' | 'agreed' | 'averted' | 'kept' | 'broke';

export const AGREEMENT_DEEDS: DeedRules<AgreementDeed> = {
  bargained: {
    traits: ['spoken', 'discreet', 'pointed', 'memorable'],
    // To offer half is to own up to wanting the whole.
    shows: ({ actor: who, terms }, _, { stage: { prize: item } }) =>
      item && terms.mine.some(({ kind }) => kind === 'share') ? [{ kind: 'wants', who, item }] : [],
    words: {
      tellings: {
        bargained: ['{offer}.'],
        'bargained.awaited': [AWAITED],
        'bargained.asked': [`{offer}. ${ANSWER_IT}`],
      },
      variety: ({ target, outcome, terms }, { self }) => [
        !outcome && target === self.id && (terms.mine.length > 0 ? 'awaited' : 'asked'),
      ],
      slots: offerSlots,
      salience: 'notable',
      lines({ sentence, quote }, { deed }, { self }) {
        if (deed.target === self.id && !deed.outcome)
          return [...quote, ...toned('deal')({ sentence, quote: [] })];
        return deed.actor === self.id && quote.length > 0 ? quote : [...sentence, ...quote];
      },
      roll: ({ target, terms }, view) =>
        fillPhrase(
          `${terms.threat ? 'blackmail' : 'bargain with'} {target.object}`,
          { target },
          asSeenBy(view),
        ),
      retort: (deed) => ({ situations: onOffer(deed) }),
    },
  },
  countered: {
    traits: ['answer', 'discreet', 'pointed'],
    shows: NOTHING_NEW,
    words: {
      tellings: { countered: [AWAITED], 'countered.you': ['You ask for more.'] },
      slots: offerSlots,
      salience: 'essential',
      lines: toned('deal'),
    },
  },
  agreed: {
    traits: ['discreet', 'memorable'],
    shows: NOTHING_NEW,
    words: {
      tellings: { agreed: ['Agreed: {terms}'] },
      slots: offerSlots,
      salience: 'essential',
      lines: toned('deal'),
      recap: () => '{actor} struck a bargain with {target.object}',
    },
  },
  averted: {
    traits: ['discreet'],
    shows: NOTHING_NEW,
    words: {
      tellings: { averted: ['{actor} [discover] something of great interest on the far wall.'] },
      salience: 'essential',
    },
  },
  kept: {
    traits: ['discreet'],
    shows: NOTHING_NEW,
    words: {
      tellings: { kept: ['{actor} [have] kept {actor.their} word to {target.object}.'] },
      salience: 'essential',
      lines: toned('deal'),
      remark: ({ target }, { self }) => target === self.id && 'deal.kept',
    },
  },
  broke: {
    traits: ['discreet', 'memorable', 'pointed'],
    shows: ({ actor, target }) => [{ kind: 'broke', who: actor, other: target }],
    words: {
      tellings: { broke: ['Broken: {actor} promised to {term}. The deal is off.'] },
      slots: termSlots,
      salience: 'essential',
      lines: toned('deal'),
      recap: () => '{actor} broke {actor.their} word to {target.object}',
      remark: ({ target }, { self }) => target === self.id && 'deal.wronged',
    },
  },
};
