import { beliefIn } from '../../engine/beliefs.ts';
import type { Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Reply } from '../../engine/requests.ts';
import { isKind, named } from '../../engine/stage.ts';
import { faceIn, knowsOf, type View } from '../../engine/view.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { asSeenBy, capitalise, fill } from '../../language/template.ts';
import { pleaPhrase } from '../../rules/talk/pleas.ts';
import { type Question, questionIn } from '../../rules/talk/question.ts';
import type { Persona } from '../../stories/character.ts';
import { answersFor } from '../offline/answer.ts';
import { witnessCue } from '../offline/witness.ts';
import { characterRules, nameOf, recalledLore, recollection, situation } from './briefing.ts';
import { type Exchange, excerpt, section } from './exchange.ts';
import { speechIn } from './speech.ts';
import { conveys, inOwnWords, sayingToo } from './telling.ts';

const NOTHING = 'nothing';
const MOST_OFFERS = 3;
const HEARD_BYTES = 500;

/** The dice have spoken, and the words must agree with them. */
export function ruling({ deed }: Percept, view: View): string[] {
  if (deed.kind === 'distracted') return [deed.success ? 'You fall for it.' : 'You do not fall for it.'];
  if (deed.kind !== 'pleaded') return [];
  const plea = pleaPhrase(deed.plea, deed.actor, asSeenBy(view));
  return [
    deed.success ? `You are won over, and agree to ${plea}. Say yes.` : `You refuse to ${plea}. Say no.`,
  ];
}

function commonLore(id: Id, view: View): string {
  const { name = id, aliases = [], description = '' } = named(view.stage, id) ?? {};
  const person = id in view.stage.cast;
  const called =
    person && aliases.length > 0 ? ` (the ${aliases[0]}${faceIn(view, id) ? '; here now' : ''})` : '';
  return `${capitalise(name)}${called}: ${excerpt(fill(description, {}, view), 240)}`;
}

/** What anybody in the house knows of the things that have come up, so that a model need not invent it. */
function commonKnowledge({ deed, speech = '' }: Percept, view: View): string[] {
  const mentioned = mentionsIn(wordsOf(speech.slice(0, HEARD_BYTES)), { view }).map(({ id }) => id);
  const topic = deed.kind === 'asked' && deed.topic ? [deed.topic] : [];
  return [...new Set([...topic, ...mentioned])]
    .filter((id) => id !== view.self.id && knowsOf(view, id) && !isKind(view.stage, id, 'clue'))
    .slice(0, 2)
    .map((id) => commonLore(id, view));
}

/** Left to itself, a model would rather invent a hiding place than disappoint. */
function emptyHanded({ topic }: Question, view: View): string {
  return topic && isKind(view.stage, topic, 'key')
    ? `You cannot say where ${nameOf(view, topic)} is. Tell them that you cannot help.`
    : 'You have no news or secret to give, so invent none.';
}

export function replying(persona: Persona, view: View, to: Percept): Exchange<Reply> {
  const listener = to.deed.actor;
  const question = questionIn(to, view);
  const account = question && witnessCue(view, question, to)?.slots?.claim;
  // What may be told is for the rules of trust to say. Which of it, and how, is the model's.
  const answers =
    question && !account && !question.isTiresome ? answersFor(view, listener, question.topic) : [];
  // A secret comes out for a reason, and never as the reply to small talk.
  const claims = answers
    .filter((claim) => !question?.isSmallTalk || claim.kind !== 'secret')
    .filter((claim) => claim.kind !== 'at' || !(claim.thing === view.self.id || faceIn(view, claim.thing)))
    .slice(0, MOST_OFFERS);
  const offers = new Map(claims.map((claim) => [inOwnWords(claim, view, listener), claim]));
  const phrases = [...offers.keys()];
  // A question from the menu asks for just what the rules offer. A typed one may be about anything.
  const choices = phrases.length > 0 && to.speech ? [...phrases, NOTHING] : phrases;
  const giving = to.deed.kind === 'pleaded' && to.deed.success;
  const spoken = (text: string | undefined): string | undefined =>
    speechIn(text, { name: persona.card.name, view, giving });
  const lying = claims.some((claim) => !beliefIn(view.self, claim));
  return {
    system: characterRules(persona, view),
    user: [
      ...situation(view, listener, to),
      ...commonKnowledge(to, view),
      ...recalledLore(persona, view, to),
      ...(account ? [`You saw that ${account}.`] : []),
      ...section(lying ? 'Your cover story' : 'You are willing to tell them', phrases),

      `Just now: ${recollection(to, view, HEARD_BYTES)}`,
      ...ruling(to, view),
      ...(question && !account && phrases.length === 0 ? [emptyHanded(question, view)] : []),
      `Answer ${nameOf(view, listener)} in your own voice, to the point.`,
    ],
    shape: {
      ...(choices.length > 1 && {
        tell: { description: `what you tell them, or "${NOTHING}"`, oneOf: choices },
      }),
      say: { description: 'your answer, as you say it' },
    },
    spoken,
    read({ fields }) {
      const say = spoken(fields.say);
      if (!say || view.self.said.includes(say)) return undefined;
      const told =
        phrases.find((phrase) => conveys(say, phrase)) ??
        choices.find((choice) => choice === fields.tell) ??
        (to.speech ? NOTHING : choices[0]);
      const claim = offers.get(told ?? NOTHING);
      return { claim, speech: claim && told ? sayingToo(say, told) : say };
    },
  };
}
