/** Why a stranger's request was turned down, in words that are fit for them to see. */
export class Rebuff extends Error {
  constructor(
    message: string,
    /** For a door that speaks HTTP. */
    readonly status = 400,
  ) {
    super(message);
  }

  /** Any other error's message might name the host's files. */
  static wordsFor(error: unknown): string {
    return error instanceof Rebuff ? error.message : 'The game could not take that just now.';
  }
}
