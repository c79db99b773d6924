import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { schemaFiles } from '../src/content/schemas.ts';

for (const [name, text] of Object.entries(schemaFiles())) writeFileSync(join('schemas', name), text);
