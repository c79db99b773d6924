import { TAG } from '../../rules/reading/tags.ts';

/** What a model wrote, whether as the JSON that was asked for or as prose with a tag in it. */
export interface ModelReply {
  fields: Record<string, string>;
  tag?: string;
}

/** As DeepSeek and Qwen, Mistral, Gemma and gpt-oss mark them. A chat template may have sent the opening mark itself. */
const THOUGHTS = [
  /<(think|thinking|thought)>[\s\S]*?(<\/\1>|$)/gi,
  /\[THINK\][\s\S]*?(\[\/THINK\]|$)/g,
  /<\|channel>[\s\S]*?(<channel\|>|$)/g,
  /<\|channel\|>analysis[\s\S]*?(final<\|message\|>|$)/g,
  /^[\s\S]*(<\/think>|\[\/THINK\]|<channel\|>)/i,
];

export function withoutThoughts(text: string): string {
  return THOUGHTS.reduce((rest, thought) => rest.replace(thought, ''), text);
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
  const string = /"say"\s*:\s*"((?:[^"\\]|\\.)*(?:\p{Sentence_Terminal}(?= |\\n)|[。！？]))/u.exec(
    withoutThoughts(raw),
  )?.[1];
  return string && readReply(`{"say":"${string}"}`)?.fields.say;
}

/** Whether a reply has plainly come to its end, whatever its server says. */
export function isWhole(raw: string): boolean {
  const text = withoutThoughts(raw).trim();
  return text.includes('{') ? readReply(text) !== undefined : /\p{Sentence_Terminal}["”'*\]]?$/u.test(text);
}
