import type { ReactNode } from 'react';
import type { RewindPoint } from '../match/history.ts';
import { FrontPage } from './lobby/front-page.tsx';
import { Picker } from './lobby/picker.tsx';
import type { Size } from './shell.tsx';

interface Props extends Size {
  rounds: RewindPoint[];
  onChoose(round: RewindPoint): void;
  onBack(): void;
}

export function RewindScreen({ rounds, width, onChoose, onBack }: Props): ReactNode {
  const picks = rounds.map((round) => ({
    label: round.clock,
    note: round.move,
    choose: () => onChoose(round),
  }));
  return (
    <FrontPage
      heading="Back to when? The same try will roll the same die."
      keys="↑↓ choose · enter go back · esc stay"
    >
      <Picker picks={picks} width={Math.min(width, 72)} start={picks.length - 1} onBack={onBack} />
    </FrontPage>
  );
}
