import type { Table } from '../table.ts';
import type { TrialTools } from '../trial-tools.ts';

/** What lies behind the doors. */
export interface House {
  table: Table;
  /** Absent when the host offers none. */
  trials?: TrialTools;
  version: string;
}
