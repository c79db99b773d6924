import type { Id } from '../engine/id.ts';
import type { Setting, SettingFile } from './setting.ts';
import { mapValues } from './staging.ts';
import { naming } from './voices.ts';
/** A setting with some of its items left out, and with them whatever action, effect, hint or wording has to do with one. */
export function without(setting: Partial<SettingFile>, ids: Id[], unspoken: string[] = []): Partial<Setting> {
  if (ids.length + unspoken.length === 0) return setting;
  const names = ids.flatMap((id) => {
    const name = setting.items?.[id]?.name;
    return name ? [name, name.replace(/^the /, 'that '), ...(id === setting.prize ? [id] : [])] : [];
  });
  const absent = [...names, ...unspoken];
  const isKept = (part: unknown): boolean => !ids.some((id) => JSON.stringify(part).includes(`"${id}"`));
  const kept = <Value>(
    table: Record<string, Value> = {},
    test: (value: Value, id: Id) => boolean,
  ): Record<string, Value> =>
    Object.fromEntries(Object.entries(table).filter(([id, value]) => test(value, id)));
  const namesAbsent = naming(absent);
  const isSayable = (line: string): boolean => !namesAbsent(line);
  return {
    ...setting,
    absent,
    prize: ids.includes(setting.prize ?? '') ? undefined : setting.prize,
    items: kept(setting.items, (_, id) => !ids.includes(id)),
    callings: mapValues(setting.callings ?? {}, (calling) => ({
      ...calling,
      carries: calling.carries.filter(isKept),
    })),
    actions: kept(setting.actions, isKept),
    setup: setting.setup?.filter(isKept),
    hints: setting.hints?.filter((hint) => isKept(hint) && isSayable(hint.text)),
    words: kept(
      mapValues(setting.words ?? {}, (lines) => lines.filter(isSayable)),
      (lines) => lines.length > 0,
    ),
  };
}
