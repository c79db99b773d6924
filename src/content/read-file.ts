import { readFileSync, statSync } from 'node:fs';
import { isNode, LineCounter, parseDocument } from 'yaml';
import type * as z from 'zod';
import { ContentError } from './content-error.ts';
import { digestOf } from './digest.ts';
import { PREPARSED } from './preparsed.ts';

const MAX_BYTES = 1024 * 1024;

export function readText(file: string): string {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) throw new ContentError(`${file}: there is no such file.`);
  if (size > MAX_BYTES) throw new ContentError(`${file}: it is larger than the limit of 1 MB.`);
  return new TextDecoder().decode(readFileSync(file));
}

/** Reads a YAML file and checks it, reporting every mistake with its line. */
export function readYaml<Shape>(file: string, schema: z.ZodType<Shape>): Shape {
  const text = readText(file);
  const json = PREPARSED[digestOf(text)];
  const known = json ? schema.safeParse(JSON.parse(json), { jitless: true }) : undefined;
  if (known?.success) return known.data;

  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}`;
  if (document.errors.length > 0) {
    throw new ContentError(document.errors.map(({ pos, message }) => `${at(pos[0])}: ${message}`).join('\n'));
  }
  const result = schema.safeParse(document.toJS());
  if (result.success) return result.data;

  const offsetOf = (path: PropertyKey[]): number => {
    const node = document.getIn(path, true);
    if (isNode(node)) return node.range?.[0] ?? 0;
    return path.length > 0 ? offsetOf(path.slice(0, -1)) : 0;
  };
  const mistakes = result.error.issues.map(
    ({ path, message }) => `${at(offsetOf(path))}: ${path.join('.') || 'the file'}: ${message}`,
  );
  throw new ContentError(mistakes.join('\n'));
}
