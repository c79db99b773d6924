import type { View } from '../../engine/view.ts';
import type { Company } from '../../match/connection.ts';
import type { Unsent } from '../../match/feed.ts';
import type { Taken } from '../../match/seat/seat.ts';

/** What the tools need of a seat, whether it is at a shared table or in a night of its own. */
export interface ToolSeat {
  /** Resolves once the command is stored. */
  send(line: string): Promise<Taken>;
  /** What has been told and not yet handed over. Nothing is given twice. */
  collect(): Promise<Unsent[]>;
  /** Resolves when there is something to collect, or no more use in waiting. */
  news(signal: AbortSignal, withinMs: number): Promise<void>;
  situation(): SeatSituation;
}

export interface SeatSituation {
  view: View;
  company?: Company;
}
