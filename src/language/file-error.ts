const ELSEWHERE = 'TIPSY_GNOME_HOME names another folder to use.';

const TROUBLES: Record<string, string> = {
  ENOSPC: 'the disk is full. Free some space on it.',
  EDQUOT: 'your disk quota is used up. Free some space.',
  EACCES: `permission was denied. ${ELSEWHERE}`,
  EPERM: `permission was denied. ${ELSEWHERE}`,
  EROFS: `the disk is read-only. ${ELSEWHERE}`,
  ENOTDIR: `a file is where a folder should be. ${ELSEWHERE}`,
  EEXIST: `a file is where a folder should be. ${ELSEWHERE}`,
};

/** The cause and the cure, to follow a colon. */
export function describeFileError(error: unknown): string {
  const { code = '', path, message } = error as NodeJS.ErrnoException;
  const trouble = TROUBLES[code];
  return trouble ? `${path ? `at ${path}, ` : ''}${trouble}` : `${message}.`;
}
