import { beliefIn } from '../engine/beliefs.ts';
import type { Claim } from '../engine/claims.ts';
import type { Percept } from '../engine/events.ts';
import type { Reply } from '../engine/requests.ts';
import type { View } from '../engine/view.ts';
import { claimPhrase } from '../language/phrases.ts';
import { answerFor } from '../minds/answer.ts';
import { questionIn } from '../minds/question.ts';
import { nameOf, recollection, situation } from './briefing.ts';
import type { Exchange } from './exchange.ts';

const NOTHING = 'nothing';

/** The dice have spoken, and the words must agree with them. */
function ruling({ deed }: Percept): string[] {
  if (deed.kind === 'pleaded')
    return [deed.success ? 'You are won over, and agree.' : 'You are not won over, and refuse.'];
  if (deed.kind === 'distracted') return [deed.success ? 'You fall for it.' : 'You do not fall for it.'];
  return [];
}

export function replying(view: View, to: Percept): Exchange<Reply> {
  const question = questionIn(to, view);
  const listener = to.deed.actor;
  // What may be told is for the rules of trust to say. Whether and how to tell it is the model's.
  const claim: Claim | undefined = question && answerFor(view, question.asker, question.topic);
  const phrase = claim && claimPhrase(claim, { stage: view.stage, me: view.self.id });
  const offer = claim
    ? [`You are willing to ${beliefIn(view.self, claim) ? 'tell them' : 'lie to them'} that ${phrase}.`]
    : [];
  return {
    user: [
      situation(view, view.self.recent.slice(0, -1)),
      `Just now: ${recollection(to, view)}`,
      ...ruling(to),
      ...offer,
      `Answer ${nameOf(view, listener)}, to the point. Give away nothing else that is secret or private.`,
    ].join('\n'),
    shape: {
      ...(phrase && { tell: { description: 'What your answer tells them.', oneOf: [phrase, NOTHING] } }),
      say: { description: 'Your answer, aloud.' },
    },
    read({ fields }, speech) {
      const say = speech(fields.say);
      return say === undefined
        ? undefined
        : { claim: fields.tell === NOTHING ? undefined : claim, speech: say };
    },
  };
}
