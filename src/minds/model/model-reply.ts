import { TAG } from '../../rules/reading/tags.ts';

/** What a model wrote, whether as the JSON that was asked for or as prose with a tag in it. */
export interface ModelReply {
  fields: Record<string, string>;
  tag?: string;
}

export function withoutThoughts(text: string): string {
  return text.replace(/<(think|thinking|thought)>[\s\S]*?(<\/\1>|$)/gi, '').replace(/^[\s\S]*<\/think>/i, '');
}

/** Undefined when it is neither: broken JSON is never passed off as prose. */
export function readReply(raw: string): ModelReply | undefined {
  const text = withoutThoughts(raw);
  if (!/[{}]/.test(text)) return { fields: { say: text }, tag: TAG.exec(text)?.[0] };
  try {
    const json: object = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
    const fields: ModelReply['fields'] = Object.fromEntries(
      Object.entries(json).filter(([, value]) => typeof value === 'string'),
    );
    return { fields, tag: TAG.exec(Object.values(fields).join(' '))?.[0] };
  } catch {
    return undefined;
  }
}

/** The finished sentences of `say`, in a JSON reply that is still arriving. */
export function sentencesSoFar(raw: string): string | undefined {
  const string = /"say"\s*:\s*"((?:[^"\\]|\\.)*(?:[.!?](?= |\\n)|[。！？]))/.exec(withoutThoughts(raw))?.[1];
  return string && readReply(`{"say":"${string}"}`)?.fields.say;
}
