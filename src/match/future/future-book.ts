import type { Stage } from '../../engine/stage.ts';
import { clean } from '../../language/clean.ts';

/** Access to a night's own `future.txt`. */
export interface Oracle {
  kind: 'mcp' | 'direct';
  file: string;
  read(): Promise<string>;
  write(text: string): Promise<void>;
}

/** The game's record of `future.txt`, by which it tells outside edits from its own. */
export interface BookState {
  /** The whole file, when the game last looked. Absent until it has. */
  text?: string;
  known: string[];
  unread: string[];
}

/** Where that record is kept. */
interface BookKeeper {
  get(): BookState | undefined;
  set(state: BookState): void;
  /** Throws unless what led to a write is on record, or the write would later pass for somebody's edit. */
  beforeWriting?(): void;
}

function inMemory(): BookKeeper {
  let kept: BookState | undefined;
  return {
    get: () => kept,
    set(state) {
      kept = state;
    },
  };
}

const VISIONS = '[visions]';
const FATES = '[fates]';

function linesOf(text: string): string[] {
  if (text.includes('\0')) throw new Error('it is not saved as UTF-8');
  return text.split(/\r\n|[\r\n]/).map(clean);
}

function textOf(lines: string[]): string {
  return `${lines.join('\n').trimEnd()}\n`;
}

function isSentence(line: string): boolean {
  return line !== '' && !line.startsWith('#') && ![VISIONS, FATES].includes(line.toLowerCase());
}

function fatesIn(lines: string[]): string[] {
  const heading = lines.findIndex((line) => line.toLowerCase() === FATES);
  return heading < 0 ? [] : lines.slice(heading).filter(isSentence);
}

/** An editor may change a line's case, spacing or final stop without its author meaning anything new. */
function gist(line: string): string {
  return line.toLowerCase().replace(/[\s.!]+/g, '');
}

/** `future.txt`: visions go into it, fates go into it, and whatever anybody else writes there is noticed. */
export class FutureBook {
  constructor(
    private readonly oracle: Oracle,
    private readonly keeper: BookKeeper = inMemory(),
  ) {}

  /** The sentences that have been added from outside since the last call. */
  async edits(): Promise<string[]> {
    await this.look();
    const { unread } = this.state;
    this.keep({ ...this.state, unread: [] });
    return unread;
  }

  /** Replaces the visions, and reads the file back to be sure of them. */
  async recordVisions(visions: string[]): Promise<void> {
    const lines = await this.look();
    const indexOf = (heading: string): number => lines.findIndex((line) => line.toLowerCase() === heading);
    const [start, end] = [indexOf(VISIONS), indexOf(FATES)];
    const before = start < 0 ? [] : lines.slice(0, start);
    const after =
      end > start
        ? lines.slice(end)
        : [FATES, ...lines.slice(start + 1).filter((line) => line.startsWith('#'))];
    await this.write([...before, VISIONS, ...visions, '', ...after], visions);
    const written = await this.look();
    if (!visions.every((vision) => written.includes(clean(vision))))
      throw new Error('the vision was not there when it was read back');
  }

  /** The sentences under the heading for fates. */
  async fates(): Promise<string[]> {
    return fatesIn(await this.look());
  }

  /** With `most`, older fates make way for it. */
  async recordFate(sentence: string, most: number = Number.POSITIVE_INFINITY): Promise<void> {
    const found = (await this.look()).filter((line) => line !== sentence);
    const stale = [...fatesIn(found), sentence].slice(0, -most);
    const lines = found.filter((line) => !stale.includes(line));
    const heading = lines.some((line) => line.toLowerCase() === FATES) ? [] : [FATES];
    await this.write([...lines.slice(0, lines.findLastIndex(Boolean) + 1), ...heading, sentence], [sentence]);
  }

  private get state(): BookState {
    return this.keeper.get() ?? { known: [], unread: [] };
  }

  private keep(state: BookState): void {
    if (JSON.stringify(state) !== JSON.stringify(this.state)) this.keeper.set(state);
  }

  private async look(): Promise<string[]> {
    const text = await this.oracle.read();
    const lines = linesOf(text);
    const { known, unread } = this.state;
    const sentences = lines.filter(isSentence);
    const seen = new Set(known.map(gist));
    const added = sentences.filter((sentence) => !seen.has(gist(sentence)) && seen.add(gist(sentence)));
    this.keep({ text, known: sentences, unread: [...unread, ...added] });
    return lines;
  }

  /** A game that was killed may have written its `own` lines once already, and they are nobody's edit. */
  private async write(lines: string[], own: string[]): Promise<void> {
    const text = textOf(lines);
    this.keeper.beforeWriting?.();
    await this.oracle.write(text);
    const unread = this.state.unread.filter((sentence) => !own.map(clean).includes(sentence));
    this.keep({ text, known: lines.map(clean).filter(isSentence), unread });
  }
}

/** A story with neither visions nor fates never opens the file, and needs no child process for it. */
export function usesFutureFile({ withheld }: Pick<Stage, 'withheld'>): boolean {
  return !withheld.includes('see_future') || !withheld.includes('change_future');
}
