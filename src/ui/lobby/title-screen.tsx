import { useApp } from 'ink';
import type { ReactNode } from 'react';
import { FrontPage, PAGE_WIDTH } from './front-page.tsx';
import type { Booking } from './lobby.ts';
import { type Pick, Picker } from './picker.tsx';

interface Props {
  usual: Booking;
  onBook(booking: Booking): void;
  onSettings(): void;
}

export function TitleScreen({ usual, onBook, onSettings }: Props): ReactNode {
  const { exit } = useApp();
  const picks: Pick[] = [
    {
      label: 'Freeform',
      note: 'An open night: do anything, until midnight',
      choose: () => onBook({ mode: 'freeform' }),
    },
    {
      label: 'Scripted',
      note: 'A short story in steps, with real dice',
      choose: () => onBook({ mode: 'scripted' }),
    },
    {
      label: 'Watch',
      note: 'Put your feet up while a night plays itself',
      choose: () => onBook({ watch: true }),
    },
    { label: 'Settings', note: 'Have Gemini or a local model play the cast', choose: onSettings },
    { label: 'Quit', choose: () => exit() },
  ];
  return (
    <FrontPage
      heading="The Tipsy Gnome: one gem, many pockets, and four hours to midnight."
      keys="↑↓ choose · enter go on · ctrl+c quit"
    >
      <Picker picks={picks} width={PAGE_WIDTH} start={Number(usual.mode === 'scripted')} />
    </FrontPage>
  );
}
