import { clean } from '../language/clean.ts';
import type { BookState } from '../saves/format.ts';
import type { Oracle } from './parts.ts';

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
  private unread: string[];
  /** The saved copy: the sentences that were in the file when the game last looked. */
  private known: string[];
  /** What a round that was never saved may have left in the file. */
  private orphans: string[];

  /** `beforeWriting` hears of new lines before they are written. */
  constructor(
    private readonly oracle: Oracle,
    private readonly beforeWriting: (lines: string[]) => Promise<void>,
    { known, unread, writing }: BookState = { known: [], unread: [], writing: [] },
  ) {
    this.known = [...known];
    this.unread = [...unread];
    this.orphans = writing.filter((line) => !known.includes(line));
  }

  get state(): BookState {
    return { known: this.known, unread: this.unread, writing: this.orphans };
  }

  /** The sentences that have been added from outside since the last call. */
  async edits(): Promise<string[]> {
    await this.look();
    return this.unread.splice(0);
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
    await this.write([...before, VISIONS, ...visions, '', ...after]);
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
    const found = await this.look();
    const stale = [...fatesIn(found), sentence].slice(0, -most);
    const lines = found.filter((line) => !stale.includes(line));
    const heading = lines.some((line) => line.toLowerCase() === FATES) ? [] : [FATES];
    await this.write([...lines.slice(0, lines.findLastIndex(Boolean) + 1), ...heading, sentence]);
  }

  private async look(): Promise<string[]> {
    const found = linesOf(await this.oracle.read());
    const lines = found.filter((line) => !this.orphans.includes(line));
    if (lines.length < found.length) await this.oracle.write(textOf(lines));
    this.orphans = [];
    const sentences = lines.filter(isSentence);
    const seen = new Set(this.known.map(gist));
    this.unread.push(
      ...sentences.filter((sentence) => !seen.has(gist(sentence)) && seen.add(gist(sentence))),
    );
    this.known = sentences;
    return lines;
  }

  private async write(lines: string[]): Promise<void> {
    const sentences = lines.map(clean).filter(isSentence);
    await this.beforeWriting(sentences.filter((sentence) => !this.known.includes(sentence)));
    await this.oracle.write(textOf(lines));
    this.known = sentences;
  }
}
