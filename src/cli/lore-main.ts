import { join } from 'node:path';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { loadWizardData } from '../content/wizard-data.ts';
import { loreServer } from '../protocols/mcp/lore-server.ts';
import { ROOT, VERSION } from './installation.ts';

await loreServer(loadWizardData(join(ROOT, 'wizard_data')), VERSION).connect(new StdioServerTransport());
