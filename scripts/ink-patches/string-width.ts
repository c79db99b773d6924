import { stripVTControlCharacters } from 'node:util';
import stringWidth from './cell-width.ts';
import { remembered } from './remembered.ts';

/** Latin letters, punctuation, arrows, boxes and signs: characters that never join with their neighbours. */
const STANDALONE = /^[ -~\u00a0-\u02ff\u2010-\u2027\u2190-\u27ff]*$/;
const widthOfSign = remembered(stringWidth);

/** One border character sends a whole row down the library's slow path, and every row here has one. */
export default function quickWidth(styled: string): number {
  const text = stripVTControlCharacters(styled);
  if (!STANDALONE.test(text)) return stringWidth(text);
  let width = 0;
  for (const character of text) width += character <= '~' ? 1 : widthOfSign(character);
  return width;
}
