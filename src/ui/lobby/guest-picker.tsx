import type { ReactNode } from 'react';
import { listOf } from '../../language/template.ts';
import { useLatest } from '../use-latest.ts';
import { FrontPage, PAGE_WIDTH } from './front-page.tsx';
import type { GuestCard } from './lobby.ts';
import { type Pick, Picker } from './picker.tsx';

interface Props {
  guests: GuestCard[];
  /** How many more the night can take. */
  room: number;
  onDone(ids: string[]): void;
  onBack(): void;
}

export function GuestPicker({ guests, room, onDone, onBack }: Props): ReactNode {
  const [invited, setInvited] = useLatest<GuestCard[]>([]);
  const toggle = (guest: GuestCard): void =>
    setInvited(
      invited().some(({ id }) => id === guest.id)
        ? invited().filter(({ id }) => id !== guest.id)
        : [...invited(), guest].slice(0, room),
    );
  const picks: Pick[] = [
    {
      label: 'Go in',
      note:
        invited().length > 0
          ? `With ${listOf(invited().map(({ name }) => name))}`
          : 'Just you and the regulars',
      choose: () => onDone(invited().map(({ id }) => id)),
    },
    ...guests.map((guest) => ({
      label: `${invited().some(({ id }) => id === guest.id) ? '●' : '○'} ${guest.name}`,
      detail: guest.description,
      choose: () => toggle(guest),
    })),
  ];
  return (
    <FrontPage
      heading={invited().length < room ? 'Is anybody else coming?' : 'That is a full house.'}
      keys="↑↓ choose · enter invite, or go in · esc back"
    >
      <Picker picks={picks} width={PAGE_WIDTH} onBack={onBack} />
    </FrontPage>
  );
}
