/** A mistake in a character or scenario file. The message names the file and says what to mend. */
export class ContentError extends Error {}
