import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives a test run one folder to make a mess in, and takes the user's keys and settings out of its reach. */
export default function setUp(): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'tipsy-gnome-'));
  for (const name of Object.keys(process.env)) {
    if (/^TIPSY_GNOME_|_API_KEY$/.test(name)) delete process.env[name];
  }
  process.env.TIPSY_GNOME_SCRATCH = folder;
  process.env.TIPSY_GNOME_HOME = join(folder, 'home');
  return () => rmSync(folder, { recursive: true, force: true });
}
