import type { Act } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { type ItemKind, type ItemTraits, itemIs, itemsOfKind, type Stage } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Clause } from '../../language/reading/clause.ts';
import { LOOT_KINDS } from '../crime/roles.ts';

/** What each kind of item is, to the rules that do not know it by name. */
export const ITEM_KINDS = {
  prop: {},
  container: { fixed: true },
  key: { notable: true },
  picks: {},
  din: {},
  light: {},
  sedative: {},
  scrying: {},
  clue: { obscure: true },
  ...LOOT_KINDS,
} satisfies Record<string, ItemTraits>;

declare module '../../engine/stage.ts' {
  interface ItemKinds extends Record<keyof typeof ITEM_KINDS, true> {}
}

export function anyOfKind({ scene }: Clause, kind: ItemKind): Id | undefined {
  return itemsOfKind(scene.view.stage, kind)[0];
}

export function isKeyholder({ stage, self }: View): boolean {
  return stage.cast[self.id]?.keyholder === true;
}

/** How an act is ranked in a vision when what it moves is precious. */
export function preciousOmen({ intent, success }: Act, stage: Stage): number | undefined {
  if (!itemIs(stage, intent.item ?? intent.target, 'precious')) return undefined;
  return success ? 100 : 70;
}
