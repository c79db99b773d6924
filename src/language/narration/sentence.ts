import { ruleFor } from '../../engine/deed-rule.ts';
import type { Deed, Percept } from '../../engine/events.ts';
import type { View } from '../../engine/view.ts';
import { claimPhrase } from '../phrases.ts';
import { asSeenBy, coinsText, fill, type Perspective, type Slots } from '../template.ts';
import { failed } from '../wording.ts';

export function slotsOf(deed: Deed, perspective: Perspective): Slots {
  const slots: Slots = Object.fromEntries(
    Object.entries(deed).filter(([, value]) => typeof value === 'string'),
  );
  if ('claim' in deed) slots.claim = claimPhrase(deed.claim, perspective, deed.actor);
  if ('coins' in deed) slots.coins = coinsText(deed.coins);
  return { ...slots, ...ruleFor(perspective.stage, deed).words.slots?.(deed, perspective) };
}

function tellingsFor({ deed }: Percept, view: View): string[] {
  const { stage, self } = view;
  const { tellings, variety } = ruleFor(stage, deed).words;
  const suffixes = variety?.(deed, view) ?? [failed(deed)];
  const key = [deed.kind, ...suffixes].filter(Boolean).join('.');
  const under = (name: string): string[] | undefined => stage.words?.[name] ?? tellings[name];
  return (deed.actor === self.id && under(`${key}.you`)) || under(key) || [];
}

/** A deed in the narrator's words. Undefined for one that is not worth a sentence. */
export function sentenceFor(percept: Percept, view: View): string | undefined {
  const { deed, round } = percept;
  const perspective = asSeenBy(view);
  const tellings = tellingsFor(percept, view);
  const template = tellings[(round + deed.actor.length) % tellings.length];
  return template && fill(template, slotsOf(deed, perspective), perspective);
}
