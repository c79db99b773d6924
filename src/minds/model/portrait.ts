import { knownSecrets, whereabouts } from '../../engine/beliefs.ts';
import type { Secret } from '../../engine/claims.ts';
import { sameClaim, thingIn } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { claimPhrase } from '../../language/phrases.ts';
import { asSeenBy, coinsText, listOf } from '../../language/template.ts';
import { wordsInMind } from '../../rules/agreements/faith.ts';
import { reasonPhrase } from '../../rules/wants.ts';
import type { Persona } from '../../stories/character.ts';
import { answersOpen } from '../offline/replies.ts';
import { topicsLike } from '../offline/topics.ts';
import { nameOf } from './briefing.ts';
import { sortBeliefs } from './discretion.ts';
import { section } from './exchange.ts';

// What a capable model is told of its character besides the scene. Nothing here is a secret that would not be told.

const MOST_TOPICS = 4;
const RELEVANT = 0.25;

/** Something to play, with nothing in it to give away. */
const HINTS: Record<Secret['sort'], string | undefined> = {
  twist: 'Something about tonight is not what it seems, and you are behind it.',
  need: 'You badly need something by morning, and it frightens you.',
  shame: 'There is a small thing in your life that you would hate to have known.',
  fear: undefined,
  price: undefined,
};

function motives(view: View): string[] {
  const { self, round } = view;
  const wants = self.wants
    .filter((want) => want.kind === 'acquire' || want.from <= round)
    .filter(({ kind }) => !['errand', 'shield'].includes(kind));
  // A want that is somebody's twist is a secret like any other.
  const hidden = knownSecrets(self, self.id).flatMap(({ secret }) => secret.covets ?? []);
  const aims = wants
    .filter((want) => !('item' in want && hidden.includes(want.item)))
    .map((want) =>
      want.kind === 'acquire'
        ? `to get ${nameOf(view, want.item)}`
        : reasonPhrase(
            { want: want.kind, about: 'item' in want ? want.item : undefined },
            self.id,
            asSeenBy(view),
          ),
    );
  return aims.length > 0 ? [`Tonight you act ${listOf([...new Set(aims)])}. You do not announce it.`] : [];
}

function pockets(view: View, listener: Id): string {
  const { kept } = sortBeliefs(view, listener);
  const shown = view.carrying.filter((item) => !kept.some((claim) => thingIn(claim) === item));
  const rest = shown.length < view.carrying.length ? ['something that you do not mention'] : [];
  return `You have on you ${listOf([coinsText(view.self.coins), ...shown.map((item) => nameOf(view, item)), ...rest])}.`;
}

function prizeLine(view: View, listener: Id): string[] {
  const claim = whereabouts(view.self, view.stage.prize ?? '')?.claim;
  const isKept = claim && sortBeliefs(view, listener).kept.some((each) => sameClaim(each, claim));
  return claim && !isKept ? [`As far as you know, ${claimPhrase(claim, asSeenBy(view))}.`] : [];
}

function pastFor({ life }: Persona, view: View, listener: Id, heard: string): string[] {
  const topics = life
    ? topicsLike(heard, life, view)
        .filter(({ likeness }) => likeness >= RELEVANT)
        .slice(0, MOST_TOPICS)
    : [];
  return topics.map(({ topic }) => {
    const open = answersOpen(topic, view, listener);
    const more =
      open.length < topic.answers.length ? ' (There is more, which you keep for those whom you trust.)' : '';
    return `${open.map(({ text }) => text.replaceAll('{name}', nameOf(view, listener))).join(' ')}${more}`;
  });
}

export function portrait(persona: Persona, view: View, listener: Id, heard = ''): string[] {
  const { self } = view;
  const isFalse = wordsInMind(view).some(({ to, breaks }) => to === listener && breaks);
  const accounts = (self.accounts[listener] ?? []).map(({ about, answer }) => `${about}: ${answer}`);
  return [
    ...motives(view),
    ...knownSecrets(self, self.id).flatMap(({ secret }) => HINTS[secret.sort] ?? []),
    ...(isFalse
      ? [`You doubt that you will keep your word to ${nameOf(view, listener)}, and hide it well.`]
      : []),
    pockets(view, listener),
    ...prizeLine(view, listener),
    ...section('From your life, as you might put it', pastFor(persona, view, listener, heard)),
    ...section('You have noted', self.canon),
    ...section(`${nameOf(view, listener)} has given out`, accounts),
  ];
}
