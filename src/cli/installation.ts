import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

/** The installed package. Its source (`src/cli/`) and its bundle (`dist/cli/`) both lie two folders down. */
export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url));

/** Where a shared table listens. */
export const USUAL_PORT = 7450;

export const DESCRIPTION: string = manifest.description;

export const BIN: string = join(ROOT, 'bin', 'tipsy-gnome.js');
