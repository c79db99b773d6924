import { useApp } from 'ink';
import { type ReactNode, useState } from 'react';
import { FrontPage, PAGE_WIDTH } from './front-page.tsx';
import type { Booking, SavedNight, TitleData } from './lobby.ts';
import { SHIPPED_WEEK } from './lobby.ts';
import { type Pick, Picker } from './picker.tsx';
import words from './title-words.json' with { type: 'json' };

interface Props {
  titleData: TitleData;
  onBook(booking: Booking): void;
  onPage(page: 'settings' | 'book'): void;
}

function whereItStands({ title, who, clock, trouble }: SavedNight): string {
  return trouble ? 'A save that cannot be opened' : `${title}: ${who}, at ${clock}`;
}

function dayOf({ savedAt }: SavedNight): string {
  return new Date(savedAt).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
}

export function TitleScreen({ titleData, onBook, onPage }: Props): ReactNode {
  const { exit } = useApp();
  const [{ nights, usual, endings }] = useState(() => ({
    nights: titleData.unfinished(),
    usual: titleData.usual(),
    endings: titleData.endingsFound(),
  }));
  const [choosingNight, setChoosingNight] = useState(false);
  if (choosingNight) {
    const saves = nights.map((night) => ({
      label: dayOf(night),
      note: whereItStands(night),
      choose: () => onBook({ save: night.id }),
    }));
    return (
      <FrontPage heading="Which night?">
        <Picker key="nights" picks={saves} width={PAGE_WIDTH} onBack={() => setChoosingNight(false)} />
      </FrontPage>
    );
  }

  const continuing = nights.slice(0, 1).map(
    (latest): Pick =>
      nights.length > 1
        ? {
            label: 'Continue…',
            note: `${nights.length} nights are waiting for you`,
            choose: () => setChoosingNight(true),
          }
        : { label: 'Continue', note: whereItStands(latest), choose: () => onBook({ save: latest.id }) },
  );
  const picks: Pick[] = [
    ...continuing,
    { label: 'The Week', note: words.week, choose: () => onBook({ scenario: SHIPPED_WEEK }) },
    {
      label: 'Freeform',
      note: words.freeform,
      choose: () => onBook({ mode: 'freeform' }),
    },
    {
      label: 'Scripted',
      note: words.scripted,
      choose: () => onBook({ mode: 'scripted' }),
    },
    {
      label: 'Mystery',
      note: words.mystery,
      choose: () => onBook({ kind: 'mystery' }),
    },
    {
      label: 'Verse',
      note: words.verse,
      choose: () => onBook({ kind: 'verse' }),
    },
    {
      label: 'Trials',
      note: words.trials,
      choose: () => onBook({ kind: 'trial' }),
    },
    {
      label: 'Watch',
      note: words.watch,
      choose: () => onBook({ watch: true }),
    },
    { label: 'Settings', note: words.settings, choose: () => onPage('settings') },
    { label: 'The Book', note: words.book, choose: () => onPage('book') },
    { label: 'Quit', choose: () => exit() },
  ];
  return (
    <FrontPage
      heading={words.heading}
      keys={`↑↓ choose · enter go on · ctrl+c quit${endings > 0 ? ` · endings found: ${endings}` : ''}`}
    >
      <Picker
        picks={picks}
        width={PAGE_WIDTH}
        start={
          nights.length === 0 && usual.mode === 'scripted'
            ? picks.findIndex(({ label }) => label === 'Scripted')
            : 0
        }
      />
    </FrontPage>
  );
}
