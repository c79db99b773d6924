/** Mistakes in files that people write. Each line of the message names a file and says what to mend. */
export class ContentError extends Error {}

export type Path = PropertyKey[];

export interface Mistake {
  path: Path;
  message: string;
}

/** Runs every reader, so that one file's mistakes do not hide another's. */
export function readAll<Results extends unknown[]>(
  ...readers: { [Index in keyof Results]: () => Results[Index] }
): Results {
  const complaints: string[] = [];
  const results = readers.map((read) => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      return void complaints.push(error.message);
    }
  });
  if (complaints.length > 0) throw new ContentError(complaints.join('\n'));
  return results as Results;
}
