import * as z from 'zod';
import type { Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Company, RosterEntry, SeatConnection, WeekStanding } from '../../match/connection.ts';
import type { Numbered } from '../../match/queue.ts';
import type { Thread } from '../../rules/reading/read.ts';

// What passes between `join` and its host. The screen works its menus out from the view, so the two must be of one version.

export const JOIN_PROTOCOL = 2;

export const fromGuestSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('command'),
    id: z.string().min(1).max(64),
    line: z.string(),
    shown: z.string().max(400).optional(),
  }),
  z.object({ type: z.literal('read'), upTo: z.int().min(0) }),
]);
export type FromGuest = z.infer<typeof fromGuestSchema>;

/** Besides the messages, each part is present only when it may have changed. */
export interface News {
  type: 'news';
  messages: Numbered[];
  setting?: { stage: Stage; about: SeatConnection['about']; hasReferee: boolean };
  view?: Omit<View, 'stage'>;
  roster?: RosterEntry[];
  /** It comes with the view. */
  week?: WeekStanding;
  /** With the time that is left, since two machines' clocks differ. */
  company?: Omit<Company, 'closesAt'> & { closesInMs?: number };
}

export type FromHost =
  News | { type: 'receipt'; id: string; accepted: boolean; rebuff?: string; thread?: Thread };
