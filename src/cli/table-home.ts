import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { TABLE_FILES } from '../table/format.ts';
import { GuestList } from '../table/guest-list.ts';
import { homeFolder, USUAL_PORT } from './installation.ts';

/** What `host` leaves for `invite`, and for its own next start. */
const signSchema = z.object({ url: z.url(), scenario: z.string().optional() });
type Sign = z.infer<typeof signSchema>;

export function tableFolder(): string {
  return join(homeFolder(), 'table');
}

export function guestList(): GuestList {
  return new GuestList(join(tableFolder(), TABLE_FILES.guests));
}

export function readSign(): Sign {
  const path = join(tableFolder(), TABLE_FILES.sign);
  try {
    return existsSync(path)
      ? signSchema.parse(JSON.parse(readFileSync(path, 'utf8').trim()))
      : { url: `http://127.0.0.1:${USUAL_PORT}` };
  } catch {
    throw new Error(`${path} is damaged. Delete it, and "tipsy-gnome host" will write it again.`);
  }
}

export function writeSign(sign: Sign): void {
  writeFileAtomic.sync(join(tableFolder(), TABLE_FILES.sign), JSON.stringify(sign));
}
