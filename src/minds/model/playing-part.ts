import { type Intent, LONGEST_WRITTEN_LINE } from '../../engine/intent.ts';
import type { Decision, Reply } from '../../engine/requests.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { commandFor } from '../../language/commands.ts';
import { echoOf } from '../../language/gist.ts';
import { shortened } from '../../language/naming.ts';
import type { StoryPercept } from '../../language/story-words.ts';
import { capitalise } from '../../language/template.ts';
import type { Persona } from '../../stories/character.ts';
import type { StoryPlay } from '../../stories/kind.ts';
import { characterRules, storySoFar } from './briefing.ts';
import { type Exchange, excerpt, section } from './exchange.ts';
import type { ReplyShape } from './model.ts';
import { speechIn } from './speech.ts';
import { sayingToo } from './telling.ts';

// A story with moves of its own says which are open and what the words must do. The model chooses, and finds the words.

const TASK_BYTES = 900;
const LINE_FIELDS = ['line1', 'line2', 'line3', 'line4'];
const VERSE: ReplyShape = Object.fromEntries(
  LINE_FIELDS.map((name, at) => [name, { description: `line ${at + 1} of the poem, of about eight words` }]),
);

function linesIn(fields: Record<string, string>): string[] {
  return LINE_FIELDS.map((name) =>
    shortened(clean(fields[name] ?? '').replace(/[*_`{}]/g, ''), LONGEST_WRITTEN_LINE),
  ).filter(Boolean);
}

export function deliberating(persona: Persona, view: View, part: StoryPlay): Exchange<Decision> | undefined {
  const moves = part.moves(view);
  const [planned] = moves;
  const direction = planned && part.saying(view, planned);
  if (!direction) return undefined;
  const menu = new Map<string, Intent>(
    moves.length > 1 ? moves.map((intent) => [commandFor(intent, view), intent]) : [],
  );
  return {
    system: characterRules(persona, view),
    user: [
      ...storySoFar(view),
      ...section('Your moves', [...menu.keys()]),
      excerpt(direction.task, TASK_BYTES),
    ],
    shape: {
      ...(planned.lines && VERSE),
      ...(menu.size > 0 && { move: { description: 'one of your moves', oneOf: [...menu.keys()] } }),
      say: { description: 'what you say aloud' },
    },
    read({ fields }) {
      const chosen = menu.size > 0 ? menu.get(fields.move?.trim().toLowerCase() ?? '') : planned;
      const said = speechIn(fields.say, { name: persona.card.name, view });
      const lines = planned.lines && linesIn(fields);
      if (!chosen || !(lines ? lines.length > 0 : said)) return undefined;
      const isEcho = (lines ?? direction.recited ?? []).some((line) => echoOf(line, said ?? '').share === 1);
      return { intent: { ...chosen, lines, speech: isEcho ? undefined : said } };
    },
  };
}

export function responding(
  persona: Persona,
  view: View,
  to: StoryPercept,
  part: StoryPlay,
): Exchange<Reply> | undefined {
  const direction = part.answering(view, to);
  if (!direction) return undefined;
  const spoken = (text: string | undefined): string | undefined =>
    speechIn(text, { name: persona.card.name, view });
  const claim = direction.slots?.claim;
  return {
    system: characterRules(persona, view),
    // A witness who is told the other clues would give those too.
    user: [...storySoFar(view).slice(0, claim ? 1 : undefined), direction.task],
    shape: { say: { description: 'your answer, as you say it' } },
    spoken,
    read({ fields }) {
      const speech = spoken(fields.say);
      return speech ? { speech: claim ? sayingToo(speech, capitalise(`${claim}`)) : speech } : undefined;
    },
  };
}
