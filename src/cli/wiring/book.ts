import { clean } from '../../language/clean.ts';
import { WEEK } from '../../stories/week/week.ts';
import type { Book } from '../../ui/lobby/lobby.ts';
import type { Context } from '../context.ts';
import { catalogueOf, readable } from './catalogue.ts';
import { isWeek, weekPlan } from './week.ts';

/** What has been found on this machine, by story. A story with no ending found is not given away. */
export function bookOf(context: Context): Book {
  const { settings } = context;
  const { library, scenario } = catalogueOf(context);
  const played = [...library.scenarios.keys()].filter((id) => settings.endingsOf(id).length > 0);
  const stories = [
    ...(isWeek(context, WEEK) ? [{ ...weekPlan(), id: WEEK }] : []),
    ...readable(played, scenario),
  ];
  return {
    stories: stories.flatMap(({ id, title, endings }) => {
      const found = endings.filter((ending) => settings.endingsOf(id).includes(ending.id));
      return found.length > 0
        ? { title, found: found.map((ending) => ending.title), all: endings.length }
        : [];
    }),
    secrets: settings.secretsFound.map(clean),
  };
}
