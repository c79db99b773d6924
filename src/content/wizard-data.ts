import { join } from 'node:path';
import { type HouseLore, type HouseSaying, houseLoreSchema, sayingsSchema } from '../stories/lore.ts';
import { readDocument } from './document.ts';

export interface WizardData {
  sayings: HouseSaying[];
  lore: HouseLore;
}

export function loadWizardData(folder: string): WizardData {
  return {
    ...readDocument(join(folder, 'sayings.yaml'), sayingsSchema),
    ...readDocument(join(folder, 'lore.yaml'), houseLoreSchema),
  };
}
