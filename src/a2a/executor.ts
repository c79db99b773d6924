import { Role, TaskState, type TaskStatus } from '@a2a-js/sdk';
import {
  AgentEvent,
  type AgentExecutor,
  type ExecutionEventBus,
  type RequestContext,
} from '@a2a-js/sdk/server';
import type { Stage } from '../engine/stage.ts';
import type { Mind, Prompt } from '../minds/mind.ts';
import type { Caller } from './guards.ts';
import { type Content, dataIn, messageOf, textIn } from './messages.ts';
import type { Parlour } from './parlour.ts';

/** An answer that comes whole is one message. One whose words come first is a task, with the words as its status. */
function responder(
  { taskId, contextId }: RequestContext,
  bus: ExecutionEventBus,
): Record<'progress' | 'finish', (content: Content) => void> {
  let isTask = false;
  function update(state: TaskState, content: Content): void {
    const status: TaskStatus = {
      state,
      message: messageOf(Role.ROLE_AGENT, content, contextId),
      timestamp: undefined,
    };
    bus.publish(AgentEvent.statusUpdate({ taskId, contextId, status, metadata: undefined }));
  }
  return {
    progress(content) {
      const status = { state: TaskState.TASK_STATE_WORKING, message: undefined, timestamp: undefined };
      if (!isTask)
        bus.publish(
          AgentEvent.task({ id: taskId, contextId, status, artifacts: [], history: [], metadata: undefined }),
        );
      isTask = true;
      update(status.state, content);
    },
    finish(content) {
      if (isTask) update(TaskState.TASK_STATE_COMPLETED, content);
      else bus.publish(AgentEvent.message(messageOf(Role.ROLE_AGENT, content, contextId)));
      bus.finished();
    },
  };
}

/** The game's own calls carry a prompt and get a mind's answer. Anybody else's words go to the parlour. */
export function executorFor(mind: Mind, parlour: Parlour, stage: Stage | undefined): AgentExecutor {
  return {
    async execute(request, bus) {
      const { userMessage, contextId, context } = request;
      const { signal, isAuthenticated } = context.user as Caller;
      const { progress, finish } = responder(request, bus);
      const prompt = isAuthenticated ? (dataIn(userMessage) as Prompt | undefined) : undefined;
      if (prompt && stage) prompt.view.stage = stage;
      if (prompt)
        finish({
          $case: 'data',
          value: await mind.answer(prompt, signal, (value) => progress({ $case: 'text', value })),
        });
      else finish({ $case: 'text', value: await parlour.converse(contextId, textIn(userMessage), signal) });
    },
    async cancelTask() {},
  };
}
