import type { View } from '../../engine/view.ts';
import { clockOf } from '../../language/clock.ts';
import { shortened } from '../../language/naming.ts';
import { isSolitary } from '../../language/story-words.ts';
import { coinsText, fillPhrase } from '../../language/template.ts';
import type { Company, Frame, Question } from '../../match/connection.ts';
import type { Preview } from '../../match/seat/readings.ts';
import { isAwaited } from '../../match/table/company.ts';
import { ACCENT, hanging, type Row, widthOf } from '../rows.ts';
import { lineOf, lineRow, typedText } from '../text-line.ts';
import { type Controls, completionsFor, ghostFor, isOnlooker, visiblePage } from './controls.ts';
import { MENU_ROWS } from './menu.ts';
import { menuRows } from './menu-rows.ts';

/** What is said in place of the keys, while somebody else is being waited for. */
function whileWaiting({ busy, roster, company }: Frame): string | undefined {
  if (company?.move) return `Your move: ${company.move} · you can still talk, or choose another`;
  return busy && roster.some(({ thinking }) => thinking)
    ? 'The room is thinking… · esc skip the wait'
    : undefined;
}

export function headerRow({ view, finale, week }: Frame, width: number): Row {
  const { stage, self } = view;
  // The clock stands still through a hearing.
  const round = finale ? stage.rounds + 1 : Math.min(view.round, stage.rounds + 1);
  const dot = { text: ' · ', dim: true };
  const length = width >= 110 ? 12 : 6;
  const spent = Math.round((length * (round - 1)) / stage.rounds);
  const clock: Row = [
    { text: `${week ? `${week.dayName} ` : ''}${clockOf(stage, round)} `, bold: true },
    { text: '█'.repeat(spent), colour: ACCENT },
    { text: '░'.repeat(length - spent), dim: true },
  ];
  const hidden = self.conditions.hidden ? 'hidden ' : '';
  const place: Row = self.place
    ? [
        dot,
        {
          text:
            hidden +
            (width >= 100 ? fillPhrase('{place.where}', { place: self.place }, { stage }) : self.place),
        },
      ]
    : [];
  const essentials: Row = [
    ...clock,
    ...place,
    dot,
    { text: self.coins === 1 ? '1 coin' : coinsText(self.coins) },
    dot,
  ];
  // A goal with a checklist has its own pane, which leaves this room for the pockets.
  const pockets = view.carrying.map((item) => stage.items[item]?.name.replace(/^the /, '')).join(', ');
  const label: Row = self.checklist ? [] : [{ text: 'Goal: ', dim: true }];
  const goal: Row = [
    self.checklist ? { text: pockets || 'empty pockets', dim: !pockets } : { text: self.goal },
  ];
  const fits = (...parts: Row[]): boolean => widthOf(parts.flat()) < width;
  const name: Row = [{ text: 'The Tipsy Gnome', colour: ACCENT, bold: true }, dot];
  return [
    { text: ' ' },
    ...(fits(name, essentials, label, goal) ? name : []),
    ...essentials,
    ...(fits(essentials, label, goal) ? label : []),
    ...goal,
  ];
}

function filled(rows: Row[], keys: string): Row[] {
  return [
    ...Array.from({ length: MENU_ROWS }, (_, index) => rows[index] ?? []),
    [{ text: ` ${keys}`, dim: true }],
  ];
}

function questionRows({ text, detail }: Question, width: number): Row[] {
  const rows = [
    ...hanging([{ text: ' ? ', colour: ACCENT, bold: true }], { text, bold: true }, width),
    ...hanging([{ text: '   With: ', dim: true }], { text: detail }, width),
  ];
  const cut: Row = [{ text: '   …and more than will fit here. If in doubt, refuse.', colour: 'red' }];
  return rows.length > MENU_ROWS ? [...rows.slice(0, MENU_ROWS - 1), cut] : rows;
}

/** What Enter will do, and under it the other readings. */
function previewRows(previews: Preview[], chosen: number, width: number): Row[] {
  return previews.map(({ label, notes, isRefused }, index): Row => {
    const tail = notes.map((note) => ` · ${note}`).join('');
    const isChosen = index === chosen;
    return [
      { text: isChosen ? '   → ' : '     ', colour: ACCENT },
      {
        text: shortened(label, Math.max(20, width - 6 - tail.length)),
        colour: isChosen && !isRefused ? ACCENT : undefined,
        dim: !isChosen || isRefused,
      },
      { text: tail, dim: !isChosen },
    ];
  });
}

function onlookerRows(
  { line = lineOf('') }: Controls,
  company: Company,
  { self }: View,
  width: number,
): Row[] {
  const isAsked = company.next && isAwaited(company, self.id) && typedText(line) === '';
  const standing = company.next
    ? `You are ${isAwaited(company, self.id) ? 'not yet ' : ''}ready for ${company.next}.`
    : 'You are out of the night, and watching. "watch NAME" follows another player.';
  return filled(
    [
      [{ text: ' › ', colour: ACCENT, bold: true }, ...lineRow(line, width - 4, '')],
      [
        {
          text: `   ${isAsked ? `→ Ready for ${company.next}` : standing}`,
          ...(isAsked ? { colour: ACCENT } : { dim: true }),
        },
      ],
    ],
    `${isAsked ? 'enter ready · ' : ''}type to talk out of character · pgup scroll · ctrl+c leave`,
  );
}

/** The menu or the text line, and below it the keys that work just now. */
export function controlRows(
  controls: Controls,
  frame: Frame,
  width: number,
  watching: boolean,
  previews: Preview[] = [],
): Row[] {
  const isAlone = isSolitary(frame.view);
  if (frame.question)
    return filled(questionRows(frame.question, width), 'y allow · n refuse · esc skip it this once');
  if (frame.finale)
    return filled(
      [
        [
          { text: ' ❯ ', colour: ACCENT },
          { text: frame.week?.isMorning ? `On to ${frame.week.next}` : 'See how it ended', bold: true },
        ],
      ],
      `enter go on · pgup scroll${frame.company || isAlone ? '' : ' · ~ wire, now unsealed'}`,
    );
  if (frame.company && isOnlooker(frame)) return onlookerRows(controls, frame.company, frame.view, width);
  if (watching)
    return filled(
      [[{ text: "   You are watching through a guest's eyes.", dim: true }]],
      'enter hurry on · pgup scroll · j journal · ctrl+c quit',
    );
  if (controls.leaving)
    return filled(
      [
        [
          { text: ' ? ', colour: ACCENT, bold: true },
          { text: `${controls.leaving.label}? That is the end of your night.`, bold: true },
        ],
      ],
      'y leave · any other key stay',
    );
  const { line } = controls;
  const pages = isAlone ? '? help' : '# map · ~ wire · ? help';
  if (!line) {
    const { page, current, position } = visiblePage(controls, frame, width);
    const keys =
      controls.path.length > 0
        ? `↑↓←→ choose · enter do · esc back${position && ` · ${position}`}`
        : `↑↓ choose · enter do · tab type · j journal · ${pages}`;
    return filled(menuRows(page, frame.busy ? undefined : current, width), whileWaiting(frame) ?? keys);
  }
  const typed = typedText(line);
  const ghost = ghostFor(line, frame);
  const isRead = typed !== '' && !ghost;
  const completions = isRead ? [] : completionsFor(line, frame);
  const offers = menuRows(
    [completions.slice(0, MENU_ROWS - 1).map((move) => ({ label: typed ? move.command : move.label, move }))],
    undefined,
    width,
  ).map((row) => row.filter((_, index) => index !== 1));
  const keys = typed
    ? `enter do · tab ${isRead ? 'another reading' : 'complete'} · ↑ history · esc menu`
    : `type anything · ↑ history · tab or esc menu · ${pages}`;
  return filled(
    [
      [{ text: ' › ', colour: ACCENT, bold: true }, ...lineRow(line, width - 4, ghost)],
      ...previewRows(
        isRead ? previews : previews.filter(({ isRefused }) => !isRefused).slice(0, 1),
        controls.reading,
        width,
      ),
      ...offers,
    ],
    whileWaiting(frame) ?? keys,
  );
}
