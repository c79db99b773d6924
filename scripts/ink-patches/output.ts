import QuickLRU from 'quick-lru';
import InkOutput from '../../node_modules/ink/build/output.js';

type Options = ConstructorParameters<typeof InkOutput>[0];
type Write = Parameters<InkOutput['write']>;

/** In place of the maps in which Ink keeps parsed text for a single frame. */
const SHARED_CACHES = {
  styledChars: new QuickLRU({ maxSize: 300 }),
  widths: new QuickLRU({ maxSize: 1000 }),
};

/** The rows of the last frame, by what was written to them. */
let drawn = new Map<string, string>();

/**
 * Ink takes every character of the screen apart and puts it together again for each frame. This
 * hands it only the rows that have changed, which makes a key five times quicker to show.
 */
export default class RowCachingOutput extends InkOutput {
  private readonly rows: [x: number, text: string][][];
  private isClipped = false;

  constructor(options: Options) {
    super(options);
    this.rows = Array.from({ length: options.height }, () => []);
  }

  override write(...[x, y, text, options]: Write): void {
    super.write(x, y, text, options);
    for (const [index, line] of text.split('\n').entries())
      this.rows[y + index]?.push([
        x,
        options.transformers.reduce((styled, transform) => transform(styled, index), line),
      ]);
  }

  override clip(...clip: Parameters<InkOutput['clip']>): void {
    super.clip(...clip);
    this.isClipped = true;
  }

  override get(): ReturnType<InkOutput['get']> {
    if (this.isClipped) return super.get();
    const last = drawn;
    drawn = new Map();
    const lines = this.rows.map((writes) => {
      const key = `${this.width}\n${writes.join('\n')}`;
      const line = last.get(key) ?? drawn.get(key) ?? this.draw(writes);
      drawn.set(key, line);
      return line;
    });
    return { output: lines.join('\n'), height: lines.length };
  }

  private draw(writes: [number, string][]): string {
    const row = new InkOutput({ width: this.width, height: 1 });
    // When the story scrolls, every row changes but hardly any text does.
    Object.assign((row as unknown as { caches: object }).caches, SHARED_CACHES);
    for (const [x, text] of writes) row.write(x, 0, text, { transformers: [] });
    return row.get().output;
  }
}
