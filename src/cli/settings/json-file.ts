import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Conf from 'conf';
import { type ParseError, parse } from 'jsonc-parser';
import { describeFileError } from '../../language/file-error.ts';

type Values = Record<string, unknown>;

/** One JSON file in the home, readable by its owner only. Nothing is created until something is written. */
export class JsonFile {
  readonly path: string;
  private conf?: Conf<Values>;

  constructor(
    private readonly home: string,
    private readonly name: string,
  ) {
    this.path = join(home, `${name}.json`);
    // A damaged file is reported at once, and not in the middle of a night.
    this.get('');
  }

  get(path: string): unknown {
    return existsSync(this.path) ? this.using('read', (conf) => conf.get(path)) : undefined;
  }

  values(): unknown[] {
    return existsSync(this.path) ? this.using('read', (conf) => Object.values(conf.store)) : [];
  }

  /** With no value, removes it. */
  set(path: string, value: unknown): void {
    if (JSON.stringify(this.get(path)) === JSON.stringify(value)) return;
    this.using('saved', (conf) => (value === undefined ? conf.delete(path) : conf.set(path, value)));
  }

  private using<Result>(done: 'read' | 'saved', work: (conf: Conf<Values>) => Result): Result {
    try {
      this.conf ??= new Conf({ cwd: this.home, configName: this.name, configFileMode: 0o600, deserialize });
      return work(this.conf);
    } catch (error) {
      // The parser's own message would quote the file, which may hold a key.
      if (error instanceof SyntaxError)
        throw new Error(
          `${this.path} is damaged: ${flawIn(readFileSync(this.path, 'utf8'))}. Mend it or delete it; it has been left as it is.`,
        );
      throw new Error(`The settings could not be ${done}: ${describeFileError(error)}`);
    }
  }
}

function deserialize(text: string): Values {
  const value = JSON.parse(text.trim() || '{}');
  if (value?.constructor !== Object) throw new SyntaxError();
  return value;
}

/** Why some text is not a JSON object, without quoting any of it. */
function flawIn(text: string): string {
  const errors: ParseError[] = [];
  const json = text.replace(/^\uFEFF/, ' ');
  parse(json, errors, { disallowComments: true });
  const [first] = errors;
  if (!first) return 'it is not a JSON object';
  const [before, after] = [json.slice(0, first.offset), json.slice(first.offset)];
  const at = (upTo: string): string => `line ${upTo.split('\n').length}`;
  if (/^(\/[/*]|#)/.test(after)) return `${at(before)} has a comment, which JSON does not allow`;
  if (/^[}\]]/.test(after) && before.trimEnd().endsWith(','))
    return `${at(before.trimEnd())} ends in a comma that nothing follows`;
  if (after.startsWith('\u00a0')) return `${at(before)} has a no-break space`;
  return `it is not a JSON object, from ${at(before)} on`;
}
