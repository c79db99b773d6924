import type { Vision } from '../../engine/events.ts';
import { intentKey } from '../../engine/intent.ts';
import type { View } from '../../engine/view.ts';
import { timeOf } from '../../language/clock.ts';
import { infinitive, presentTense } from '../../language/labels.ts';
import type { Line } from '../../language/line.ts';
import { stockLines } from '../../language/stock-words.ts';
import { capitalise, fill, type Perspective } from '../../language/template.ts';

/** "She opens the door", for an act that is foreseen or looked back on. */
function actPhrase({ actor, intent, success, verdict }: Vision, perspective: Perspective): string {
  if (verdict) return fill('{target} [be] blamed', { target: intent.target }, perspective);
  // A brawl is a brawl, whoever wins it.
  if (success || intent.verb === 'attack') return capitalise(presentTense(actor, intent, perspective));
  if (intent.claim) return `${capitalise(presentTense(actor, intent, perspective))}, in vain`;
  return `${fill('{actor} [fail] to', { actor }, perspective)} ${infinitive(actor, intent, perspective)}`;
}

export function visionLine(vision: Vision, perspective: Perspective): string {
  return `${timeOf(perspective.stage, vision.verdict ? vision.round + 1 : vision.round)} ${actPhrase(vision, perspective)}`;
}

export function sameVision(one: Vision, other: Vision): boolean {
  return (
    one.round === other.round &&
    one.actor === other.actor &&
    one.success === other.success &&
    intentKey(one.intent) === intentKey(other.intent)
  );
}

/** A second gaze marks what has changed since the first. */
export function visionLines(visions: Vision[], view: View): Line[] {
  const perspective = { stage: view.stage, you: view.self.id };
  const earlier = view.self.visions.at(-2);
  const isNew = (vision: Vision): boolean =>
    earlier !== undefined && !earlier.some((old) => sameVision(old, vision));
  const averted = (earlier ?? []).filter(
    (old) => old.round >= view.round && !visions.some((vision) => sameVision(old, vision)),
  );
  const texts = [
    ...visions.map((vision) => `${visionLine(vision, perspective)}${isNew(vision) ? ' (new)' : ''}`),
    ...averted.map((old) => `No longer seen: ${visionLine(old, perspective)}`),
  ];
  return (texts.length > 0 ? texts : stockLines(view.stage, 'vision.empty')).map((text) => ({
    text,
    tone: 'vision',
  }));
}
