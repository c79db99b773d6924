import { hasTrait } from './deed-rule.ts';
import type { Percept } from './events.ts';
import { isPlayer, type Stage } from './stage.ts';
import type { Person } from './world.ts';

// What people keep of the night besides their beliefs. Each store is bounded, however long the night.

const MEMORY_SPAN = 24;
const LINES_KEPT = 300;
const TALKS_KEPT = 60;
const LONGEST_TALK = 300;

/** Small talk fades first, so that a fight can still be asked about hours later. */
function rememberDeed(stage: Stage, { recent }: Person, percept: Percept): void {
  if (recent.push(percept.roll ? { ...percept, roll: undefined } : percept) <= MEMORY_SPAN) return;
  const faded = recent.findIndex(({ deed }) => !hasTrait(stage, deed, 'memorable'));
  // However eventful the night, half of the memory is kept for what has only just happened.
  if (faded > 0 && faded < MEMORY_SPAN / 2) recent.splice(faded, 1);
  else recent.shift();
}

function rememberTalk(stage: Stage, { id, talks }: Person, { round, deed, speech }: Percept): void {
  if (!speech || isPlayer(stage, id)) return;
  const speaker = deed.actor;
  const listener = ('target' in deed && deed.target) || id;
  const withPlayer = speaker === id ? isPlayer(stage, listener) : isPlayer(stage, speaker) && listener === id;
  if (
    withPlayer &&
    talks.push({ round, speaker, listener, words: speech.slice(0, LONGEST_TALK) }) > TALKS_KEPT
  )
    talks.shift();
}

export function remember(stage: Stage, person: Person, percept: Percept): void {
  if (percept.deed.actor === person.id && !percept.speech && hasTrait(stage, percept.deed, 'forgettable'))
    return;
  rememberDeed(stage, person, percept);
  rememberTalk(stage, person, percept);
}

export function rememberSaying({ said }: Person, speech: string): void {
  if (said.push(speech) > LINES_KEPT) said.shift();
}

/** Puts other words in place of some that were heard. */
export function rememberInstead(person: Person, from: string, to: string): void {
  person.recent = person.recent.map((percept) =>
    percept.speech === from ? { ...percept, speech: to } : percept,
  );
  person.talks = person.talks.map((talk) =>
    talk.words === from.slice(0, LONGEST_TALK) ? { ...talk, words: to.slice(0, LONGEST_TALK) } : talk,
  );
}
