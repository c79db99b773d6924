import type { Percept } from '../../engine/events.ts';
import type { Decision, Reply } from '../../engine/requests.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { isOverheard, questionIn } from '../../rules/talk/question.ts';
import type { Repertoire, Voice } from '../../stories/character.ts';
import { storyPlayOf } from '../../stories/kinds.ts';
import type { Mind, Prompt, PromptKind, PromptOf, ResponseTo } from '../mind.ts';
import { thoughtOf } from './answer.ts';
import { argumentIn } from './argument.ts';
import { choose } from './choose.ts';
import { actingCue, outcomeCue, retortCue } from './cues.ts';
import { answerQuestion, cutIn, openers, takeUpRemark } from './replies.ts';
import { lineFor } from './voice.ts';

export const OFFLINE = 'offline';

function act(voice: Voice, view: View): Decision {
  const plan = choose(view);
  const part = storyPlayOf(view.stage);
  const cue = part ? part.saying(view, plan.intent) : actingCue(view, plan);
  return { intent: { ...plan.intent, speech: plan.intent.speech ?? lineFor(voice, view, cue) } };
}

function reply(repertoire: Repertoire, view: View, to: Percept): Reply {
  const { voice, life } = repertoire;
  const { deed } = to;
  if (deed.kind === 'story')
    return { speech: lineFor(voice, view, storyPlayOf(view.stage)?.answering(view, { ...to, deed })) };
  if (isOverheard(to, view)) return cutIn(repertoire, view, to);
  const question = questionIn(to, view);
  if (question) return answerQuestion(repertoire, view, question);
  const takenUp = takeUpRemark(repertoire, view, to);
  if (takenUp) return takenUp;
  const isFirstWord =
    deed.kind === 'spoke' && isPlayer(view.stage, deed.actor) && view.self.talks.length <= 1;
  return {
    speech: lineFor(voice, view, retortCue(view, to)),
    leads: isFirstWord ? openers(life, view) : undefined,
  };
}

function respond(repertoire: Repertoire, prompt: Prompt): ResponseTo<PromptKind> {
  const { voice } = repertoire;
  switch (prompt.kind) {
    case 'act':
      return act(voice, prompt.view);
    case 'reply':
      return reply(repertoire, prompt.view, prompt.to);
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
    case 'reword':
      return {};
  }
}

export function respondOffline<Kind extends PromptKind>(
  repertoire: Repertoire,
  prompt: PromptOf<Kind>,
): ResponseTo<Kind> {
  return respond(repertoire, prompt as Prompt) as ResponseTo<Kind>;
}

/** Pursues the wants in a character's sheet, and speaks from their voice and their life. */
export function offlineMind(repertoire: Repertoire): Mind {
  return {
    name: OFFLINE,
    answer: async (prompt) => ({ response: respondOffline(repertoire, prompt), by: OFFLINE }),
  };
}
