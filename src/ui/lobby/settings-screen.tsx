import { type ReactNode, useState } from 'react';
import { useKeys } from '../keys.tsx';
import { PANE_CHROME, Pane } from '../pane.tsx';
import { RowList } from '../row-list.tsx';
import { ACCENT, hanging, pad, paragraph, type Row } from '../rows.ts';
import { edit, lineOf, lineRow, masked, type TextLine, typedText } from '../text-line.ts';
import { useLatest } from '../use-latest.ts';
import type { Finding, SettingRow, SettingsDesk } from './lobby.ts';

const NAME_WIDTH = 20;
const NOTE_ROWS = 6;
const TEST: SettingRow = {
  name: 'Test the model',
  about: 'Makes one small call, and says what is wrong if anything is',
};

interface Props {
  desk: SettingsDesk;
  width: number;
  height: number;
  onBack(): void;
}

function valueRow({ value, secret }: SettingRow, line: TextLine | undefined, width: number): Row {
  if (line) return lineRow(secret ? masked(line) : line, width);
  return [{ text: value ?? '' }];
}

function findingRows(findings: Finding[], width: number): Row[] {
  return findings.flatMap(({ ok, text }) =>
    hanging([{ text: ok ? '✓ ' : '✗ ', colour: ok ? 'green' : 'red' }], { text }, width),
  );
}

export function SettingsScreen({ desk, width, height, onBack }: Props): ReactNode {
  const [settings, setSettings] = useState(desk.list);
  const [cursor, setCursor] = useLatest(0);
  const [line, setLine] = useLatest<TextLine | undefined>(undefined);
  const [findings, setFindings] = useState<Finding[] | 'testing'>([]);
  // The test follows the four settings that it is a test of.
  const entries = settings.toSpliced(4, 0, TEST);
  const current = (): SettingRow => entries[cursor()] ?? TEST;
  const report = ({ message }: Error): void => setFindings([{ ok: false, text: message }]);

  function change(text: string | undefined): void {
    try {
      desk.change(current().name, text);
      setSettings(desk.list());
      setFindings([]);
      setLine(undefined);
    } catch (error) {
      report(error as Error);
    }
  }

  function choose({ choices, value = '', secret }: SettingRow): void {
    if (current() === TEST) {
      setFindings('testing');
      desk.test().then(setFindings, report);
    } else if (choices) change(choices[(choices.indexOf(value) + 1) % choices.length]);
    else setLine(lineOf(secret ? '' : value));
  }

  useKeys((key) => {
    const typed = line();
    if (key.name === 'escape') typed ? setLine(undefined) : onBack();
    // An empty line clears a setting, but not a key, which always starts out empty.
    else if (typed && key.name === 'enter')
      typedText(typed).trim() || !current().secret
        ? change(typedText(typed).trim() || undefined)
        : setLine(undefined);
    else if (typed) setLine(edit(typed, key));
    else if (key.name === 'enter') choose(current());
    else if (['delete', 'backspace'].includes(key.name) && current() !== TEST) change(undefined);
    else if (key.name === 'up' || key.name === 'down')
      setCursor((cursor() + (key.name === 'up' ? entries.length - 1 : 1)) % entries.length);
  });

  const inner = width - PANE_CHROME.width;
  const listHeight = Math.min(entries.length, height - PANE_CHROME.height - NOTE_ROWS - 2);
  const top = Math.max(0, Math.min(entries.length - listHeight, cursor() - listHeight + 2));
  const list = entries.slice(top, top + listHeight).map((entry): Row => {
    const here = entry === current();
    return [
      { text: here ? '❯ ' : '  ', colour: ACCENT },
      { text: pad(entry.name, NAME_WIDTH), bold: here },
      ...valueRow(entry, here ? line() : undefined, inner - NAME_WIDTH - 2),
    ];
  });
  const notes = findings === 'testing' ? [[{ text: 'Calling the model…' }]] : findingRows(findings, inner);
  const more = top + listHeight < entries.length ? '  ↓ more' : '';
  const rows = [
    ...list,
    [{ text: more, dim: true }],
    ...paragraph({ text: `${current().about}.`, italic: true }, inner),
    ...notes,
  ];
  const keys = line()
    ? 'type or paste · enter save · esc cancel'
    : '↑↓ choose · enter change · delete reset · esc back';
  return (
    <>
      <Pane title={[{ text: 'Settings', bold: true }]} rows={rows} width={width} height={height - 1} />
      <RowList rows={[[{ text: ` ${keys}`, dim: true }]]} />
    </>
  );
}
