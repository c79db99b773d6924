import { type DeedRules, NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import { cueFor } from '../../language/cue.ts';
import { fillPhrase, listOf } from '../../language/template.ts';
import { failed, speechFirst } from '../../language/wording.ts';
import { holdsLoot } from '../crime/frisk.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    searched: { target: Id; found: Id[]; success: boolean };
    appraised: { item: Id };
  }
}

export const SEARCH_DEEDS: DeedRules<'searched' | 'appraised'> = {
  searched: {
    traits: ['discreet', 'pointed'],
    shows: ({ actor, target, found }, _, { people }) =>
      found.map((item) => ({ kind: 'has', who: target in people ? target : actor, item })),
    words: {
      tellings: {
        searched: ['{actor} [go] over {target} inch by inch, and [come] away with {found}.'],
        'searched.empty': ['{actor} [go] over {target} inch by inch. Nothing is hidden here.'],
        'searched.fail': [
          '{actor} [poke] about {target.where} and [find] dust. A second look might do better.',
        ],
        'searched.item': ['{actor} [take] a long, close look at {target}.'],
        'searched.item.fail': ['{actor} [squint] at {target} and [be] none the wiser.'],
        'searched.person': ["{actor} [turn] out {target's} pockets and [find] {found}."],
        'searched.person.empty': ["{actor} [turn] out {target's} pockets and [find] nothing to the purpose."],
        'searched.person.fail': ['{actor} [pat] {target.object} down, but {target} [keep] one pocket ahead.'],
      },
      variety(deed, { stage }) {
        if (deed.target in stage.items) return ['item', failed(deed)];
        return [deed.target in stage.cast && 'person', failed(deed) || (deed.found.length === 0 && 'empty')];
      },
      slots: ({ found }, perspective) => ({
        found: listOf(found.map((item) => fillPhrase('{item}', { item }, perspective))),
      }),
      salience: ({ target }, { stage }) => (target in stage.cast ? 'essential' : 'notable'),
      lines: speechFirst,
      recap: ({ found }, stage) =>
        holdsLoot(stage, found) && '{actor} searched {target.object} and found {found}',
      retort: ({ found }, { stage }) =>
        cueFor(holdsLoot(stage, found) ? 'frisked.found' : found.length > 0 ? 'excuse' : 'frisked.clean'),
    },
  },
  appraised: {
    traits: [],
    shows: NOTHING_NEW,
    words: {
      tellings: {
        appraised: ['{item} is genuine.'],
      },
      salience: 'notable',
    },
  },
};
