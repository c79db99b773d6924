import { createHash, randomBytes } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod';
import { type Id, idSchema } from '../../engine/id.ts';
import { clean } from '../../language/clean.ts';
import { OWNER_ONLY } from '../store/journal.ts';

const guestSchema = z.object({
  id: idSchema,
  name: z.string().transform(clean),
  calling: idSchema.optional(),
  /** Of their token, or null once it is revoked. A token is random, so a fast hash is enough. */
  sha256: z.string().nullable(),
});
export type Guest = z.infer<typeof guestSchema>;

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/**
 * Who may sit at the table. Lines are only ever added to the file, and a guest's last one counts, so
 * `invite` needs no lock and a running host needs no restart.
 */
export class GuestList {
  private guests = new Map<Id, Guest>();
  private issued = new Set<Guest['sha256']>();
  private readAt = '';

  /** Hears that the file has been damaged, after which it goes by what it last read. */
  onDamage?: (complaint: string) => void;

  constructor(private readonly path: string) {}

  /** Everybody who was ever invited. */
  get all(): Guest[] {
    const { size, mtimeMs } = statSync(this.path, { throwIfNoEntry: false }) ?? {};
    try {
      if (this.readAt !== `${size} ${mtimeMs}`) this.guests = size ? this.read() : new Map();
    } catch (error) {
      if (!this.onDamage) throw error;
      this.onDamage((error as Error).message);
    }
    this.readAt = `${size} ${mtimeMs}`;
    return [...this.guests.values()];
  }

  get invited(): Guest[] {
    return this.all.filter(({ sha256 }) => sha256 !== null);
  }

  holderOf(token: string): Guest | undefined {
    const wanted = hashOf(token);
    return this.all.find(({ sha256 }) => sha256 === wanted);
  }

  /** Whether a token ever held, as of the last reading. */
  hasIssued(token: string): boolean {
    return this.issued.has(hashOf(token));
  }

  /** Whether the token that somebody came in with still holds. */
  admits({ id, sha256 }: Guest): boolean {
    return this.all.some((guest) => guest.id === id && guest.sha256 === sha256);
  }

  /** Gives a new token, which takes the place of any that they had. */
  invite(guest: Omit<Guest, 'sha256'>): string {
    const token = randomBytes(24).toString('hex');
    this.write({ ...guest, sha256: hashOf(token) });
    return token;
  }

  revoke(guest: Guest): void {
    this.write({ ...guest, sha256: null });
  }

  private write(guest: Guest): void {
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    const file = openSync(this.path, 'a', OWNER_ONLY);
    const { size } = fstatSync(file);
    try {
      // The line break comes first too, in case an editor left the file without a last one.
      appendFileSync(file, `\n${JSON.stringify(guest)}\n`, { flush: true });
    } catch (error) {
      // Half a line would shut everybody out.
      truncateSync(this.path, size);
      throw error;
    } finally {
      closeSync(file);
    }
  }

  private read(): Map<Id, Guest> {
    const lines = readFileSync(this.path, 'utf8').split('\n');
    const guests = lines.flatMap((line, index) => {
      try {
        return line.trim() === '' ? [] : guestSchema.parse(JSON.parse(line.trim()));
      } catch {
        // To skip it might bring a revoked token back.
        throw new Error(`${this.path} is damaged at line ${index + 1}. Mend that line, or delete it.`);
      }
    });
    this.issued = new Set(guests.map(({ sha256 }) => sha256));
    return new Map(guests.map((guest) => [guest.id, guest]));
  }
}
