import type { Deed, Grounds, Percept, Vision } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { clean } from '../clean.ts';
import { timeOf } from '../clock.ts';
import { infinitive, presentTense } from '../labels.ts';
import { claimPhrase, doomPhrase, pleaPhrase, reasonPhrase } from '../phrases.ts';
import {
  capitalise,
  coinsText,
  fill,
  fillPhrase,
  listOf,
  type Perspective,
  type Slots,
} from '../template.ts';
import { TELLINGS } from './tellings.ts';
import { varietyOf } from './variety.ts';

function groundsPhrase(grounds: Grounds[], judge: Id, perspective: Perspective): string {
  const witnesses = grounds.map(({ witness }) => witness).filter((id) => id !== judge);
  if (witnesses.length < grounds.length || grounds.length === 0)
    return fillPhrase('the evidence of {judge.their} own eyes', { judge }, perspective);
  const names = witnesses.map((witness) => fillPhrase('{witness.object}', { witness }, perspective));
  return names.join() === 'you' ? 'your word' : `the word of ${listOf(names)}`;
}

function topicPhrase(topic: Id | undefined, target: Id, perspective: Perspective): string {
  if (topic === undefined) return 'for news';
  return fillPhrase(
    topic === target ? 'about {topic.themself}' : 'about {topic.object}',
    { topic },
    perspective,
  );
}

export function slotsOf(deed: Deed, perspective: Perspective): Slots {
  const slots: Slots = Object.fromEntries(
    Object.entries(deed).filter(([, value]) => typeof value === 'string'),
  );
  if ('claim' in deed) slots.claim = claimPhrase(deed.claim, perspective, deed.actor);
  if ('plea' in deed)
    Object.assign(slots, deed.plea, { plea: pleaPhrase(deed.plea, deed.actor, perspective) });
  if ('doom' in deed) slots.doom = doomPhrase(deed.doom, perspective);
  if ('coins' in deed) slots.coins = coinsText(deed.coins);
  if ('found' in deed)
    slots.found = listOf(deed.found.map((item) => fillPhrase('{item}', { item }, perspective)));
  if ('grounds' in deed) slots.grounds = groundsPhrase(deed.grounds, deed.actor, perspective);
  if (deed.kind === 'asked') slots.about = topicPhrase(deed.topic, deed.target, perspective);
  if (deed.kind === 'shrugged') slots.about = topicPhrase(deed.topic, deed.actor, perspective);
  if (deed.kind === 'balked') slots.intent = infinitive(deed.actor, deed.intent, perspective);
  if (deed.kind === 'read-mind' && deed.thought?.intent && deed.thought.reason) {
    slots.intent = infinitive(deed.target, deed.thought.intent, perspective);
    slots.reason = reasonPhrase(deed.thought.reason, deed.target, perspective);
  }
  return slots;
}

/** A deed in the narrator's words. Undefined for one that is not worth a sentence. */
export function sentenceFor({ deed, round, stunt }: Percept, view: View): string | undefined {
  const perspective: Perspective = { stage: view.stage, you: view.self.id };
  if (deed.kind === 'narrated') return fill(deed.text, {}, perspective);
  const variety =
    stunt && 'success' in deed ? `stunt.${deed.kind}${deed.success ? '' : '.fail'}` : varietyOf(deed, view);
  const tellings = (deed.actor === view.self.id && TELLINGS[`${variety}.you`]) || TELLINGS[variety] || [];
  const template = tellings[(round + deed.actor.length) % tellings.length];
  const told = template && fill(template, slotsOf(deed, perspective), perspective);
  return stunt
    ? `${fill('{actor} [improvise]', { actor: deed.actor }, perspective)}: “${clean(stunt)}”. ${told ?? ''}`
    : told;
}

/** "Homie steals the gem", for an act that is foreseen or looked back on. */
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
