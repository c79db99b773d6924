import { type Task, TaskState } from '@a2a-js/sdk';
import type { TaskStore } from '@a2a-js/sdk/server';

/** Keeps a task only while it is being worked on, and lists none. The SDK's own store keeps every one for ever. */
export function passingTasks(): TaskStore {
  const working = new Map<string, Task>();
  return {
    async save(task) {
      if (task.status?.state === TaskState.TASK_STATE_WORKING) working.set(task.id, task);
      else working.delete(task.id);
    },
    load: async (id, { user }) => (user?.isAuthenticated ? working.get(id) : undefined),
    list: async ({ pageSize = 0 }) => ({ tasks: [], nextPageToken: '', pageSize, totalSize: 0 }),
  };
}
