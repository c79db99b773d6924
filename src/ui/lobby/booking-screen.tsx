import { type ReactNode, useEffect } from 'react';
import { capitalise } from '../../language/template.ts';
import { FrontPage, PAGE_WIDTH } from './front-page.tsx';
import { GuestPicker } from './guest-picker.tsx';
import { type Booking, LONGEST_NAME, type Lobby, USUAL_NAME } from './lobby.ts';
import { Picker } from './picker.tsx';
import { TextPrompt } from './text-prompt.tsx';

interface Props {
  lobby: Lobby;
  usual: Booking;
  booking: Booking;
  onChange(booking: Booking): void;
  onReady(booking: Booking): void;
  onBack(): void;
}

/** Asks for whatever a booking still lacks: a story, a part, a name, and who else is coming. */
export function BookingScreen({ lobby, usual, booking, onChange, onReady, onBack }: Props): ReactNode {
  const wantedKind = booking.kind ?? (booking.mode && !booking.scenario ? 'heist' : undefined);
  const stories = (booking.save ? [] : lobby.stories(booking.scenario)).filter(
    ({ mode, kind }) =>
      (booking.mode ?? mode) === mode &&
      (wantedKind ?? kind) === kind &&
      !(booking.watch && kind === 'trial'),
  );
  const story = stories.length === 1 ? stories[0] : undefined;
  const part = story?.parts.find(({ id }) => id === booking.part);
  const isCast =
    booking.watch || story?.kind === 'trial' || (part && (!part.isCalling || booking.name !== undefined));
  const guests = story?.room && isCast && !booking.guests ? lobby.guests(story.id) : [];
  const ready = booking.save !== undefined || (story && isCast && guests.length === 0);
  useEffect(() => {
    if (ready) onReady({ ...booking, scenario: story?.id });
  });

  if (ready) return <FrontPage heading="Opening the doors…" keys="" />;
  if (!story) {
    const picks = stories.map(({ id, title, blurb }) => ({
      label: title,
      detail: blurb,
      choose: () => onChange({ ...booking, scenario: id }),
    }));
    return (
      <FrontPage heading="Which story?">
        <Picker key="story" picks={picks} width={PAGE_WIDTH} onBack={onBack} />
      </FrontPage>
    );
  }
  if (guests.length > 0)
    return (
      <GuestPicker
        guests={guests}
        room={story.room}
        onDone={(ids) => onChange({ ...booking, guests: ids })}
        onBack={onBack}
      />
    );
  if (!part) {
    const picks = story.parts.map(({ id, name, description, goal }) => ({
      label: name,
      note: capitalise(goal),
      detail: description,
      choose: () => onChange({ ...booking, part: id }),
    }));
    return (
      <FrontPage heading="Who are you tonight?">
        <Picker
          key="part"
          picks={picks}
          width={PAGE_WIDTH}
          start={story.parts.findIndex(({ id }) => id === usual.part)}
          onBack={onBack}
        />
      </FrontPage>
    );
  }
  return (
    <FrontPage heading="And what do they call you?" keys="type a name · enter go in · esc back">
      <TextPrompt
        usual={usual.name ?? USUAL_NAME}
        longest={LONGEST_NAME}
        onDone={(name) => onChange({ ...booking, name })}
        onBack={() => onChange({ ...booking, part: undefined })}
      />
    </FrontPage>
  );
}
