import { clean } from '../language/clean.ts';
import { TAG } from '../language/parse/tags.ts';

const LONGEST_SPEECH = 280;

/** What a model wrote, whether as the JSON that was asked for or as prose with a tag in it. */
export interface ModelReply {
  fields: Record<string, string>;
  tag?: string;
}

function withoutThoughts(text: string): string {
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

/** Only the speaker's own words: no tags, stage directions, markup, or lines written for somebody else. */
export function speechIn(text: string | undefined, speaker: string, others: string[]): string | undefined {
  const labelled = (name: string): RegExp =>
    new RegExp(`(^|[\\n.!?"”]\\s*)\\**${name.replace(/[^\p{L}\p{N} ]/gu, '.')}\\**\\s*:`, 'iu');
  const own = (text ?? '')
    .split('\n')
    .map(clean)
    .join('\n')
    .replace(new RegExp(TAG, 'gi'), ' ')
    .trim()
    .replace(labelled(speaker), '$1');
  const end = Math.min(
    own.length,
    ...[...others, 'narrator', 'player', 'user']
      .map((name) => own.search(labelled(name)))
      .filter((at) => at >= 0)
      .map((at) => (at > 0 ? at + 1 : 0)),
  );
  const spoken = clean(
    own
      .slice(0, end)
      .replace(/\*\*|`/g, '')
      .replace(/\*[^*]*\*|\[[^\]]*(\]|$)|<[^>]*>|^\s*\([^)]*\)/g, ' '),
  ).replace(/^["“](.*)["”]$/, '$1');
  if (!/\p{L}/u.test(spoken) || /[{}]/.test(spoken)) return undefined;
  if (spoken.length <= LONGEST_SPEECH) return spoken;
  const kept = spoken.slice(0, LONGEST_SPEECH);
  return /^.*[.!?。]/.exec(kept)?.[0] ?? `${kept.replace(/\s+\S*$/, '')}…`;
}
