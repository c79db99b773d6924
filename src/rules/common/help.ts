import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Line } from '../../language/line.ts';
import { stockLines } from '../../language/stock-words.ts';
import { storyWordsOf } from '../../language/story-words.ts';
import { fill } from '../../language/template.ts';

const ROSTER_NOTE =
  'Each regular is an agent. "Offline" in the roster is the built-in mind, which needs no key; Settings can hand them to a model.';

function usualHelp(stage: Stage): Line[] {
  const round = `${stage.minutesPerRound} minutes`;
  return [
    { text: 'How to play', tone: 'heading' },
    ...stockLines(stage, 'help.rules').map((text) => ({ text: fill(text, { round }, { stage }) })),
    { text: ROSTER_NOTE },
    { text: 'Things to type', tone: 'heading' },
    ...stockLines(stage, 'help.examples').map((text): Line => ({ text, tone: 'aside' })),
  ];
}

const AT_A_TABLE: Line[] = [
  { text: 'At a shared table', tone: 'heading' },
  {
    text: 'Talk is heard at once, and there is no limit to it. A move waits until everybody has chosen one, or the timer runs out.',
  },
  { text: 'say hello, all · whisper NAME … · ooc back in a minute', tone: 'aside' },
];

const IN_COMPANY: Line[] = [
  {
    text: 'Each player has a goal of their own, unless they join a crew, which wins if any of its members meets the goal of its founder.',
  },
  { text: 'help NAME · ask NAME to join the crew · persuade NAME to …', tone: 'aside' },
];

export function helpFor(view: View): Line[] {
  const own = storyWordsOf(view.stage)?.help(view);
  // A story with moves of its own has no crews, and no rolls to help with.
  const table = view.stage.shared ? [...AT_A_TABLE, ...(own ? [] : IN_COMPANY)] : [];
  return [...table, ...(own ?? usualHelp(view.stage))];
}
