import { holds } from '../engine/conditions.ts';
import { apply } from '../engine/effects.ts';
import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { WAIT } from '../engine/intent.ts';
import { complete, refusalOf } from '../engine/moves.ts';
import { HOUSE, record } from '../engine/perception.ts';
import { viewOf } from '../engine/view.ts';
import { personOf, present, type World } from '../engine/world.ts';
import type { ScriptStep } from './scenario.ts';

const MOST_CHOICES = 4;
export const NO_CHOICE = 'Let the story go on';

/** Tells a step and deals the player's choices: those that the story and the rules both allow. */
export function openStep(world: World, step: ScriptStep, player: Id): void {
  record(world, { kind: 'narrated', actor: NARRATOR, text: step.title, heading: true }, HOUSE);
  apply(step.effects, world, { player });
  const text = step.passages
    .flatMap((passage) => (holds(passage.when, world, { player }) ? passage.text : []))
    .join(' ');
  record(world, { kind: 'narrated', actor: NARRATOR, text }, HOUSE);
  const person = personOf(world, player);
  person.choices = undefined;
  const view = viewOf(world, player);
  person.choices = step.choices
    .filter(({ when }) => holds(when, world, { player }))
    .map((choice) => ({ label: choice.label, intent: complete(view, choice.do) }))
    .filter(({ intent }) => !refusalOf(view, intent))
    .slice(0, MOST_CHOICES);
  // An author may not have foreseen where the last choice would leave the player.
  if (person.choices.length === 0) person.choices = [{ label: NO_CHOICE, intent: WAIT }];
  // Handed out again once the player has chosen. Until then, these are what a mind reader finds.
  handOutCues(world, step, player);
}

export function handOutCues(world: World, step: ScriptStep, player: Id): void {
  for (const person of present(world)) {
    if (person.id === player) continue;
    const view = viewOf(world, person.id);
    const playable = step.cues.find(
      (cue) =>
        cue.who === person.id &&
        holds(cue.when, world, { player }) &&
        !refusalOf(view, complete(view, cue.do)),
    );
    person.cue = playable?.do ?? WAIT;
  }
}
