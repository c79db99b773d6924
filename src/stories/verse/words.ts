import type { Intent } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import type { World } from '../../engine/world.ts';
import type { Line } from '../../language/line.ts';
import { CLOUDED, heading, type StoryWords, type Wording } from '../../language/story-words.ts';
import { BORROW, deskOf, isWriter, type Note } from './desk.ts';
import { flawsIn, LINES } from './flaws.ts';
import { poem, tellVerse } from './narration.ts';
import { flawText, NOTES } from './phrases.ts';
import { readVerse } from './reading.ts';
import { plotOf } from './rules.ts';

const RULE = `A poem has ${LINES} lines that rhyme, uses something of the saying, is true to the tavern's lore, and insults nobody.`;

function wording({ verb, picks: [first] = [], lines }: Intent): Wording {
  switch (verb) {
    case 'ask':
      return { command: 'hear the poem', label: 'Ask to hear it' };
    case 'wait':
      return { command: 'wait', label: 'Listen' };
    case 'write':
      return first === BORROW
        ? { command: 'borrow a draft', label: 'Start from an old draft of yours' }
        : { command: 'strike', label: 'Strike out the last line' };
    case 'propose':
      return { command: lines?.join(' / ') ?? 'offer', label: 'Offer the poem' };
    case 'object':
      return { command: `note ${first}`, label: NOTES[first as Note] ?? 'Send it back', folder: [] };
    case 'agree':
      return { command: 'approve', label: 'Approve it', folder: [] };
    default:
      return { command: 'perform', label: 'Perform it to the room' };
  }
}

function standing(view: View): Line[] {
  const { saying, notes, approved } = deskOf(view);
  return [
    { text: `“${saying.text}”` },
    ...(approved ? [{ text: 'Approved', tone: 'success' } as const] : []),
    ...(notes?.flaws ?? []).map((flaw): Line => ({ text: flawText(flaw), tone: 'aside' })),
  ];
}

function board(view: View): ReturnType<StoryWords['board']> {
  const { limit, critic, poet, draft, notes } = deskOf(view);
  // A critic spends the first round hearing the first draft.
  const round = Math.max(1, view.round - Number(view.self.id === critic && draft !== undefined));
  const title = round > limit ? 'Saying · recital' : `Saying · round ${round} of ${limit}`;
  const isMending = view.self.id === poet && notes !== undefined && notes.flaws.length > 0;
  const hint = isMending ? 'Type "2: …" to redo line 2' : 'Type "lore" for the facts';
  return { title, lines: [...standing(view), { text: hint, tone: 'aside' }] };
}

function journal(view: View): Line[] {
  const { slate, lore } = deskOf(view);
  return [
    heading('The saying'),
    ...standing(view),
    { text: RULE, tone: 'aside' },
    ...(slate.length > 0 ? [heading('The poem'), ...poem(slate, true)] : []),
    heading('The lore of the house'),
    ...lore.map(({ text }) => ({ text })),
  ];
}

function whyNot({ verb }: Intent, view: View): string | undefined {
  if (verb === 'see_future' || verb === 'change_future') return CLOUDED;
  if (!isWriter(deskOf(view), view.stage, view.self.id)) return undefined;
  if (verb === 'perform') return 'Not until the critic approves, or the rounds run out.';
  return verb === 'propose' || verb === 'write'
    ? 'There is nothing to do that with. Type a line of verse, or four with " / " between them.'
    : undefined;
}

function reveal(world: World): Line[] {
  const { desk, drafts } = plotOf(world);
  if (!desk.draft) return [{ text: 'Not a line was written.' }];
  const flaws = flawsIn(desk.draft, desk).map((flaw) => ({ text: flawText(flaw) }));
  return [
    ...poem(desk.draft.lines),
    {
      text: `That was draft ${drafts}, and ${flaws.length > 0 ? 'it still had its faults.' : 'there was no fault in it.'}`,
    },
    ...flaws,
  ];
}

const help = (): Line[] => [
  heading('The duel'),
  { text: RULE },
  {
    text: 'A round is one draft and its verdict. Then the poem is performed: a sound one, with an even metre and two rhymes, is easiest to put over.',
  },
  heading('As the poet'),
  {
    text: 'Type a line at a time, or paste all four, or put " / " between them. The fourth line offers the poem.',
  },
  { text: '2: a new second line · strike · offer · lore · perform', tone: 'aside' },
  heading('As the critic'),
  { text: 'Name one fault a round, from the menu or in your own words. The next draft must answer it.' },
  { text: 'it does not rhyme · note lore · approve · lore', tone: 'aside' },
];

export const verseWords: StoryWords = {
  wording,
  read: readVerse,
  whyNot,
  tell: tellVerse,
  board,
  journal,
  help,
  reveal,
};
