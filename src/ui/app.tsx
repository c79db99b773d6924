import { useApp } from 'ink';
import { type ReactNode, useEffect, useState } from 'react';
import { showFullScreen } from './full-screen.tsx';
import { FrontPage } from './lobby/front-page.tsx';
import type { Booking, TitleData } from './lobby/lobby.ts';
import { TitleScreen } from './lobby/title-screen.tsx';
import type { Errand } from './scenes.tsx';
import { Shell, type Size } from './shell.tsx';

interface Props {
  titleData: TitleData;
  /** What the command line has settled already. */
  booked: Booking;
}

type Inside = (errand: Errand, size: Size, onTitle: () => void) => ReactNode;

/** The rules, the stories and the other screens are loaded while the title is being read. */
async function goInside(titleData: TitleData): Promise<Inside> {
  const [lobby, { Scenes }] = await Promise.all([titleData.enter(), import('./scenes.tsx')]);
  return (errand, size, onTitle) => (
    <Scenes lobby={lobby} usual={titleData.usual()} errand={errand} size={size} onTitle={onTitle} />
  );
}

export function App({ titleData, booked }: Props): ReactNode {
  const { exit } = useApp();
  const skipsTitle = booked.mode ?? booked.scenario ?? booked.watch ?? booked.save;
  const [errand, setErrand] = useState<Errand | undefined>(skipsTitle ? booked : undefined);
  const [inside, setInside] = useState<Inside>();
  useEffect(() => {
    goInside(titleData).then((loaded) => setInside(() => loaded), exit);
  }, [titleData, exit]);

  const { part, name, seed, guests, turns } = booked;
  function screen(size: Size): ReactNode {
    if (!errand)
      return (
        <TitleScreen
          titleData={titleData}
          onBook={(booking) => setErrand({ part, name, seed, guests, turns, ...booking })}
          onPage={setErrand}
        />
      );
    return inside ? (
      inside(errand, size, () => setErrand(undefined))
    ) : (
      <FrontPage heading="Opening the doors…" keys="" />
    );
  }
  return <Shell>{screen}</Shell>;
}

export function playFullScreen(titleData: TitleData, booked: Booking): Promise<number> {
  return showFullScreen(<App titleData={titleData} booked={booked} />);
}
