import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { writeWhole } from '../../files/write-file.ts';
import { GuestList } from '../../match/table/guest-list.ts';
import { TABLE_FILES } from '../../match/table/table-store.ts';
import type { Context } from '../context.ts';
import { USUAL_PORT } from '../installation.ts';

/** What `host` leaves for `invite`, and for its own next start. */
const signSchema = z.object({ url: z.url(), scenario: z.string().optional() });
type Sign = z.infer<typeof signSchema>;

export function tableFolder(context: Context): string {
  return join(context.home, 'table');
}

export function guestList(context: Context): GuestList {
  return new GuestList(join(tableFolder(context), TABLE_FILES.guests));
}

export function readSign(context: Context): Sign {
  const path = join(tableFolder(context), TABLE_FILES.sign);
  try {
    return existsSync(path)
      ? signSchema.parse(JSON.parse(readFileSync(path, 'utf8').trim()))
      : { url: `http://127.0.0.1:${USUAL_PORT}` };
  } catch {
    throw new Error(`${path} is damaged. Delete it, and "tipsy-gnome host" will write it again.`);
  }
}

export function writeSign(context: Context, sign: Sign): void {
  writeWhole(join(tableFolder(context), TABLE_FILES.sign), JSON.stringify(sign));
}
