import { NARRATOR } from '../engine/events.ts';
import type { Id } from '../engine/id.ts';
import { WAIT } from '../engine/intent.ts';
import { complete, refusalOf } from '../engine/moves.ts';
import { HOUSE, record } from '../engine/perception.ts';
import { viewOf } from '../engine/view.ts';
import { personOf, present, type World } from '../engine/world.ts';
import { holds } from './condition.ts';
import { apply } from './effect.ts';
import type { ScriptStep } from './scenario.ts';

const MOST_CHOICES = 4;

/** Tells a step and deals the player's choices: those that the story and the rules both allow. */
export function openStep(world: World, step: ScriptStep, player: Id): void {
  const text = step.passages.flatMap(({ when, text }) => (holds(when, world, player) ? text : [])).join(' ');
  record(world, { kind: 'narrated', actor: NARRATOR, title: step.title, text }, HOUSE);
  apply(step.effects, world);
  const person = personOf(world, player);
  person.choices = undefined;
  const view = viewOf(world, player);
  person.choices = step.choices
    .filter(({ when }) => holds(when, world, player))
    .map((choice) => ({ label: choice.label, intent: complete(view, choice.do) }))
    .filter(({ intent }) => !refusalOf(view, intent))
    .slice(0, MOST_CHOICES);
}

export function handOutCues(world: World, step: ScriptStep, player: Id): void {
  for (const person of present(world)) {
    if (person.id === player) continue;
    const view = viewOf(world, person.id);
    const playable = step.cues.find(
      (cue) =>
        cue.who === person.id && holds(cue.when, world, player) && !refusalOf(view, complete(view, cue.do)),
    );
    person.cue = playable?.do ?? WAIT;
  }
}
