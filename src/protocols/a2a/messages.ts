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

export function textIn({ parts }: Pick<Message, 'parts'>): string {
  return parts.flatMap(({ content }) => (content?.$case === 'text' ? content.value : [])).join('\n');
}

export function dataIn(message: Message | undefined): unknown {
  return message?.parts.find(({ content }) => content?.$case === 'data')?.content?.value;
}
