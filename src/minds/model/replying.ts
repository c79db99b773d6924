import { LONGEST_NOTE } from '../../engine/acquaintance.ts';
import { beliefIn } from '../../engine/beliefs.ts';
import type { DeedOf, Percept } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Reply } from '../../engine/requests.ts';
import { isKind, isPlayer, named } from '../../engine/stage.ts';
import { faceIn, knowsOf, type View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { asSeenBy, capitalise, fill } from '../../language/template.ts';
import { pleaPhrase } from '../../rules/talk/pleas.ts';
import { type Question, questionIn } from '../../rules/talk/question.ts';
import type { Persona } from '../../stories/character.ts';
import { claimsFor, secretFor } from '../offline/answer.ts';
import { answersOpen, leadsTo } from '../offline/replies.ts';
import { topicAsked } from '../offline/topics.ts';
import { witnessCue } from '../offline/witness.ts';
import { characterRules, nameOf, recalledLore, recollection, situation } from './briefing.ts';
import { DEAL_FIELDS, dealIn, pricesFor } from './dealing.ts';
import { type Exchange, excerpt, section } from './exchange.ts';
import { portrait } from './portrait.ts';
import type { PromptSize } from './speech.ts';
import { speechIn } from './speech.ts';
import { conveys, inOwnWords, sayingToo } from './telling.ts';

const NOTHING = 'nothing';
const MOST_OFFERS = 3;
const HEARD_BYTES = 500;

const VERDICTS: Record<NonNullable<DeedOf<'bargained'>['outcome']>, string> = {
  yes: 'You accept those very terms. Say yes, and add no others.',
  counter: 'You are tempted, but want a few coins more. Say so, and name no figure.',
  price: 'You refuse: it is not worth your while. Say no.',
  duty: 'You refuse: it goes against what you are here for. Say no.',
  trust: 'You refuse: you do not trust them. Say no.',
  unable: 'You refuse: you could not deliver it. Say no.',
  threat: 'You refuse to be blackmailed. Say no.',
};

/** The dice have spoken, and the words must agree with them. */
export function ruling({ deed }: Percept, view: View): string[] {
  if (deed.kind === 'distracted') return [deed.success ? 'You fall for it.' : 'You do not fall for it.'];
  if (deed.kind === 'bargained' && deed.outcome) return [VERDICTS[deed.outcome]];
  if (deed.kind === 'called') return ['You are not going to do it. Wriggle out.'];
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
    : 'You have no news of tonight, and no secret, to give. Invent none.';
}

export function replying(persona: Persona, view: View, to: Percept, size: PromptSize): Exchange<Reply> {
  const listener = to.deed.actor;
  const question = questionIn(to, view);
  const account = question && witnessCue(view, question)?.slots?.claim;
  // What may be told is for the rules of trust to say. Which of it, and how, is the model's.
  const topic = question && topicAsked(question, persona.life, view)?.topic;
  const answers =
    question && !account
      ? [
          ...claimsFor(view, question),
          ...[(topic?.secret && secretFor(view, listener, topic.secret)) || []].flat(),
        ]
      : [];
  const claims = answers
    .filter((claim) => claim.kind !== 'at' || !(claim.thing === view.self.id || faceIn(view, claim.thing)))
    .slice(0, MOST_OFFERS);
  const isFull = size === 'full';
  // Where the dice have spoken, there is nothing left to agree.
  const mayDeal =
    isFull && ['asked', 'spoke', 'told'].includes(to.deed.kind) && isPlayer(view.stage, listener);
  const life = topic && !isFull ? answersOpen(topic, view, listener).at(-1)?.text : undefined;
  const offers = new Map(claims.map((claim) => [inOwnWords(claim, view, listener), claim]));
  const phrases = [...offers.keys()];
  // A question from the menu asks for just what the rules offer. A typed one may be about anything.
  const choices = phrases.length > 0 && to.speech ? [...phrases, NOTHING] : phrases;
  const giving =
    (to.deed.kind === 'pleaded' && to.deed.success) ||
    (to.deed.kind === 'bargained' && to.deed.outcome === 'yes');
  const spoken = (text: string | undefined): string | undefined =>
    speechIn(text, { name: persona.card.name, view, giving, size });
  const lying = claims.some((claim) => !beliefIn(view.self, claim));
  return {
    system: characterRules(persona, view, size),
    user: [
      ...(isFull ? portrait(persona, view, listener, question?.words ?? to.speech) : []),
      ...situation(view, listener, to, size),
      ...(mayDeal ? pricesFor(view, listener) : []),
      ...(life ? [`From your life: ${life.replaceAll('{name}', nameOf(view, listener))}`] : []),
      ...commonKnowledge(to, view),
      ...recalledLore(persona, view, size, to),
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
      ...(mayDeal && DEAL_FIELDS),
      say: { description: 'your answer, as you say it' },
    },
    spoken,
    read({ fields }) {
      const say = spoken(fields.say);
      const terms = mayDeal ? dealIn(fields, view, listener) : undefined;
      if (!say || view.self.said.includes(say) || terms === false) return undefined;
      const told =
        phrases.find((phrase) => conveys(say, phrase)) ??
        choices.find((choice) => choice === fields.tell) ??
        (to.speech ? NOTHING : choices[0]);
      const claim = offers.get(told ?? NOTHING);
      const note = mayDeal ? clean(fields.remember ?? '').slice(0, LONGEST_NOTE) : '';
      const leads =
        topic &&
        leadsTo(
          answersOpen(topic, view, listener).flatMap((answer) => answer.leads),
          persona.life,
          view,
        );
      return {
        claim,
        terms,
        leads,
        note: note || undefined,
        speech: claim && told ? sayingToo(say, told) : say,
      };
    },
  };
}
