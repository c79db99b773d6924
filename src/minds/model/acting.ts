import { type Intent, intentKey, WAIT } from '../../engine/intent.ts';
import { complete, oddsFor, refusalOf } from '../../engine/moves.ts';
import type { Decision } from '../../engine/requests.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { percent } from '../../language/odds.ts';
import { asSeenBy } from '../../language/template.ts';
import { read } from '../../rules/reading/read.ts';
import { reasonPhrase } from '../../rules/wants.ts';
import type { Persona } from '../../stories/character.ts';
import { choose, ranked } from '../offline/choose.ts';
import { characterRules, namedCommand, recalledLore, situation } from './briefing.ts';
import { givesAway } from './discretion.ts';
import { type Exchange, section } from './exchange.ts';
import type { ReplyShape } from './model.ts';
import { portrait } from './portrait.ts';
import type { PromptSize } from './speech.ts';
import { speechIn } from './speech.ts';
import { inOwnWords, sayingToo } from './telling.ts';

const MOST_PLANS = 4;
const POISED = 'get ready';

const AFTERWORDS: ReplyShape = {
  ifSuccess: { description: 'a few words that you say if it works' },
  ifFailure: { description: 'a few words that you say if it fails' },
};

/** The moves that the character's wants put forward, and a word with a guest. Any other legal move is accepted too. */
function menuOf(view: View): Map<string, Intent> {
  const planned = [...ranked(view)].slice(0, MOST_PLANS).map(({ intent }) => intent);
  const guests = view.others.filter(({ id }) => isPlayer(view.stage, id)).slice(0, 2);
  const sociable = guests
    .map(({ id }): Intent => ({ verb: 'say', target: id }))
    .filter((intent) => !refusalOf(view, intent));
  // A script or a promise leaves the words to the player of a part, but not the deed.
  const intents =
    view.self.cue || choose(view).reason.want === 'promise'
      ? [choose(view).intent]
      : [...planned, ...sociable, WAIT];
  return new Map(intents.map((intent) => [intent.poised ? POISED : namedCommand(intent, view), intent]));
}

function intentIn(command: string, menu: Map<string, Intent>, view: View): Intent | undefined {
  const listed = menu.get(command.trim().toLowerCase());
  const reading = listed ? { intent: listed } : read(command, view);
  const intent = 'intent' in reading ? complete(view, reading.intent) : undefined;
  return intent && !refusalOf(view, intent) ? intent : undefined;
}

export function acting(persona: Persona, view: View, size: PromptSize): Exchange<Decision> {
  const menu = menuOf(view);
  const plan = choose(view);
  const [planned = 'wait'] =
    [...menu].find(([, intent]) => intentKey(intent) === intentKey(plan.intent)) ?? [];
  const odds = [...menu.values()].map((intent) => oddsFor(view, intent));
  const listing = [...menu.keys()].map((command, index) =>
    odds[index] === 1 ? command : `${command} (${percent(odds[index] ?? 0)})`,
  );
  const { speech: script, claim, target } = plan.intent;
  const gist = script ?? (claim && inOwnWords(claim, view, target));
  const audience = view.others.find(({ id }) => isPlayer(view.stage, id)) ?? view.others[0];

  function aloud(text: string | undefined, intent: Intent): string | undefined {
    const speech = speechIn(text, { name: persona.card.name, view, giving: intent.verb === 'give' });
    return speech && !givesAway(intent, speech, view) ? speech : undefined;
  }

  return {
    system: characterRules(persona, view, size),
    user: [
      ...(size === 'full' ? portrait(persona, view, audience?.id ?? view.self.id) : []),
      ...situation(view, audience?.id ?? view.self.id, undefined, size),
      ...recalledLore(persona, view, size),
      ...section('Your moves', listing),
      `Your plan: ${planned}, ${reasonPhrase(plan.reason, view.self.id, asSeenBy(view))}.`,
      gist
        ? `For that, say this in your own words: "${gist}"`
        : 'Everybody can hear you, so never speak of a plan.',
    ],
    shape: {
      move: { description: 'one of your moves', oneOf: [...menu.keys()] },
      say: { description: 'one short remark of small talk, in your own manner' },
      ...(odds.some((chance) => chance < 1) && AFTERWORDS),
    },
    read({ fields, tag }) {
      const command = tag ?? fields.move;
      const chosen = command === undefined ? plan.intent : intentIn(command, menu, view);
      if (!chosen || (command === undefined && !aloud(fields.say, chosen))) return undefined;
      // What has been agreed happens, whatever else the model would rather do.
      const intent = view.self.cue || plan.reason.want === 'promise' ? plan.intent : chosen;
      const say = aloud(fields.say, intent) ?? (view.self.cue ? script : aloud(intent.speech, intent));
      const speech =
        say && intent.claim ? sayingToo(say, inOwnWords(intent.claim, view, intent.target)) : say;
      return {
        intent: { ...intent, speech },
        onSuccess: aloud(fields.ifSuccess, intent),
        onFailure: aloud(fields.ifFailure, intent),
      };
    },
  };
}
