import stringWidth from 'string-width';
import { believedWith } from '../../engine/beliefs.ts';
import { faceIn } from '../../engine/view.ts';
import { asSeenBy } from '../../language/template.ts';
import type { Frame, RosterEntry } from '../../match/connection.ts';
import { mannersOf } from '../../rules/common/describe.ts';
import { doomPhrase } from '../../rules/foresight/doom-phrase.ts';
import { visionLine } from '../../rules/foresight/visions.ts';
import { clip, hanging, PROTOCOL_COLOURS, pad, paragraph, type Row } from '../rows.ts';
import { PLAYER_LOOK, shortName } from './story-rows.ts';

const WIDEST_NAME = 9;

type Listed = Pick<RosterEntry, 'id' | 'icon' | 'colour' | 'mind' | 'thinking' | 'dozing'>;

function statusOf({ id, thinking, dozing }: Listed, { view }: Frame): string {
  if (dozing) return 'dozing';
  const face = faceIn(view, id);
  // That somebody out of sight is thinking hard is not for the player to know.
  if (thinking && (face || !(id in view.stage.cast))) return 'thinking…';
  if (!(id in view.stage.cast)) return 'narrating';
  if (face) return mannersOf(face, view)[0]?.replace('up to something', 'scheming') ?? `at ${face.place}`;
  const lastSeen = believedWith(view.self, id);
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
    ...roster,
  ];
}

export function rosterRows(frame: Frame, width: number): Row[] {
  const mindWidth = 8;
  const { view } = frame;
  const everybody = listed(frame);
  const nameOf = ({ id }: Listed): string => shortName(view.stage, id);
  const nameWidth = Math.min(
    Math.max(...everybody.map((each) => stringWidth(nameOf(each)))) + 1,
    WIDEST_NAME,
  );
  const nearness = ({ id }: Listed): number =>
    Number(id in view.stage.cast) + Number(faceIn(view, id) !== undefined);
  return everybody
    .sort((one, other) => nearness(other) - nearness(one))
    .map((each): Row => {
      const away = !faceIn(view, each.id);
      return [
        {
          text: `${each.icon} ${pad(clip(nameOf(each), nameWidth - 1), nameWidth)}`,
          colour: each.colour,
          bold: !away,
        },
        { text: pad(statusOf(each, frame), width - 2 - nameWidth - mindWidth), dim: away },
        { text: each.mind.padStart(mindWidth), dim: true },
      ];
    });
}

export function futureRows({ view }: Frame, width: number, height: number, file?: string): Row[] {
  const { self, stage, round } = view;
  if (stage.withheld.includes('see_future')) return paragraph({ text: 'Clouded tonight.', dim: true }, width);
  const colour = PROTOCOL_COLOURS.mcp;
  const entries = [
    ...view.fates.map(({ doom, fulfilled }) => ({
      text: `Fate: ${doomPhrase(doom, asSeenBy(view))}`,
      past: fulfilled !== undefined,
    })),
    ...(self.visions.at(-1) ?? []).map((vision) => ({
      text: visionLine(vision, asSeenBy(view)),
      past: vision.round < round,
    })),
  ].sort((one, other) => Number(one.past) - Number(other.past));
  const roomy = entries.flatMap(({ text, past }) =>
    hanging([{ text: past ? '· ' : '◇ ', colour }], { text, colour, dim: past }, width),
  );
  const tight = entries.map(
    ({ text, past }): Row => [{ text: clip(past ? `· ${text}` : text, width), colour, dim: past }],
  );
  const rows =
    entries.length === 0
      ? paragraph({ text: 'Nothing foreseen yet.', dim: true }, width)
      : roomy.length <= height
        ? roomy
        : tight;
  if (file === undefined) return rows;
  const where = paragraph({ text: file, dim: true }, width);
  const footer = [
    [{ text: 'ctrl+o opens future.txt', dim: true }],
    ...(rows.length + where.length < height ? where : []),
  ];
  return [...rows, ...footer];
}
