import { actionFor } from '../../engine/action.ts';
import { cached } from '../../engine/cached.ts';
import { declaredAction } from '../../engine/declared.ts';
import { offerFor } from '../../engine/offers.ts';
import type { View } from '../../engine/view.ts';
import { MENU_GROUPS, type MenuGroup } from '../../language/wording.ts';
import type { Frame, MoveOption } from '../../match/connection.ts';
import { shortName } from './story-rows.ts';

export const MENU_ROWS = 5;
const SKIP = 'Wait for something to happen';

export type MenuItem = { label: string } & ({ move: MoveOption } | { items: MenuItem[] });

function leaves(moves: MoveOption[], group: MenuGroup, view: View): MenuItem[] {
  return moves.flatMap((move) =>
    actionFor(view, move.intent).words.group === group ? { label: move.label, move } : [],
  );
}

function branch(label: string, items: MenuItem[]): MenuItem[] {
  return items.length === 0 ? [] : [{ label: `${label}…`, items }];
}

/** A story's own moves, each under its folders. */
function filed(moves: MoveOption[], depth: number): MenuItem[] {
  const folders = [...new Set(moves.flatMap(({ folder }) => folder?.[depth] ?? []))];
  return [
    ...moves.flatMap((move) => (move.folder?.[depth] ? [] : { label: move.label, move })),
    ...folders.flatMap((name) =>
      branch(
        name,
        filed(
          moves.filter(({ folder }) => folder?.[depth] === name),
          depth + 1,
        ),
      ),
    ),
  ];
}

/** The first level, as its two columns. Every legal move is at most three choices from here. */
function rootColumns({ view, moves: all, suggestions, undo }: Frame): MenuItem[][] {
  const moves = all.filter(({ intent }) => !offerFor(view.self, intent));
  const own = all.filter(
    (move) =>
      move.folder?.length || (move.folder && !suggestions.some(({ command }) => command === move.command)),
  );
  const first = suggestions.map((move) => ({ label: move.label, move }));
  // The long wait stops by itself at anything worth seeing.
  const waiting = all.find(({ intent }) => intent.verb === 'wait');
  const isOpenEnded = waiting && !view.self.offers && !view.self.hearing && !view.self.dilemma;
  const skipping = isOpenEnded
    ? [{ label: SKIP, move: { ...waiting, label: SKIP, command: `wait ${view.stage.rounds} turns` } }]
    : [];
  const takingBack = undo ? [{ label: 'Undo', move: undo }] : [];
  if (view.self.choices) return undo ? [first, takingBack] : [first];
  const talk = view.others.flatMap(({ id }) => {
    const addressed = moves.filter(({ intent }) => intent.target === id);
    return MENU_GROUPS.talk.flatMap((group) =>
      branch(`${group} ${shortName(view.stage, id)}`, leaves(addressed, group, view)),
    );
  });
  const more = MENU_GROUPS.more.flatMap((label) => {
    const items = leaves(moves, label, view);
    return items.length === 1 ? items : branch(label, items);
  });
  return [
    first,
    [
      ...filed(own, 0),
      ...branch('Choose', leaves(moves, 'Choose', view)),
      ...branch('Hearing', leaves(moves, 'Hearing', view)),
      ...branch('Talk', talk),
      ...branch(
        'Try',
        filed(
          moves.flatMap((move) =>
            move.intent.verb === 'act'
              ? { ...move, folder: [declaredAction(view.stage, move.intent.action)?.group ?? []].flat() }
              : [],
          ),
          0,
        ),
      ),
      ...branch('Go', leaves(moves, 'Go', view)),
      ...branch('More', [...more, ...skipping]),
      ...takingBack,
    ],
  ];
}

const roots = new WeakMap<MoveOption[], MenuItem[][]>();

/** Built once for each pause in play, and not at every key. */
function rootOf(frame: Frame): MenuItem[][] {
  return cached(roots, frame.moves, () => rootColumns(frame));
}

/** The level that a path of choices leads to, in columns. */
export function columnsAt(frame: Frame, path: number[]): MenuItem[][] {
  return path.reduce((columns, index) => {
    const item = columns.flat()[index];
    const items = item && 'items' in item ? item.items : [];
    return Array.from({ length: Math.ceil(items.length / MENU_ROWS) }, (_, column) =>
      items.slice(column * MENU_ROWS, (column + 1) * MENU_ROWS),
    );
  }, rootOf(frame));
}

/** Where the cursor lands one column to the left or right. */
export function sideways(columns: MenuItem[][], cursor: number, by: number): number {
  const all = columns.flat();
  const column = columns.findIndex((items) => items.includes(all[cursor] as MenuItem));
  const row = columns[column]?.indexOf(all[cursor] as MenuItem) ?? 0;
  const next = columns[column + by];
  return next ? all.indexOf(next[Math.min(row, next.length - 1)] as MenuItem) : cursor;
}
