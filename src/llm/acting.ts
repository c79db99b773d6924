import { type Intent, intentKey, WAIT } from '../engine/intent.ts';
import { complete, oddsFor, refusalOf } from '../engine/moves.ts';
import type { Decision } from '../engine/requests.ts';
import type { View } from '../engine/view.ts';
import { commandFor } from '../language/commands.ts';
import { asSeenBy } from '../language/describe.ts';
import { percent } from '../language/odds.ts';
import { read } from '../language/parse/index.ts';
import { reasonPhrase } from '../language/phrases.ts';
import { choose, ranked } from '../minds/choose.ts';
import { situation } from './briefing.ts';
import type { Exchange } from './exchange.ts';

const MOST_PLANS = 5;
const POISED = 'get ready';

/** The moves that the character's wants put forward, and a few sociable ones. Any other legal move is accepted too. */
function menuOf(view: View): Map<string, Intent> {
  const planned = [...ranked(view)].slice(0, MOST_PLANS).map(({ intent }) => intent);
  const sociable = view.others.slice(0, 4).flatMap(({ id }): Intent[] => [
    { verb: 'say', target: id },
    { verb: 'detect', target: id },
  ]);
  // A script leaves the words to the player of a part, but not the deed.
  const intents = view.self.cue
    ? [choose(view).intent]
    : [...planned, ...sociable.filter((intent) => !refusalOf(view, intent)), WAIT];
  return new Map(intents.map((intent) => [intent.poised ? POISED : commandFor(intent, view), intent]));
}

function intentIn(command: string, menu: Map<string, Intent>, view: View): Intent | undefined {
  const listed = menu.get(command.trim().toLowerCase());
  const reading = listed ? { intent: listed } : read(command, view);
  const intent = 'intent' in reading ? complete(view, reading.intent) : undefined;
  return intent && !refusalOf(view, intent) ? intent : undefined;
}

export function acting(view: View): Exchange<Decision> {
  const menu = menuOf(view);
  const plan = choose(view);
  const [planned = 'wait'] =
    [...menu].find(([, intent]) => intentKey(intent) === intentKey(plan.intent)) ?? [];
  const listing = [...menu].map(([command, intent]) =>
    oddsFor(view, intent) < 1 ? `- ${command} (${percent(oddsFor(view, intent))})` : `- ${command}`,
  );
  const line = plan.intent.speech ? [`Say this in your own words: "${plan.intent.speech}"`] : [];
  return {
    user: [
      situation(view),
      `Your plan: ${planned}, ${reasonPhrase(plan.reason, view.self.id, asSeenBy(view))}.`,
      ...line,
      'Your moves:',
      ...listing,
      'Choose one move. Give what you say aloud as you make it, which must not give away a furtive move, and what you say after.',
    ].join('\n'),
    shape: {
      move: { description: 'One of your moves.', oneOf: [...menu.keys()] },
      say: { description: 'What you say aloud, or nothing.' },
      ifSuccess: { description: 'A few words if it works.' },
      ifFailure: { description: 'A few words if it fails.' },
    },
    read({ fields, tag }, speech) {
      const command = tag ?? fields.move;
      const chosen = command === undefined ? plan.intent : intentIn(command, menu, view);
      const say = speech(fields.say);
      if (!chosen || (command === undefined && !say)) return undefined;
      const intent = view.self.cue ? plan.intent : chosen;
      return {
        intent: { ...intent, speech: say ?? speech(intent.speech) },
        onSuccess: speech(fields.ifSuccess),
        onFailure: speech(fields.ifFailure),
      };
    },
  };
}
