import { randomUUID } from 'node:crypto';
import type { Message, Part, Role } from '@a2a-js/sdk';

export const MOST_MESSAGE_BYTES = 256 * 1024;

export type Content = NonNullable<Part['content']>;

export function messageOf(role: Role, content: Content, contextId = ''): Message {
  const mediaType = content.$case === 'text' ? 'text/plain' : 'application/json';
  return {
    messageId: randomUUID(),
    contextId,
    taskId: '',
    role,
    parts: [{ content, mediaType, filename: '', metadata: undefined }],
    metadata: undefined,
    extensions: [],
    referenceTaskIds: [],
  };
}

/** Google's ADK sends a model's thoughts as parts like any other. */
function textsIn({ parts }: Pick<Message, 'parts'>): string[] {
  return parts.flatMap(({ content, metadata }) =>
    content?.$case === 'text' && !metadata?.adk_thought && !metadata?.thought ? content.value : [],
  );
}

export function textIn(message: Pick<Message, 'parts'>): string {
  return textsIn(message).join('\n');
}

/** An artifact that was streamed has a part for each piece, which may end in the middle of a word. */
export function textInArtifact(artifact: Pick<Message, 'parts'>): string {
  return textsIn(artifact).reduce(
    (text, piece) =>
      text + (/\p{Sentence_Terminal}$/u.test(text) && /^\p{Lu}/u.test(piece) ? ' ' : '') + piece,
    '',
  );
}

export function dataIn(message: Message | undefined): unknown {
  return message?.parts.find(({ content }) => content?.$case === 'data')?.content?.value;
}
