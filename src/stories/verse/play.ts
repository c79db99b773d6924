import type { Intent } from '../../engine/intent.ts';
import { offerFor } from '../../engine/offers.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { StoryPercept } from '../../language/story-words.ts';
import type { Direction, StoryPlay } from '../kind.ts';
import { deskOf, type Happening, NEW } from './desk.ts';
import { flawsIn } from './flaws.ts';
import { flawText, NOTES, paraphrase } from './phrases.ts';

const SCHEME = 'Line 2 must rhyme with line 1, and line 4 with line 3.';

function moves(view: View): Intent[] {
  const desk = deskOf(view);
  const { self, stage } = view;
  const fresh: Intent = { verb: 'propose', picks: [NEW], lines: desk.fairCopy };
  if (offerFor(self, fresh)) return [fresh];
  if (!desk.draft || !desk.pending || self.id !== desk.critic || !isPlayer(stage, self.id))
    return self.offers?.map(({ intent }) => intent) ?? [];
  const [flaw] = flawsIn(desk.draft, desk);
  return [flaw ? { verb: 'object', picks: [flaw.of] } : { verb: 'agree' }];
}

function saying(view: View, { verb }: Intent): Direction | undefined {
  const desk = deskOf(view);
  const { draft, poet, critic } = desk;
  if (verb === 'perform')
    return {
      situations: ['verse.perform'],
      recited: draft?.lines,
      task: 'You are about to recite it to the room. Introduce it, and do not recite it.',
    };
  if (verb === 'propose')
    return draft
      ? {
          listener: critic,
          situations: ['verse.again'],
          task: `Write it again, mending all that the critic named. ${SCHEME} Then say a word about the new draft.`,
        }
      : {
          listener: critic,
          situations: ['verse.first'],
          slots: { claim: paraphrase(desk.saying) },
          task: `Write a new poem on the saying. ${SCHEME} Then say, in your own words, what the saying means.`,
        };
  if (verb !== 'agree' && verb !== 'object') return undefined;
  const flaws = draft ? flawsIn(draft, desk).map(flawText) : [];
  return {
    listener: poet,
    recited: draft?.lines,
    situations: [verb === 'agree' ? 'verse.approve' : 'verse.object'],
    task:
      flaws.length > 0
        ? `Send it back, with your opinion of it. Its faults: ${flaws.join(' ')}`
        : 'It has no fault of form, rhyme or lore. Give your opinion of it. Approve it unless it is truly dull, and if so say exactly what to mend.',
  };
}

function answering(_view: View, { deed }: StoryPercept): Direction {
  const happening = deed.happening as Happening;
  const wentWell = happening.what === 'performed' && happening.success;
  return {
    listener: deed.actor,
    situations: [wentWell ? 'verse.cheer' : 'verse.groan'],
    task: `The poem has just been recited, and it went ${wentWell ? 'well' : 'badly'}. Say what you thought.`,
  };
}

function briefing(view: View): string[] {
  const { saying: drawn, draft, notes, poet } = deskOf(view);
  const asked = notes && [
    ...(notes.flaws.length > 0 ? notes.flaws.map(flawText) : notes.on.map((on) => `${NOTES[on]}.`)),
    notes.words ?? '',
  ];
  return [
    `Tonight is a duel of verse: four short rhyming lines on the saying "${drawn.text}", using some of its words.`,

    ...(draft ? ['The latest draft:', ...draft.lines] : []),
    ...(asked && view.self.id === poet ? [`The critic's notes: ${asked.join(' ')}`] : []),
  ];
}

export const versePlay: StoryPlay = { moves, saying, answering, briefing };
