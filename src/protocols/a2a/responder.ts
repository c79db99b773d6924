import { randomUUID } from 'node:crypto';
import { Role, TaskState, type TaskStatus } from '@a2a-js/sdk';
import { AgentEvent, type ExecutionEventBus, type RequestContext } from '@a2a-js/sdk/server';
import { type Content, messageOf } from './messages.ts';

/** Publishes one answer. If it comes whole it is a message; once there has been `progress`, it is a task. */
export class Responder {
  private isTask = false;
  private isDone = false;

  constructor(
    private readonly request: RequestContext,
    private readonly bus: ExecutionEventBus,
  ) {}

  progress(content?: Content): void {
    this.update(TaskState.TASK_STATE_WORKING, content);
  }

  finish(content: Content): void {
    const { taskId, contextId } = this.request;
    if (this.isDone) return;
    const message = messageOf(Role.ROLE_AGENT, content, contextId);
    if (!this.isTask) this.bus.publish(AgentEvent.message(message));
    else {
      const artifact = {
        artifactId: randomUUID(),
        name: 'answer',
        description: '',
        parts: message.parts,
        metadata: undefined,
        extensions: [],
      };
      this.bus.publish(
        AgentEvent.artifactUpdate({
          taskId,
          contextId,
          artifact,
          append: false,
          lastChunk: true,
          metadata: undefined,
        }),
      );
      this.update(TaskState.TASK_STATE_COMPLETED, content);
    }
    this.isDone = true;
  }

  stop(state: TaskState, text: string): void {
    this.update(state, { $case: 'text', value: text });
    this.isDone = true;
  }

  private update(state: TaskState, content: Content | undefined): void {
    const { taskId, contextId } = this.request;
    if (this.isDone) return;
    const timestamp = new Date().toISOString();
    if (!this.isTask) {
      const status = { state: TaskState.TASK_STATE_WORKING, message: undefined, timestamp };
      this.bus.publish(
        AgentEvent.task({ id: taskId, contextId, status, artifacts: [], history: [], metadata: undefined }),
      );
    }
    this.isTask = true;
    if (!content) return;
    const status: TaskStatus = {
      state,
      timestamp,
      message: { ...messageOf(Role.ROLE_AGENT, content, contextId), taskId },
    };
    this.bus.publish(AgentEvent.statusUpdate({ taskId, contextId, status, metadata: undefined }));
  }
}
