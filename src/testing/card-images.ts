import { crc32 } from 'node:zlib';
import AdmZip from 'adm-zip';

function chunk(name: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(name), data]);
  const whole = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(body), whole.length - 4);
  return whole;
}

/** A PNG with no picture, and a card under each keyword. */
export function imageWith(cards: Record<string, object>): Buffer {
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.alloc(13)),
    ...Object.entries(cards).map(([keyword, card]) =>
      chunk('tEXt', Buffer.from(`${keyword}\0${Buffer.from(JSON.stringify(card)).toString('base64')}`)),
    ),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The paths are written as they are given, however bad. */
export function zipWith(files: Record<string, string | Buffer>): Buffer {
  const zip = new AdmZip();
  for (const [at, [path, content]] of Object.entries(files).entries())
    zip.addFile(String(at), Buffer.from(content)).entryName = path;
  return zip.toBuffer();
}
