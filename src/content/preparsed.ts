/**
 * Parsing the shipped YAML took a fifth of the launch, so the build fills this in: each file as
 * JSON, by the digest of its text. A file that has been edited since is simply not found here.
 */
export const PREPARSED: Record<string, string> = {};
