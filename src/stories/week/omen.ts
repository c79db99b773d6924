import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import type { World } from '../../engine/world.ts';
import type { WeekPlan } from './plan.ts';
import { outcomesIn } from './plan.ts';
import type { Burning, Omen, Week } from './week.ts';
import { dayOf } from './week.ts';

// The week's vision, in words, as far as the player has uncovered it.

function foreseenIn({ omen, day }: Week): Id[] {
  return (omen?.burning ?? []).flatMap(({ id, litBy }) => (litBy && litBy.day >= day ? id : []));
}

/** The fuses that are burning, or that will be if nothing is done. */
export function threatsIn(week: Week): Id[] {
  return [...new Set([...week.town.burning.map(({ id }) => id), ...foreseenIn(week)])];
}

/** Those of them whose cause the player has uncovered, or been shown. */
export function knownThreatsIn(week: Week): Id[] {
  return threatsIn(week).filter((id) => [...week.town.uncovered, ...foreseenIn(week)].includes(id));
}

/** What the last night of a week came to. */
export function omenIn({ plan, town }: Week, { marks }: World): Omen {
  const burns = marks.includes(plan.fire.mark);
  const by = Object.values(plan.fuses).find(({ who }) => marks.includes(`${plan.fire.mark}-by-${who}`))?.who;
  return { burns, by: burns ? by : undefined, burning: town.burning };
}

function nameOf({ fuses }: WeekPlan, id: Id | undefined): string {
  return Object.values(fuses).find(({ who }) => who === id)?.name ?? 'somebody';
}

function omenHeadline(plan: WeekPlan, { burns, by }: Omen): string {
  return burns ? plan.words.burns.replace('{who}', nameOf(plan, by)) : plan.words.stands;
}

/** The next chance of putting a fuse out. */
function remedyFor({ plan, day }: Week, id: Id): string {
  const aims = plan.days.slice(day - 1).flatMap(({ aims: all }) => all.filter(({ fuse }) => fuse === id));
  return aims[0]?.chance ?? entry(plan.fuses, id).remedy;
}

function causeOf(week: Week, { id, litBy }: Burning, isCulprit: boolean): string {
  const { plan, town } = week;
  const { name, lead, why } = entry(plan.fuses, id);
  const remedy = remedyFor(week, id);
  const outcome = outcomesIn(plan).find((each) => each.id === litBy?.outcome);
  if (litBy && litBy.day >= week.day)
    return `${dayOf({ plan, day: litBy.day }).name}: ${outcome?.foreseen ?? why} ${remedy}`;
  if (town.uncovered.includes(id))
    return `${litBy?.day === week.day - 1 ? `${plan.words.lit} ` : ''}${why} ${remedy}`;
  return isCulprit ? `${plan.words.unknown.replace('{who}', name)} ${lead}` : plan.words.behind;
}

/** The headline, what has moved since yesterday, and then each cause. */
export function omenLines(week: Week): string[] {
  const { plan, town, omen, lastOmen } = week;
  if (!omen) return [];
  const hasMoved = lastOmen && (lastOmen.burns !== omen.burns || lastOmen.by !== omen.by);
  const isCulprit = ({ id }: Burning): boolean => entry(plan.fuses, id).who === omen.by;
  const putOut = Object.entries(town.cut).filter(
    ([id, day]) => day === week.day - 1 && !threatsIn(week).includes(id),
  );
  const causes = omen.burning
    .toSorted((one, other) => Number(isCulprit(other)) - Number(isCulprit(one)))
    .map((each) => causeOf(week, each, isCulprit(each)));
  return [
    `${omenHeadline(plan, omen)}${hasMoved ? ` ${plan.words.moved}` : ''}`,
    ...putOut.map(([id]) => plan.words.out.replace('{who}', entry(plan.fuses, id).name)),
    ...new Set(causes),
  ];
}
