import stringWidth from 'string-width';
import { statusOf } from '../../engine/agreements.ts';
import { believedWith } from '../../engine/beliefs.ts';
import type { Id } from '../../engine/id.ts';
import { best } from '../../engine/ranking.ts';
import type { View } from '../../engine/view.ts';
import { faceIn } from '../../engine/view.ts';
import { isAgainst } from '../../language/narration/narrate.ts';
import { asSeenBy, fillPhrase } from '../../language/template.ts';
import type { Frame, RosterEntry } from '../../match/connection.ts';
import { OFFLINE } from '../../minds/offline/offline-mind.ts';
import { agreementText } from '../../rules/agreements/phrases.ts';
import { mannersOf } from '../../rules/common/describe.ts';
import { goalAsSeen } from '../../rules/common/goal.ts';
import type { HearingNotes } from '../../rules/crime/hearing/sitting.ts';
import { doomPhrase } from '../../rules/foresight/doom-phrase.ts';
import { visionLine } from '../../rules/foresight/visions.ts';
import type { Span } from '../rows.ts';
import { clip, hanging, PROTOCOL_COLOURS, pad, type Row } from '../rows.ts';
import { PLAYER_LOOK, shortName } from './story-rows.ts';

const WIDEST_NAME = 9;
const FEELINGS_WIDTH = 5;
const ROOMY = 32;

type Listed = Pick<RosterEntry, 'id' | 'icon' | 'colour' | 'mind' | 'thinking' | 'dozing'>;

function doingOf({ id, thinking, dozing }: Listed, { view }: Frame): string {
  if (dozing) return 'dozing';
  const face = faceIn(view, id);
  // That somebody out of sight is thinking hard is not for the player to know.
  if (thinking && (face || !(id in view.stage.cast))) return 'thinking…';
  if (!(id in view.stage.cast)) return 'narrating';
  if (face)
    return (
      mannersOf(face, view)[0]?.replace('up to something', 'scheming') ??
      fillPhrase('{place.where}', { place: face.place }, view).replace(' the ', ' ')
    );
  const lastSeen = !view.self.gone && believedWith(view.self, id);
  return lastSeen ? `${lastSeen}?` : '–';
}

/** The other players are listed with the agents, and in place of a mind show whether they have moved. */
function listed({ roster, company, view }: Frame): Listed[] {
  const players = (company?.players ?? []).filter(({ id }) => id !== view.self.id);
  return [
    ...players.map(({ id, state }) => ({
      id,
      ...PLAYER_LOOK,
      mind: state === 'choosing' ? 'to move' : state,
      thinking: false,
    })),
    ...roster.filter(({ id, thinking }) => id in view.stage.cast || thinking),
  ];
}

/** What can be told of somebody's feelings: hearts for trust, and a mark for each sign that they suspect you. */
function feelingsOf(id: Id, view: View): Row {
  const face = faceIn(view, id);
  if (!face) return [{ text: ' '.repeat(FEELINGS_WIDTH) }];
  const hasAccused = view.self.recent.some(({ deed }) => deed.actor === id && isAgainst(deed, view));
  const suspicion = Number(face.watching === view.self.id) + Number(hasAccused);
  const { regard } = face;
  return [
    { text: (regard < 0 ? '✗' : '♥').repeat(Math.abs(regard)), colour: regard < 0 ? 'red' : 'magenta' },
    { text: '♡'.repeat(3 - Math.abs(regard)), dim: true },
    { text: pad('▲'.repeat(suspicion), FEELINGS_WIDTH - 3), colour: 'red' },
  ];
}

export function rosterRows(frame: Frame, width: number): Row[] {
  const { view } = frame;
  const everybody = listed(frame);
  const nameOf = ({ id }: Listed): string => shortName(view.stage, id);
  const nameWidth = Math.min(
    Math.max(...everybody.map((each) => stringWidth(nameOf(each)))) + 1,
    WIDEST_NAME,
  );
  const minds = frame.roster.map(({ mind }) => mind);
  const usual = best(minds, (mind) => minds.filter((other) => other === mind).length);
  const nearness = ({ id }: Listed): number =>
    Number(id in view.stage.cast) + Number(faceIn(view, id) !== undefined);
  return everybody
    .sort((one, other) => nearness(other) - nearness(one))
    .map((each): Row => {
      const away = !faceIn(view, each.id);
      // What most of them share is left to the footer, unless it is a model and there is room.
      const isSaidOnce = each.mind === usual && (usual === OFFLINE || width < ROOMY);
      const mind = isSaidOnce ? '' : ` ${each.mind}`;
      const room = Math.max(0, width - 2 - nameWidth - FEELINGS_WIDTH - mind.length);
      return [
        {
          text: `${each.icon} ${pad(clip(nameOf(each), nameWidth - 1), nameWidth)}`,
          colour: each.colour,
          bold: !away,
        },
        ...feelingsOf(each.id, view),
        { text: pad(clip(doingOf(each, frame), room), room), dim: away },
        { text: mind, dim: true },
      ];
    });
}

const BOXES = {
  met: { text: '☑ ', colour: 'green' },
  unmet: { text: '☐ ' },
  unknown: { text: '? ', dim: true },
};

function tallyRows({ tally, enough, turnsLeft }: HearingNotes, { stage, self }: View, width: number): Row[] {
  const bars = tally.map(
    ({ id, weight }): Row => [
      {
        text: pad(id === self.id ? 'You' : clip(shortName(stage, id), WIDEST_NAME - 1), WIDEST_NAME),
        bold: id === self.id,
      },
      {
        text: `${'█'.repeat(Math.min(Math.ceil(weight), width - WIDEST_NAME - 5))} ${weight}`,
        colour: weight >= enough ? 'red' : 'yellow',
      },
    ],
  );
  return [
    [{ text: `${enough} convicts · ${turnsLeft} ${turnsLeft === 1 ? 'turn' : 'turns'} left`, dim: true }],
    ...bars,
  ];
}

/** What a player decides by: the goal, what is owed, and what is foreseen. In a hearing, the tally comes first. */
export function tonightRows(
  { view, finale, week }: Frame,
  width: number,
  height: number,
  canEdit: boolean,
): Row[] {
  const { self, stage, round } = view;
  const colour = PROTOCOL_COLOURS.mcp;
  const future = [
    ...view.fates.map(({ doom, fulfilled }) => ({
      text: `Fate: ${doomPhrase(doom, asSeenBy(view))}`,
      past: fulfilled !== undefined,
    })),
    ...(self.visions.at(-1) ?? []).map((vision) => ({
      text: visionLine(vision, asSeenBy(view)),
      past: vision.round < round,
    })),
    ...(week?.vision.slice(0, 1) ?? []).map((text) => ({ text, past: false })),
  ].sort((one, other) => Number(one.past) - Number(other.past));
  const goal = self.checklist ? (finale?.goal ?? goalAsSeen(view)) : [];
  const entries: [mark: Span, text: Span][] = [
    ...goal.map(({ text, met }): [Span, Span] => [
      BOXES[met === null ? 'unknown' : met ? 'met' : 'unmet'],
      { text },
    ]),
    ...future.map(({ text, past }): [Span, Span] => [
      { text: past ? '· ' : '◇ ', colour },
      { text, colour, dim: past },
    ]),
    ...self.agreements
      .filter((each) => ['open', 'offered'].includes(statusOf(each)))
      .map((each): [Span, Span] => [
        { text: '§ ', colour: 'magenta' },
        { text: `${statusOf(each) === 'offered' ? 'On offer: ' : ''}${agreementText(each, view)}` },
      ]),
  ];
  const tally = self.hearing && !finale ? tallyRows(self.hearing, view, width) : [];
  const roomy = entries.flatMap(([mark, text]) => hanging([mark], text, width));
  const rows =
    tally.length + roomy.length <= height
      ? roomy
      : entries.map(([mark, text]): Row => [mark, { ...text, text: clip(text.text, width - 2) }]);
  const empty = stage.withheld.includes('see_future') ? 'Clouded tonight.' : 'Nothing foreseen yet.';
  const notes = [future.length === 0 && empty, canEdit && 'ctrl+o opens future.txt'];
  return [...tally, ...rows, ...notes.flatMap((text): Row[] => (text ? [[{ text, dim: true }]] : []))];
}
