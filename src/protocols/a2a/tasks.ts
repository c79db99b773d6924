import { type Task, TaskState } from '@a2a-js/sdk';
import { InMemoryTaskStore, type ServerCallContext, type TaskStore } from '@a2a-js/sdk/server';
import QuickLRU from 'quick-lru';
import * as z from 'zod';
import { ANONYMOUS, type Caller } from './guards.ts';

/** The cache holds between this many and twice as many. */
const TASKS_KEPT = 100;
const LONGEST_HISTORY = 16_000;

function callerIn({ user }: ServerCallContext): Caller {
  return user as Caller;
}

/**
 * Keeps the latest tasks, each for its own caller. The SDK's store keeps every task for ever, and
 * shows them to all. Callers with no credentials look alike, so to them an id is the key to a task.
 */
export function privateTasks(): TaskStore {
  const kept = new QuickLRU<string, { owner: string; task: Task }>({ maxSize: TASKS_KEPT });
  // A prompt holds a character's whole view. Its task is kept apart, and only while it is worked on.
  const prompts = new Map<string, Task>();
  return {
    async save(task, context) {
      const { userName: owner, isSeatCall } = callerIn(context);
      if (!isSeatCall) {
        const history = JSON.stringify(task.history ?? []).length > LONGEST_HISTORY ? [] : task.history;
        kept.set(task.id, { owner, task: structuredClone({ ...task, history }) });
      } else if (task.status?.state === TaskState.TASK_STATE_WORKING) prompts.set(task.id, task);
      else prompts.delete(task.id);
    },
    async load(id, context) {
      const { userName, isSeatCall } = callerIn(context);
      if (isSeatCall) return prompts.get(id);
      const found = kept.get(id);
      return found?.owner === userName ? structuredClone(found.task) : undefined;
    },
    async list(params, context) {
      const { userName } = callerIn(context);
      const isKnown = userName !== ANONYMOUS || z.uuid().safeParse(params.contextId).success;
      // Borrowed for its filters and pages.
      const own = new InMemoryTaskStore();
      for (const { owner, task } of kept.values())
        if (isKnown && owner === userName) await own.save(task, context);
      return own.list(params, context);
    },
  };
}
