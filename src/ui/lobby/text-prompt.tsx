import type { ReactNode } from 'react';
import { useKeys } from '../keys.tsx';
import { RowList } from '../row-list.tsx';
import { ACCENT } from '../rows.ts';
import { edit, lineOf, lineRow, typedText } from '../text-line.ts';
import { useLatest } from '../use-latest.ts';
import { PAGE_WIDTH } from './front-page.tsx';

interface Props {
  /** What Enter gives when nothing has been typed. */
  usual: string;
  longest: number;

  onDone(text: string): void;
  onBack(): void;
}

export function TextPrompt({ usual, longest, onDone, onBack }: Props): ReactNode {
  const [line, setLine] = useLatest(lineOf(''));
  useKeys((key) => {
    if (key.name === 'enter') return onDone(typedText(line()).trim() || usual);
    if (key.name === 'escape') return onBack();
    const edited = edit(line(), key);
    if (typedText(edited).length <= longest) setLine(edited);
  });
  const shown = line();
  return (
    <RowList
      rows={[
        [{ text: '❯ ', colour: ACCENT }, ...lineRow(shown, PAGE_WIDTH - 2, typedText(shown) ? '' : usual)],
      ]}
    />
  );
}
