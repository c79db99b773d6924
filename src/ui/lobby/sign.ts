import type { Row, Span } from '../rows.ts';

// The inn sign, in pixels. Two pixels, one above the other, make a character cell.

const GNOME = [
  '.........rr.........',
  '.......rrrrr........',
  '......rrrr.rr.......',
  '.....rrrrr..o.......',
  '.....rrrrrr.........',
  '....rrrrrrrr........',
  '...rrrrrrrrrr..www..',
  '..rrrrrrrrrrrr.wwww.',
  '...sskssssksss.yyyo.',
  '...wssspppsssw.yyy.o',
  '...wwwspppswww.yyy.o',
  '...wwwwwwwwwwwsyyyo.',
  '..bbwwwwkkwwwbbyyy..',
  '.bbbbwwwwwwwbbb.....',
  '.sbbbbwwwwwbbb......',
  '..bbbbbbwbbbbb......',
];

const LETTERS: Record<string, string> = {
  T: 'ooooooo ooooooo ..ooo.. ..ooo.. ..ooo.. ..ooo..',
  I: 'ooo ooo ooo ooo ooo ooo',
  P: 'oooooo. oo...oo oo...oo oooooo. oo..... oo.....',
  S: '.oooooo oo..... oooooo. .oooooo .....oo oooooo.',
  Y: 'oo...oo oo...oo .ooooo. ..ooo.. ..ooo.. ..ooo..',
  G: '.ooooo. oo..... oo..ooo oo...oo oo...oo .ooooo.',
  N: 'oo...oo ooo..oo oooo.oo oo.oooo oo..ooo oo...oo',
  O: '.ccccc. ccwcccc ccccccc .ccccc. ..ccc.. ...c...',
  M: 'oo...oo ooo.ooo ooooooo oo.o.oo oo...oo oo...oo',
  E: 'ooooooo oo..... ooooo.. ooooo.. oo..... ooooooo',
};

// Mid tones, which show on light and dark backgrounds alike.
// biome-ignore format: a lookup table
const PALETTE: Record<string, string> = {
  r: '#d1453b', s: '#eab58f', p: '#e0706a', k: '#4a3222', w: '#cfcabd', b: '#3f8f5a', y: '#e8b53a', o: '#d08a2c', c: '#3d9be9',
};

/** Eight pixel rows, with every other letter a little the worse for drink. */
function word(text: string): string[] {
  return Array.from({ length: 8 }, (_, y) =>
    [...text]
      .map((letter, index) => {
        const rows = LETTERS[letter]?.split(' ') ?? [];
        return rows[y - 1 - (index % 2)] ?? '.'.repeat(rows[0]?.length ?? 0);
      })
      .join('.'),
  );
}

function cell(upper = '.', lower = '.'): Span {
  const [top, bottom] = [PALETTE[upper], PALETTE[lower]];
  if (!top) return bottom ? { text: '▄', colour: bottom } : { text: ' ' };
  if (!bottom) return { text: '▀', colour: top };
  return top === bottom || process.env.NO_COLOR
    ? { text: '█', colour: top }
    : { text: '▀', colour: top, background: bottom };
}

export function signRows(): Row[] {
  const words = [...word('TIPSY').map((row) => `..${row}`), ...word('GNOME')];
  const pixels = GNOME.map((row, y) => `${row}...${words[y]}`);
  return Array.from({ length: pixels.length / 2 }, (_, y) => {
    const [upper = '', lower = ''] = pixels.slice(y * 2);
    // Runs of one colour are joined, since every span is a node for Ink to lay out.
    return [...upper].reduce<Row>((row, pixel, x) => {
      const next = cell(pixel, lower[x]);
      const last = row.at(-1);
      const joins =
        last &&
        (next.text === ' '
          ? !last.background
          : last.colour === next.colour && last.background === next.background);
      if (joins) last.text += next.text;
      else row.push(next);
      return row;
    }, []);
  });
}
