import type { ReactNode } from 'react';
import { clean } from '../../language/clean.ts';
import { useKeys } from '../keys.tsx';
import { RowList } from '../row-list.tsx';
import { paragraph } from '../rows.ts';
import { FrontPage, PAGE_WIDTH } from './front-page.tsx';

export function TroubleScreen({ message, onBack }: { message: string; onBack(): void }): ReactNode {
  useKeys(({ name }) => {
    if (name === 'enter' || name === 'escape') onBack();
  });
  return (
    <FrontPage heading="The door sticks." keys="enter back · ctrl+c quit">
      <RowList rows={paragraph({ text: clean(message) }, PAGE_WIDTH).slice(0, 10)} />
    </FrontPage>
  );
}
