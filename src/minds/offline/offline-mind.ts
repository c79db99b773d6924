import type { Percept } from '../../engine/events.ts';
import type { Decision, Reply } from '../../engine/requests.ts';
import type { View } from '../../engine/view.ts';
import { shuns } from '../../rules/planning/recall.ts';
import { opinions } from '../../rules/talk/opinions.ts';
import { questionIn } from '../../rules/talk/question.ts';
import { tellingCue } from '../../rules/talk/telling-cue.ts';
import type { Voice } from '../../stories/character.ts';
import { storyPlayOf } from '../../stories/kinds.ts';
import type { Mind, Prompt, PromptKind, PromptOf, ResponseTo } from '../mind.ts';
import { claimFor, thoughtOf } from './answer.ts';
import { argumentIn } from './argument.ts';
import { choose } from './choose.ts';
import { actingCue, outcomeCue, retortCue } from './cues.ts';
import { lineFor } from './voice.ts';
import { witnessCue } from './witness.ts';

export const OFFLINE = 'offline';

function act(voice: Voice, view: View): Decision {
  const plan = choose(view);
  const part = storyPlayOf(view.stage);
  const cue = part ? part.saying(view, plan.intent) : actingCue(view, plan);
  return { intent: { ...plan.intent, speech: plan.intent.speech ?? lineFor(voice, view, cue) } };
}

function reply(voice: Voice, view: View, to: Percept): Reply {
  if (to.deed.kind === 'story')
    return {
      speech: lineFor(voice, view, storyPlayOf(view.stage)?.answering(view, { ...to, deed: to.deed })),
    };
  const question = questionIn(to, view);
  if (!question) return { speech: lineFor(voice, view, retortCue(view, to)) };
  const account = witnessCue(view, question, to);
  if (account) return { speech: lineFor(voice, view, account) };
  const { asker, topic, isSmallTalk, isTiresome } = question;
  if (isSmallTalk || isTiresome)
    return {
      speech: lineFor(voice, view, {
        situations: [shuns(view, asker) && 'cold', isSmallTalk ? 'chat' : 'pumped'],
        listener: asker,
      }),
    };
  const claim = claimFor(view, question);
  const cue = claim
    ? tellingCue(view, asker, claim)
    : { situations: opinions(view, asker, topic), listener: asker, slots: { topic } };
  return { claim, speech: lineFor(voice, view, cue) };
}

function respond(voice: Voice, prompt: Prompt): ResponseTo<PromptKind> {
  switch (prompt.kind) {
    case 'act':
      return act(voice, prompt.view);
    case 'reply':
      return reply(voice, prompt.view, prompt.to);
    case 'continue':
      return {
        speech: prompt.prepared ?? lineFor(voice, prompt.view, outcomeCue(prompt.outcome, prompt.view)),
      };
    case 'think':
      return thoughtOf(prompt.view);
    case 'weigh':
      return { argument: argumentIn(prompt.line, prompt.view, prompt.target) };
    // The story's own text and the local parser have done all that can be done without a model.
    case 'narrate':
    case 'interpret':
      return {};
  }
}

export function respondOffline<Kind extends PromptKind>(
  voice: Voice,
  prompt: PromptOf<Kind>,
): ResponseTo<Kind> {
  return respond(voice, prompt as Prompt) as ResponseTo<Kind>;
}

/** Pursues the wants in a character's sheet, and speaks the lines in their voice file. */
export function offlineMind(voice: Voice): Mind {
  return {
    name: OFFLINE,
    answer: async (prompt) => ({ response: respondOffline(voice, prompt), by: OFFLINE }),
  };
}
