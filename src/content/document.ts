import { visit as visitJson } from 'jsonc-parser';
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import type * as z from 'zod';
import { clean } from '../language/clean.ts';
import { ContentError, type Mistake, type Path } from './content-error.ts';
import { checkedKey, digestOf } from './digest.ts';
import { mistakesFrom } from './issues.ts';
import { jsonSchemaOf, Outline } from './outline.ts';
import { PREPARSED } from './preparsed.ts';
import { readText } from './read-file.ts';
import { respell, spelling } from './respell.ts';

const SYNTAX: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'this line is indented with a tab. Use spaces.',
  BAD_DQ_ESCAPE: 'a backslash in quotes must be doubled. Write \\\\.',
  MULTIPLE_DOCS: 'a second document begins here. Take out the "---".',
  BAD_INDENT: 'this does not line up. Check its indentation, and that the brackets before it are closed.',
  MISSING_CHAR: 'a quote, comma, colon or bracket is missing. Add it here or on the line before.',
};
const OTHER_SYNTAX = 'this cannot be read. Put text in quotes if it holds ": " or starts with a bracket.';
/** What comes along when text is pasted from a web page. The parser only trips over it further on. */
const STRAYS: [RegExp, string][] = [
  [/^[ \t]*\/[/*]/m, 'a comment cannot begin with a slash. Take this one out.'],
  [/^```/m, 'this line of backticks belongs to a web page. Take it out.'],
  [/\w:\u00a0/, 'a no-break space follows this colon. Type an ordinary one.'],
  [/^ *\u00a0/m, 'this line is indented with no-break spaces. Type ordinary ones.'],
];

/** No kind of file has a tenth as many at its top. */
const MOST_FIELDS = 2000;
const DEEPEST = 200;
const MOST_REPORTED = 50;

interface Finding {
  offset: number;
  message: string;
}

export interface DocumentOptions<Shape> {
  /** Finds what a schema cannot. It is given the data even when that has other mistakes. */
  review?(data: Partial<Shape>): Mistake[];
  /** For text that is never shown, and must not be altered. */
  verbatim?: boolean;
  /** For JSON that may have comments in it, as VS Code's does. */
  hasComments?: boolean;
  /** The other files that the review rests on. */
  against?: string[];
}

/** Where a path starts in the text, or as much of the path as is there. */
function offsetOf(node: unknown, [step, ...rest]: Path, nearest: number): number {
  if (step === undefined) return nearest;
  const pair = isMap(node) && node.items.find(({ key }) => spelling(String(key)) === spelling(String(step)));
  const [start, child] = pair ? [pair.key, pair.value] : isSeq(node) ? [node.items[Number(step)]] : [];
  return isNode(start) ? offsetOf(child ?? start, rest, (start as Node).range?.[0] ?? nearest) : nearest;
}

/** Each becomes as many spaces, so that nothing else moves. */
function withoutComments(json: string): string {
  let text = json;
  visitJson(json, {
    onComment(at, length) {
      text = text.slice(0, at) + text.slice(at, at + length).replace(/[^\n]/g, ' ') + text.slice(at + length);
    },
  });
  return text;
}

function straysIn(text: string): Finding[] {
  const searched = STRAYS.map(([pattern, message]) => ({ offset: text.search(pattern), message }));
  return searched.filter(({ offset }) => offset >= 0);
}

/** What would make the data endless, too deep or ambiguous. The parser's own search for doubled keys takes quadratic time. */
function tanglesIn(document: Document): Finding[] {
  const found: Finding[] = [];
  visit(document, {
    Node(_, node, path) {
      const offset = node.range?.[0] ?? 0;
      const isCircular =
        isAlias(node) && path.some((outer) => 'anchor' in outer && outer.anchor === node.source);
      if (isCircular)
        found.push({
          offset,
          message: `the alias *${clean(node.source)} is inside what it stands for. Write it out.`,
        });
      if (path.length > DEEPEST)
        found.push({ offset, message: 'this is nested too deeply. Check that its brackets are closed.' });
      const keys = new Set<string>();
      for (const { key } of isMap(node) ? node.items : [])
        if (isScalar(key) && keys.size === keys.add(String(key.value)).size)
          found.push({
            offset: key.range?.[0] ?? offset,
            message: 'this field is given twice. Take one out.',
          });
      return path.length > DEEPEST ? visit.BREAK : undefined;
    },
  });
  return found;
}

function dataIn(document: Document, file: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch {
    throw new ContentError(
      `${file}:1: an alias (*name) leads nowhere, or too far. Put text that starts with * in quotes.`,
    );
  }
}

/** Reads a YAML or JSON file and checks it, reporting every mistake with its line and a way to mend it. */
export function readDocument<Shape>(
  file: string,
  schema: z.ZodType<Shape>,
  { review, verbatim, hasComments, against }: DocumentOptions<Shape> = {},
): Shape {
  const written = readText(file).replace(/\r(?!\n)/g, '\n');
  const text = hasComments && /^\s*[{/]/.test(written) ? withoutComments(written) : written;
  const digest = digestOf(text);
  const checked = PREPARSED[checkedKey(file, digest, against)];
  if (checked) return JSON.parse(checked);
  const json = PREPARSED[digest];
  const known = json ? schema.safeParse(JSON.parse(json), { jitless: true }) : undefined;
  if (known?.success && !review?.(known.data).length) return known.data;

  if ((text.match(/^[^\s#-][^\n:]{0,200}:/gm)?.length ?? 0) > MOST_FIELDS)
    throw new ContentError(
      `${file}:1: it has more than the limit of ${MOST_FIELDS} fields at its top. Check that it is the right file.`,
    );
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'silent',
  });
  function refuse(found: Finding[]): never {
    const lines = [...straysIn(text), ...found]
      .sort((one, other) => one.offset - other.offset)
      .map(({ offset, message }) => `${file}:${lineCounter.linePos(offset).line || 1}: ${message}`);
    const more =
      lines.length > MOST_REPORTED
        ? [`${lines[MOST_REPORTED]} There may be more: mend these, and check it again.`]
        : [];
    throw new ContentError([...new Set(lines.slice(0, MOST_REPORTED)), ...more].join('\n'));
  }
  // The parser's own messages can quote the file, which may hold a key.
  if (document.errors.length > 0)
    refuse(
      document.errors.map(({ pos, code }) => ({ offset: pos[0], message: SYNTAX[code] ?? OTHER_SYNTAX })),
    );

  const tangles = tanglesIn(document);
  if (tangles.length > 0) refuse(tangles);

  const outline = new Outline(jsonSchemaOf(schema));
  const data = respell(dataIn(document, file), outline, verbatim ? String : clean);
  const result = schema.safeParse(data, { reportInput: true });
  const mistakes = [
    ...mistakesFrom(result.error?.issues ?? [], outline, MOST_REPORTED + 1),
    ...(review?.(result.data ?? Object(data)) ?? []),
  ];
  if (result.success && mistakes.length === 0) return result.data;
  return refuse(
    mistakes.slice(0, MOST_REPORTED + 1).map(({ path, message }) => ({
      offset: offsetOf(document.contents, path, 0),
      message: `${path.join('.') || 'the file'}: ${message}`,
    })),
  );
}
