// A saved match must be readable for good, so this small format is the game's own.

type Tree = Record<string, unknown>;

/** How one JSON value became another: replaced, removed, or changed within. A list may also be `cut` at the front. */
export type Delta = [value: unknown] | [] | { in: Record<string, Delta>; cut?: number; length?: number };

const MOST_CUT = 8;

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

function isAbsent(value: unknown): boolean {
  return value === undefined || (isTree(value) && 'toJSON' in value);
}

/** Memories slide: the oldest go as the newest come. */
function cutFrom(before: unknown[], after: unknown[]): number {
  if (after.length === 0) return 0;
  return Math.max(
    0,
    before.slice(0, MOST_CUT).findIndex((item) => diff(item, after[0]) === undefined),
  );
}

/** Undefined when there is no difference that JSON would show. */
export function diff(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (isAbsent(after)) return before === undefined ? undefined : [];
  if (!isTree(before) || !isTree(after) || Array.isArray(before) !== Array.isArray(after)) return [after];
  let changes: Record<string, Delta> | undefined;
  const note = (key: string | number, change: Delta | undefined): void => {
    if (!change) return;
    changes ??= {};
    changes[key] = change;
  };
  if (Array.isArray(before) && Array.isArray(after)) {
    const cut = cutFrom(before, after);
    for (const [index, item] of after.entries()) note(index, diff(before[index + cut], item));
    return changes || before.length !== after.length
      ? { in: changes ?? {}, cut, length: after.length }
      : undefined;
  }
  for (const key in after) note(key, diff(Object.hasOwn(before, key) ? before[key] : undefined, after[key]));
  for (const key in before) if (!Object.hasOwn(after, key)) note(key, []);
  return changes && { in: changes };
}

/** Changes `value` in place where it can. Nothing of the delta is shared with the result. */
export function patch(value: unknown, delta: Delta | undefined): unknown {
  if (!delta) return value;
  if (Array.isArray(delta)) return delta.length === 0 ? undefined : JSON.parse(JSON.stringify(delta[0]));
  const tree = value as Tree;
  if (Array.isArray(tree)) {
    tree.splice(0, delta.cut ?? 0);
    tree.length = delta.length ?? tree.length;
  }
  for (const [key, change] of Object.entries(delta.in)) {
    if (key === '__proto__') continue;
    tree[key] = patch(tree[key], change);
    if (tree[key] === undefined) delete tree[key];
  }
  return tree;
}
