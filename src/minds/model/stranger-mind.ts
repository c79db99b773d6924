import type { Percept } from '../../engine/events.ts';
import { type Intent, WAIT } from '../../engine/intent.ts';
import { complete, refusalOf } from '../../engine/moves.ts';
import type { Decision, Reply } from '../../engine/requests.ts';
import type { View } from '../../engine/view.ts';
import { explainRefusal } from '../../language/objections.ts';
import { stockText } from '../../language/stock-words.ts';
import { describeSurroundings, inventoryText } from '../../rules/common/describe.ts';
import { read } from '../../rules/reading/read.ts';
import { TAG } from '../../rules/reading/tags.ts';
import { utterance } from '../../rules/reading/weighing.ts';
import type { Answer, Mind, Prompt, PromptKind, PromptOf, ResponseTo } from '../mind.ts';
import { respondOffline } from '../offline/offline-mind.ts';
import { nameOf, recollection, situation } from './briefing.ts';
import { section } from './exchange.ts';
import { withoutThoughts } from './model-reply.ts';
import { ruling } from './replying.ts';
import { speechIn } from './speech.ts';

const OUTSIDE = 'outside';
const LONGEST_REPLY = 4000;
const MOST_OVERHEARD = 4;
const HEARD_BYTES = 2000;
const HOW_TO_ACT =
  'To do something as well, add one tag, as [ACTION: VERB target: "name"]. The verbs include MOVE, ASK, ORDER, TAKE, GIVE, SEARCH, DISTRACT, STEAL, ACCUSE, ACCEPT, DECLINE and WAIT. To offer terms, say them.';

function sceneFor(view: View, to?: Percept): string[] {
  const { self, stage, round } = view;
  const overheard = self.recent
    .filter(
      (percept) =>
        percept.speech &&
        percept.round >= round - 1 &&
        percept.deed.actor !== self.id &&
        percept.speech !== to?.speech,
    )
    .flatMap((percept) => recollection(percept, view) ?? []);
  return [
    `You are ${nameOf(view, self.id)}, a guest in ${stockText(stage, 'premise')}.`,
    ...situation(view, self.id),
    describeSurroundings(view),
    `${inventoryText(view).replace(/\. .*/, '.')} The places here are ${Object.keys(stage.places).join(', ')}.`,
    ...section('You have just heard', overheard.slice(-MOST_OVERHEARD)),
  ];
}

/** What a stranger says is theirs to repeat, so it is not held against what they have said before. */
function spokenIn(text: string, view: View): string | undefined {
  const forgetful = { ...view, self: { ...view.self, said: [], recent: [] } };
  return speechIn(text, { name: nameOf(view, view.self.id), view: forgetful });
}

function legal(view: View, intent: Intent): Intent | undefined {
  const completed = complete(view, intent);
  return refusalOf(view, completed) ? undefined : completed;
}

/** A seat played by an agent that knows nothing of the game. It is told the scene as text, and answers with speech or a tag. */
export function strangerMind(converse: (text: string, signal: AbortSignal) => Promise<string>): Mind {
  let correction: string[] = [];

  async function hear(lines: string[], signal: AbortSignal): Promise<string> {
    const reply = await converse(lines.join('\n'), signal);
    // An agent that echoes has not chosen the words, or the tag, that it hands back.
    const own = lines.reduce((text, line) => text.replaceAll(line, ''), withoutThoughts(reply));
    if (own.length > LONGEST_REPLY) throw new Error('it is babbling');
    if (!/\p{L}/u.test(reply)) throw new Error('it answers with no words');
    return own;
  }

  function deedIn(text: string, view: View): Intent | undefined {
    const tag = TAG.exec(text)?.[0];
    // A script has no room for a stranger's deeds.
    if (!tag || view.self.cue) return undefined;
    const reading = read(tag, view);
    const intent = 'intent' in reading ? complete(view, reading.intent) : undefined;
    const refusal = intent && refusalOf(view, intent);
    if (intent && !refusal) return intent;
    correction = [
      `Your last tag was not carried out. ${refusal ? explainRefusal(refusal, view) : 'It was not understood.'}`,
    ];
    return undefined;
  }

  async function act(view: View, signal: AbortSignal): Promise<Decision> {
    const asking = ['It is your turn. Reply with what you say aloud, in a sentence or two.', HOW_TO_ACT];
    const text = await hear([...sceneFor(view), ...correction.splice(0), ...asking], signal);
    const spoken = spokenIn(text, view);
    const speech = spoken && !view.self.said.includes(spoken) ? spoken : undefined;
    const deed = deedIn(text, view);
    if (deed) return { intent: { ...deed, speech: speech ?? spokenIn(deed.speech ?? '', view) } };
    // A plea or a threat must be asked for with a tag.
    const said = speech && !view.self.cue ? utterance(speech, undefined, { view }) : undefined;
    const meant = said && (said.plea ? { verb: 'say' as const, speech } : legal(view, said));
    return { intent: meant ?? { ...WAIT, speech } };
  }

  async function reply(view: View, to: Percept, signal: AbortSignal): Promise<Reply> {
    const { actor } = to.deed;
    const asking = [
      `Just now: ${recollection(to, view, HEARD_BYTES)}`,
      ...ruling(to, view),
      `Reply with what you say to ${nameOf(view, actor)}, in a sentence or two.`,
    ];
    const speech = spokenIn(await hear([...sceneFor(view, to), ...asking], signal), view);
    const { verb, claim } = speech ? utterance(speech, actor, { view }) : WAIT;
    return { speech, claim, accepts: verb === 'accept' || (verb === 'decline' ? false : undefined) };
  }

  function respond(
    prompt: Prompt,
    signal: AbortSignal,
  ): Promise<ResponseTo<PromptKind>> | ResponseTo<PromptKind> {
    if (prompt.kind === 'act') return act(prompt.view, signal);
    return prompt.kind === 'reply'
      ? reply(prompt.view, prompt.to, signal)
      : respondOffline({ voice: {} }, prompt);
  }

  return {
    name: OUTSIDE,
    answer: async <Kind extends PromptKind>(
      prompt: PromptOf<Kind>,
      signal: AbortSignal,
    ): Promise<Answer<Kind>> => ({
      response: (await respond(prompt as Prompt, signal)) as ResponseTo<Kind>,
      by: OUTSIDE,
    }),
  };
}
