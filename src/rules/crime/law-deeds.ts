import { believedWith } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import { type DeedRules, NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import { isKind } from '../../engine/stage.ts';
import { fillPhrase, listOf, type Perspective } from '../../language/template.ts';
import { isBystander, toned } from '../../language/wording.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    alarmed: { item: Id };
    hearing: object;
    judged: { target?: Id; arrested: boolean; grounds: Grounds[] };
  }
}

/** One witness's part in a verdict. */
export interface Grounds {
  witness: Id;
  claim: Claim;
}

function groundsPhrase(grounds: Grounds[], judge: Id, perspective: Perspective): string {
  const witnesses = [...new Set(grounds.map(({ witness }) => witness))];
  if (grounds.length === 0) return 'what is on record';
  if (witnesses.includes(judge))
    return fillPhrase('the evidence of {judge.their} own eyes', { judge }, perspective);
  const names = witnesses.map((witness) => fillPhrase('{witness.object}', { witness }, perspective));
  return names.join() === 'you' ? 'your word' : `the word of ${listOf(names)}`;
}

export const LAW_DEEDS: DeedRules<'alarmed' | 'hearing' | 'judged'> = {
  alarmed: {
    traits: ['public', 'alarming'],
    shows({ item }, witness, { stage }) {
      const keeper = believedWith(witness, item);
      return keeper && !isKind(stage, keeper, 'container') ? [] : [{ kind: 'missing', item }];
    },
    words: {
      tellings: {
        alarmed: ["{actor's} shout carries to every corner: {item} is gone!"],
      },
      salience: 'essential',
      remark: () => 'saw.alarm',
    },
  },
  hearing: {
    traits: ['public'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        hearing: ['The time is up. {actor} [call] everyone together, and [hear] them one by one.'],
      },
      salience: 'essential',
      lines: toned('scene'),
    },
  },
  judged: {
    traits: ['public', 'memorable'],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        judged: ['{actor} [have] heard enough. On {grounds}, {target} [be] under arrest.'],
        'judged.fled': [
          '{actor} [have] heard enough. On {grounds}, there will be a warrant out for {target.object}.',
        ],
        'judged.nobody': ['{actor} [weigh] it all, and [find] nothing to arrest anyone for.'],
      },
      variety: ({ target, arrested }) => [target ? !arrested && 'fled' : 'nobody'],
      slots: ({ actor, grounds }, perspective) => ({ grounds: groundsPhrase(grounds, actor, perspective) }),
      salience: 'essential',
      recap: ({ target }) => target !== undefined && '{actor} blamed {target.object}',
      remark: (deed, view) => isBystander(deed, view) && deed.arrested && 'saw.arrest',
    },
  },
};
