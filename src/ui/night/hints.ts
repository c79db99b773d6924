import { seems } from '../../engine/conditions.ts';
import type { Line } from '../../language/line.ts';
import { isSolitary } from '../../language/story-words.ts';
import type { Frame } from '../../match/connection.ts';

export interface Hint {
  id: string;
  text: string;
  /** `turn` is all that the last move brought. */
  when(frame: Frame, turn: Line[]): boolean;
}

const isOpenNight = ({ view }: Frame): boolean =>
  view.self.choices === undefined && view.self.offers === undefined;

/** The most pressing first. Each waits for the moment when it is of use. */
const HINTS: Hint[] = [
  {
    id: 'table',
    text: 'Type "say …" to talk, as much as you like. Moves wait until everybody has chosen one.',
    when: ({ company }) => company !== undefined,
  },
  {
    id: 'moves',
    text: 'Pick a move below, or just start typing. Talk is free; most else takes the round.',
    when: isOpenNight,
  },
  {
    id: 'undo',
    text: 'If that is not what you meant, type "undo". The row under your words shows how they will be taken.',
    when: ({ undo }, turn) =>
      undo !== undefined && turn.some(({ text, tone }) => tone === 'deal' || text.startsWith('Taken as')),
  },
  {
    id: 'fate',
    text: 'That will happen unless you interfere. Or rewrite it: type "change the future: …".',
    when: (frame, turn) => isOpenNight(frame) && turn.some(({ tone }) => tone === 'vision'),
  },
  {
    id: 'odds',
    text: 'Odds are yours to mend: a distraction, the dark, a drink or a secret each move them.',
    when: (frame, turn) => isOpenNight(frame) && turn.some(({ tone }) => tone === 'failure'),
  },

  {
    id: 'journal',
    text: 'Whatever you learn goes in your journal, with who said so. Press j from the menu.',
    when: ({ view }) =>
      view.self.beliefs.some(({ source }) => source.how === 'told' || source.how === 'read'),
  },
  {
    id: 'vision',
    text: 'Somebody here can show you how this ends. Try "see the future".',
    when: ({ view, moves }) =>
      view.round > 1 &&
      view.self.visions.length === 0 &&
      moves.some(({ intent }) => intent.verb === 'see_future'),
  },
  {
    id: 'map',
    text: 'You see only your own room. # shows where you last knew everybody to be.',
    when: (frame) => isOpenNight(frame) && frame.view.round > 1 && frame.view.others.length < 2,
  },
  {
    id: 'saves',
    text: 'The night saves itself, so ctrl+c is safe. ~ shows the agents talking on the wire.',
    when: ({ view, company }) => view.round > 5 && !company && !isSolitary(view),
  },
];

export function nextHint(frame: Frame, turn: Line[], seen: readonly string[]): Hint | undefined {
  const { view } = frame;
  const own = view.stage.hints.map(
    (hint): Hint => ({
      ...hint,
      when: () => isOpenNight(frame) && seems(hint.when, view, { player: view.self.id }) === true,
    }),
  );
  return frame.finale || view.self.dilemma || view.self.hearing
    ? undefined
    : [...own, ...HINTS].find(({ id, when }) => !seen.includes(id) && when(frame, turn));
}
