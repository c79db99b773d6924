import { whereabouts } from '../../engine/beliefs.ts';
import type { Id } from '../../engine/id.ts';
import type { Place } from '../../engine/stage.ts';
import { believedPlace, faceIn } from '../../engine/view.ts';
import { timeOf } from '../../language/clock.ts';
import { capitalise, listOf } from '../../language/template.ts';
import type { Frame } from '../../match/connection.ts';
import { shortName } from '../night/story-rows.ts';
import { ACCENT, pad, paragraph, type Row, type Span } from '../rows.ts';

const ROOMS_ABREAST = 3;
const TIME_FITS = 16;

const wall = (text: string): Span => ({ text, dim: true });
const bare = (name: string): string => name.replace(/^the /, '');

/** Whoever and whatever the player sees in a place, or last knew to be there. */
function occupants(place: Id, { view, roster }: Frame, width: number, withThings: boolean): Span[] {
  const { stage, self } = view;
  const people = Object.values(stage.cast).filter(({ id }) => believedPlace(view, id) === place);
  const names = people.map(({ id }): Span => {
    if (id === self.id) return { text: '@ You', colour: ACCENT, bold: true };
    const { icon = '•', colour } = roster.find((agent) => agent.id === id) ?? {};
    if (faceIn(view, id)) return { text: `${icon} ${shortName(view.stage, id)}`, colour, bold: true };
    const since =
      width < TIME_FITS ? '' : ` ${timeOf(stage, Math.max(1, whereabouts(self, id)?.round ?? 1))}`;
    return { text: `${icon} ${shortName(view.stage, id)}?${since}`, colour };
  });
  const things = Object.values(stage.items).filter(
    ({ id }) => withThings && whereabouts(self, id)?.claim.kind === 'at' && believedPlace(view, id) === place,
  );
  return [
    ...names,
    ...paragraph({ text: things.map(({ name }) => bare(name)).join(', '), dim: true }, width)
      .flat()
      .filter(({ text }) => text),
  ];
}

/** Places side by side. Those that share a room have no wall between them. */
function storey(places: Place[], frame: Frame, width: number, withThings: boolean): Row[] {
  const inner = Math.floor((width - 1) / places.length) - 1;
  const cells = places.map(({ id }) => occupants(id, frame, inner - 1, withThings));
  const open = (index: number): boolean => places[index]?.room === places[index - 1]?.room;
  const across = (
    ends: string,
    cell: (index: number) => Row,
    joints: [open: string, walled: string],
  ): Row => [
    ...places.flatMap((_, index) => [
      wall(index === 0 ? ends.charAt(0) : joints[open(index) ? 0 : 1]),
      ...cell(index),
    ]),
    wall(ends.charAt(1)),
  ];
  const heading = (index: number): Row => {
    const name = pad(capitalise(bare(places[index]?.name ?? '')), inner - 2).trimEnd();
    return [{ text: ` ${name} `, bold: true }, wall('─'.repeat(Math.max(0, inner - 2 - name.length)))];
  };
  const floor = Array.from({ length: Math.max(1, ...cells.map(({ length }) => length)) }, (_, row) =>
    across(
      '││',
      (index) => [{ ...cells[index]?.[row], text: pad(` ${cells[index]?.[row]?.text ?? ''}`, inner) }],
      ['┊', '│'],
    ),
  );
  return [
    across('┌┐', heading, ['─', '┬']),
    ...floor,
    across('└┘', () => [wall('─'.repeat(inner))], ['─', '┴']),
  ];
}

/** Who is where, as far as the player knows. */
export function mapRows(frame: Frame, width: number, inFull: boolean): Row[] {
  const { view } = frame;
  const places = Object.values(view.stage.places);
  const rooms = [...new Set(places.map(({ room }) => room))].map((room) =>
    places.filter((place) => place.room === room),
  );
  const small = rooms.filter(({ length }) => length === 1).flat();
  const storeys = [
    ...rooms.filter(({ length }) => length > 1),
    ...Array.from({ length: Math.ceil(small.length / ROOMS_ABREAST) }, (_, row) =>
      small.slice(row * ROOMS_ABREAST, (row + 1) * ROOMS_ABREAST),
    ),
  ];
  const unplaced = Object.values(view.stage.cast).flatMap(({ id, name }) =>
    believedPlace(view, id) ? [] : name,
  );
  const notes = [
    inFull && 'A question mark is where you last knew somebody to be, and when.',
    unplaced.length > 0 && `No sign of ${listOf(unplaced)}.`,
  ];
  return [
    ...storeys.flatMap((each) => storey(each, frame, Math.min(width, 76), inFull)),
    ...notes.flatMap((text) => (text ? paragraph({ text, dim: true }, width) : [])),
  ];
}
