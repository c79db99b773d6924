import { useEffect, useState } from 'react';
import type { Frame } from '../../match/connection.ts';
import type { Preview } from '../../match/seat/readings.ts';
import { previewsOf } from '../../match/seat/readings.ts';
import { MENU_ROWS } from './menu.ts';

/** Reading waits for a lull, so that it never holds up a key. */
const LULL_MS = 70;

export interface Previewed {
  line: string;
  previews: Preview[];
}

/** The readings of the line being typed. While keys are coming fast, they are of the line as it last stood still. */
export function usePreviews(line: string, { view, thread, hasReferee }: Frame): Previewed {
  const [previewed, setPreviewed] = useState<Previewed>({ line: '', previews: [] });
  useEffect(() => {
    if (line.trim() === '')
      return setPreviewed((last) => (last.line === '' ? last : { line: '', previews: [] }));
    const timer = setTimeout(
      () =>
        setPreviewed({
          line,
          previews: previewsOf(line, { view, thread, hasReferee }).slice(0, MENU_ROWS - 1),
        }),
      LULL_MS,
    );
    return () => clearTimeout(timer);
  }, [line, view, thread, hasReferee]);
  return previewed;
}
