import { believedWith, whereabouts } from '../../engine/beliefs.ts';
import { entry, type Id } from '../../engine/id.ts';
import type { VerbId } from '../../engine/intent.ts';
import { ABILITIES } from '../../engine/skills.ts';
import { named } from '../../engine/stage.ts';
import { type Face, faceIn, itemsWithinReach, type View } from '../../engine/view.ts';
import type { Status } from '../../engine/world.ts';
import { clockOf } from '../../language/clock.ts';
import type { Line } from '../../language/line.ts';
import { claimPhrase } from '../../language/phrases.ts';
import { asSeenBy, capitalise, coinsText, fill, fillPhrase, listOf } from '../../language/template.ts';
import { helpFor } from './help.ts';
import { journalOf } from './journal.ts';

const MANNERS: Record<Status, string> = {
  senseless: 'senseless',
  distracted: 'distracted',
  drowsy: 'drowsy',
  poised: 'up to something',
  wary: 'wary',
  merry: 'merry',
  hidden: 'hidden',
};

const REGARD = [
  'hates you',
  'distrusts you',
  'is cool towards you',
  '',
  'likes you',
  'trusts you',
  'is devoted to you',
];

/** What shows in somebody's manner, most telling first. */
export function mannersOf(
  { conditions, watching }: Pick<Face, 'conditions' | 'watching'>,
  view: View,
): string[] {
  const shown = (Object.keys(MANNERS) as Status[])
    .filter((condition) => conditions.includes(condition))
    .map((condition) => MANNERS[condition]);
  return watching
    ? [fillPhrase('watching {watching.object}', { watching }, asSeenBy(view)), ...shown]
    : shown;
}

function namesOf(ids: Id[], view: View): string {
  return listOf(ids.map((id) => named(view.stage, id)?.name ?? id));
}

function company(view: View): string[] {
  const places = [...new Set(view.others.map(({ place }) => place))];
  return places.map((place) => {
    const there = view.others.filter((face) => face.place === place).map(({ id }) => id);
    const where = place === view.self.place ? 'here' : fillPhrase('{place.where}', { place }, asSeenBy(view));
    return `${capitalise(namesOf(there, view))} ${there.length > 1 ? 'are' : 'is'} ${where}.`;
  });
}

export function describeSurroundings(view: View): string {
  const place = entry(view.stage.places, view.self.place ?? view.self.haunt);
  const lying = itemsWithinReach(view).filter((item) => believedWith(view.self, item) === place.id);
  return [
    view.dark.includes(place.id) ? 'It is too dark to see much.' : place.description,
    ...company(view),
    lying.length > 0 && `You can see ${namesOf(lying, view)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describePerson(face: Face, view: View): string {
  const manners = mannersOf(face, view);
  const regard = REGARD[face.regard + 3];
  const notes = [manners.length > 0 && `{who.they} [be] ${listOf(manners)}.`, regard && `{who} ${regard}.`];
  return [
    entry(view.stage.cast, face.id).description,
    ...notes.flatMap((note) => (note ? fill(note, { who: face.id }, asSeenBy(view)) : [])),
  ].join(' ');
}

function describeItem(item: Id, view: View): string {
  const { kind, description } = entry(view.stage.items, item);
  if (kind !== 'container') return description;
  const contents = Object.keys(view.stage.items).filter((other) => believedWith(view.self, other) === item);
  const state = view.self.seenOpen.includes(item) ? 'open' : 'locked';
  return `${description} It is ${state}, and ${contents.length > 0 ? `holds ${namesOf(contents, view)}` : 'empty'}.`;
}

export function lookAt(target: Id | undefined, view: View): string {
  const face = faceIn(view, target);
  if (face) return describePerson(face, view);
  if (target === undefined || target === view.self.place) return describeSurroundings(view);
  return target in view.stage.items
    ? describeItem(target, view)
    : (named(view.stage, target)?.description ?? '');
}

export function inventoryText(view: View): string {
  const { coins, charges } = view.self;
  const powers = [
    charges.read_minds > 0 && `Mind readings left: ${charges.read_minds}.`,
    charges.see_future > 0 && `Visions left: ${charges.see_future}.`,
    `Fates left to write: ${charges.change_future}.`,
  ];
  const belongings = [
    ...view.carrying.map((item) => namesOf([item], view)),
    coins > 0 ? coinsText(coins) : 'no money',
  ];
  return [`You have ${listOf(belongings)}.`, ...powers].filter(Boolean).join(' ');
}

function build({ stage, self }: View): string {
  const { level, abilities, proficient } = entry(stage.cast, self.id).sheet;
  const scores = ABILITIES.map((ability) => `${ability} ${abilities[ability]}`).join(', ');
  return `Level ${level}: ${scores}. Proficient in ${listOf(proficient) || 'nothing'}.`;
}

function whoIsWhere(view: View): string {
  const elsewhere = Object.keys(view.stage.cast)
    .filter((id) => id !== view.self.id && !faceIn(view, id))
    .flatMap((id) => whereabouts(view.self, id)?.claim ?? [])
    .map((claim) => `${capitalise(claimPhrase(claim, asSeenBy(view)))}, as far as you know.`);
  return [
    `It is ${clockOf(view.stage, view.round)}.`,
    ...(view.others.length > 0 ? company(view) : ['You are alone.']),
    ...elsewhere,
  ].join(' ');
}

/** What the verbs that cost no time read out. */
export function consultation(verb: VerbId, target: Id | undefined, view: View): Line[] {
  if (verb === 'journal') return journalOf(view);
  if (verb === 'help') return helpFor(view);
  if (verb === 'inventory') return [{ text: inventoryText(view) }, { text: build(view), tone: 'aside' }];
  return [{ text: verb === 'who' ? whoIsWhere(view) : lookAt(target, view) }];
}
