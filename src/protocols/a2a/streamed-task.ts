import { type Artifact, type Message, type StreamResponse, Task } from '@a2a-js/sdk';

function withPiece(artifacts: Artifact[], piece: Artifact, isAppended: boolean): Artifact[] {
  const earlier = isAppended
    ? artifacts.find(({ artifactId }) => artifactId === piece.artifactId)
    : undefined;
  const others = artifacts.filter(({ artifactId }) => artifactId !== piece.artifactId);
  return [...others, { ...piece, parts: [...(earlier?.parts ?? []), ...piece.parts] }];
}

/** What a stream comes to, as it would have been sent whole. */
export async function outcomeOf(stream: AsyncIterable<StreamResponse>): Promise<Task | Message> {
  let task = Task.fromJSON({});
  for await (const { payload } of stream) {
    if (payload?.$case === 'message') return payload.value;
    if (payload?.$case === 'task') task = payload.value;
    else if (payload) task = { ...task, id: payload.value.taskId, contextId: payload.value.contextId };
    if (payload?.$case === 'statusUpdate') {
      const { status } = payload.value;
      task = { ...task, status, history: [...task.history, ...(status?.message ? [status.message] : [])] };
    }
    if (payload?.$case === 'artifactUpdate' && payload.value.artifact)
      task = { ...task, artifacts: withPiece(task.artifacts, payload.value.artifact, payload.value.append) };
  }
  return task;
}
