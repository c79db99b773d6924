const SIGNATURE = '89504e470d0a1a0a';
/** A chunk's length, name and checksum, around its data. */
const FRAME = 12;

/** The texts in an image by their keywords, in lower case. Undefined unless it is a whole PNG. No chunk's claim to a length is trusted. */
export function pngTexts(bytes: Buffer): Map<string, string> | undefined {
  if (bytes.toString('hex', 0, 8) !== SIGNATURE) return undefined;
  const texts = new Map<string, string>();
  for (let at = 8; at + FRAME <= bytes.length; at += FRAME + bytes.readUInt32BE(at)) {
    const name = bytes.toString('latin1', at + 4, at + 8);
    if (name === 'IEND') return texts;
    const data = name === 'tEXt' ? bytes.toString('latin1', at + 8, at + 8 + bytes.readUInt32BE(at)) : '';
    const keyword = data.slice(0, Math.max(0, data.indexOf('\0')));
    if (keyword && !texts.has(keyword.toLowerCase()))
      texts.set(keyword.toLowerCase(), data.slice(keyword.length + 1));
  }
  return undefined;
}
