import { TaskState } from '@a2a-js/sdk';
import type { AgentExecutor, RequestContext } from '@a2a-js/sdk/server';
import type { Stage } from '../../engine/stage.ts';
import type { Mind, OnSpeech, Prompt } from '../../minds/mind.ts';
import { withRules } from '../../stories/kinds.ts';
import type { Caller } from './guards.ts';
import { type Content, dataIn, textIn } from './messages.ts';
import { Responder } from './responder.ts';
import type { Visitors } from './visitors.ts';

/** A game's calls carry a prompt and get a mind's answer. Anybody else's words go to the visitors. */
export function executorFor(mind: Mind, visitors: Visitors, stage?: () => Stage): AgentExecutor {
  const cancellers = new Map<string, () => void>();

  async function answer(
    { userMessage, contextId, context }: RequestContext,
    signal: AbortSignal,
    onSpeech?: OnSpeech,
  ): Promise<Content> {
    const { isSeatCall, userName } = context.user as Caller;
    const prompt = isSeatCall ? (dataIn(userMessage) as Prompt | undefined) : undefined;
    if (!prompt)
      return {
        $case: 'text',
        value: await visitors.converse(`${userName} ${contextId}`, textIn(userMessage), signal, onSpeech),
      };
    prompt.view.stage = prompt.view.stage ? withRules(prompt.view.stage) : (stage?.() as Stage);
    return { $case: 'data', value: await mind.answer(prompt, signal, onSpeech) };
  }

  return {
    async execute(request, bus) {
      const { signal: hangUp, isSeatCall, isStreaming } = request.context.user as Caller;
      const responder = new Responder(request, bus);
      const working = new AbortController();
      // A task outlives the call that began it. A plain answer is of no use to somebody who has hung up.
      const isTask =
        !isSeatCall &&
        (isStreaming ||
          request.request.configuration?.returnImmediately === true ||
          request.task !== undefined);
      if (isTask) responder.progress();
      else hangUp.addEventListener('abort', () => working.abort());
      cancellers.set(request.taskId, () => {
        responder.stop(TaskState.TASK_STATE_CANCELED, 'Never mind, then.');
        working.abort();
      });
      const onSpeech =
        isTask || isStreaming
          ? (value: string): void => responder.progress({ $case: 'text', value })
          : undefined;
      try {
        responder.finish(await answer(request, working.signal, onSpeech));
      } catch {
        // The SDK would send the error's own text to the caller.
        responder.stop(TaskState.TASK_STATE_FAILED, 'That could not be answered.');
      } finally {
        cancellers.delete(request.taskId);
      }
    },
    async cancelTask(taskId, bus) {
      cancellers.get(taskId)?.();
      bus.finished();
    },
  };
}
