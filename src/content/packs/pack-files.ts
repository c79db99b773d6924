import { clean } from '../../language/clean.ts';
import { ContentError } from '../content-error.ts';
import { MEGABYTE, MOST_BYTES } from '../read-file.ts';

export const PACK_LIMITS = { files: 200, megabytes: 10 };

/** A pack's files by their paths within it, and the paths of whatever is no part of a pack. */
export interface PackFiles {
  files: Record<string, Buffer>;
  leftOut: string[];
}

/** A file that has been listed, and is read only if it belongs. */
export interface Listed {
  path: string;
  bytes: number;
  read(): Buffer;
}

const NAME = "[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M} _.()'-]{0,79}";
const STORY = new RegExp(`^(scenarios/)?${NAME}\\.ya?ml$`, 'iu');
const OTHER_PARTS = new RegExp(
  `^((scenarios/)?settings/${NAME}\\.ya?ml|characters/[a-z][\\w-]{0,39}/((sheet|card|voice|life|lore)\\.ya?ml|persona\\.md)|(readme|licen[cs]e)(\\.(md|txt))?)$`,
  'iu',
);
/** What editors, file managers and version control leave behind. */
export const CLUTTER = /(^|\/)(\.[^/]*|schemas|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;

export function checkCount(pack: string, count: number): void {
  if (count > PACK_LIMITS.files)
    throw new ContentError(`${pack}: it has more than the limit of ${PACK_LIMITS.files} files.`);
}

/** Only stories, settings and characters are ever read, so nothing else that a pack holds reaches the disk. */
export function packFilesOf(pack: string, listed: Listed[]): PackFiles {
  const belongs = ({ path }: Listed): boolean => STORY.test(path) || OTHER_PARTS.test(path);
  const parts = listed.filter(belongs);
  const large = parts.find(({ bytes }) => bytes > MOST_BYTES);
  if (large) throw new ContentError(`${pack}: ${large.path} is larger than the limit of 1 MB.`);
  if (parts.reduce((sum, { bytes }) => sum + bytes, 0) > PACK_LIMITS.megabytes * MEGABYTE)
    throw new ContentError(`${pack}: it holds more than the limit of ${PACK_LIMITS.megabytes} MB.`);
  const paths = parts.map(({ path }) => path.toLowerCase());
  const twice = paths.find((path, at) => paths.indexOf(path) !== at);
  if (twice) throw new ContentError(`${pack}: it has ${twice} twice. Take one out.`);
  // A folder's name may be in any letter case, and is looked for in one.
  const spelt = (path: string): string => path.replace(/^.*\//, (folders) => folders.toLowerCase());
  return {
    files: Object.fromEntries(parts.map(({ path, read }) => [spelt(path), read()])),
    leftOut: listed.filter((each) => !belongs(each)).map(({ path }) => clean(path)),
  };
}

/** The path of a pack's one story. */
export function storyIn(pack: string, paths: string[]): string {
  const [story, another] = paths.filter((path) => STORY.test(path));
  if (!story)
    throw new ContentError(`${pack}: there is no story in it. A pack has one YAML file at its top.`);
  if (another)
    throw new ContentError(
      `${pack}: both ${story} and ${another} could be its story. Keep one, or name the file.`,
    );
  return story;
}
