import type { Frame, RosterEntry, WireCall } from '../../match/connection.ts';
import { clip, hanging, PROTOCOL_COLOURS, pad, paragraph, type Row } from '../rows.ts';

/** A line of a list, which opens. */
export interface Entry {
  row: Row;
  open(): Row[];
}

const LABEL_WIDTH = 10;

function field(label: string, text: string, width: number): Row[] {
  return hanging([{ text: pad(label, LABEL_WIDTH), dim: true }], { text }, width);
}

function cardRows(
  { icon, name, colour, description, url, protocols, mind, skills, dozing, tools }: RosterEntry,
  width: number,
): Row[] {
  return [
    [
      { text: `${icon} ${name}`, colour, bold: true },
      { text: ' · agent card', dim: true },
    ],
    ...paragraph({ text: description, italic: true }, width),
    [],
    ...field('Card', url.endsWith('.json') ? url : `${url}/.well-known/agent-card.json`, width),
    ...field('Speaks', `A2A ${protocols.join(' and ')}`, width),
    ...field('Mind', mind, width),
    ...(dozing ? field('Dozing', dozing, width) : []),
    ...(tools ? field('Tools', tools.join(', '), width) : []),
    [],
    ...skills.flatMap((skill, index) =>
      field(index === 0 ? 'Skills' : '', `${skill.name}: ${skill.description}`, width),
    ),
  ];
}

export function rosterEntries({ roster }: Frame, width: number): Entry[] {
  return roster.map((agent) => ({
    row: [
      { text: pad(clip(`${agent.icon} ${agent.name}`, 24), 26), colour: agent.colour, bold: true },
      { text: pad(agent.mind, 9), dim: true },
      { text: agent.url },
    ],
    open: () => cardRows(agent, width),
  }));
}

export function wireEntries(calls: WireCall[], width: number): Entry[] {
  return calls.map(({ protocol, peer, method, about, failed, ms, request, response }) => {
    const row: Row = [
      { text: protocol === 'a2a' ? '⇄ A2A ' : '◇ MCP ', colour: PROTOCOL_COLOURS[protocol] },
      { text: pad(peer, 16), bold: true },
      { text: pad(`${method} ${about}`, 31) },
      { text: `${ms.toFixed(1)} ms`.padStart(11) },
      { text: failed ? ' failed' : '', colour: 'red' },
    ];
    return {
      row,
      open: () => [
        row,
        [],
        ...field('Sent', request || 'nothing', width),
        [],
        ...field('Got', response, width),
      ],
    };
  });
}
