import type { DeedRules } from '../../../engine/deed-rule.ts';
import { NOTHING_NEW } from '../../../engine/deed-rule.ts';
import type { Id } from '../../../engine/id.ts';
import type { Perspective } from '../../../language/template.ts';
import { capitalise, fill, fillPhrase, listOf } from '../../../language/template.ts';
import { toned } from '../../../language/wording.ts';
import type { HearingNotes } from './sitting.ts';

declare module '../../../engine/events.ts' {
  interface Deeds {
    'laid-out': { notes: HearingNotes };
    'last-call': object;
    /** `target` is whoever moved it, and `reason` a clause about them. */
    tallied: { target: Id; reason: string; moves: { id: Id; from: number; to: number }[] };
  }
}

function casesText({ tally, testimony }: HearingNotes, judge: Id, perspective: Perspective): string {
  const cases = tally.map(({ id, weight, matters }) => {
    const witnesses = new Set(
      testimony.filter(({ suspect, isAlibi }) => suspect === id && !isAlibi).map(({ witness }) => witness),
    );
    const names = [...witnesses].map((witness) =>
      fillPhrase(
        witness === judge ? '{witness.their} own eyes' : '{witness.object}',
        { witness },
        perspective,
      ),
    );
    const sources = [...new Set([...matters, ...names])];
    return `${fill('Against {id.object}', { id }, perspective)}, ${weight}${sources.length > 0 ? `, from ${listOf(sources)}` : ''}.`;
  });
  return cases.join(' ') || 'Against anybody, nothing yet.';
}

export const HEARING_DEEDS: DeedRules<'laid-out' | 'last-call' | 'tallied'> = {
  'laid-out': {
    traits: ['public', 'alarming'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        'laid-out': [
          '{actor} [chalk] it up. {cases} Only the heaviest case counts, and it takes {enough}. There are {turns} turns to change that.',
        ],
      },
      slots: ({ actor, notes }, perspective) => ({
        cases: casesText(notes, actor, perspective),
        enough: `${notes.enough} to convict${notes.enoughToSearch ? `, or ${notes.enoughToSearch} to be searched` : ''}`,
        turns: notes.turnsLeft,
      }),
      salience: 'essential',
      lines: toned('tally'),
    },
  },
  'last-call': {
    traits: ['public', 'passing'],
    shows: NOTHING_NEW,
    words: {
      tellings: { 'last-call': ['{actor} will hear one thing more from each, and no more.'] },
      salience: 'essential',
      lines: toned('scene'),
    },
  },
  tallied: {
    traits: ['public', 'passing'],
    shows: NOTHING_NEW,
    words: {
      tellings: { tallied: ['{moves}, because {why}.'] },
      slots: ({ target, reason, moves }, perspective) => ({
        moves: capitalise(
          listOf(
            moves.map(({ id, from, to }) => `${fillPhrase('{id}', { id }, perspective)} ${from} → ${to}`),
          ),
        ),
        why: fillPhrase(reason, { target }, perspective),
      }),
      salience: 'essential',
      lines: toned('tally'),
    },
  },
};
