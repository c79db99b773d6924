import type { Table } from '../../match/table/table.ts';
import type { TrialTools } from '../tools/trial-tools.ts';

/** What lies behind the doors. */
export interface Hosted {
  table: Table;
  /** Absent when the host offers none. */
  trials?: TrialTools;
  version: string;
}
