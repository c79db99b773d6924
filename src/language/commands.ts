import { type Claim, isCharge } from '../engine/claims.ts';
import type { Id } from '../engine/id.ts';
import type { Intent, Plea, VerbId } from '../engine/intent.ts';
import { named } from '../engine/stage.ts';
import type { View } from '../engine/view.ts';
import { claimPhrase, doomPhrase, pleaPhrase } from './phrases.ts';
import { offeredWording } from './tales/index.ts';
import { coinsText, fillPhrase, type Perspective } from './template.ts';

export const CHARGE_GERUNDS = { took: 'taking', has: 'having', tried: 'trying to steal', wants: 'wanting' };

/** A claim as a menu or a command puts it. A secret goes by its short name. */
export function claimTitle(claim: Claim, perspective: Perspective): string {
  if (claim.kind !== 'secret') return `that ${claimPhrase(claim, perspective)}`;
  return `${fillPhrase("about {who's}", { who: claim.who }, perspective)} ${claim.secret.name}`;
}

function pleaCommand(plea: Plea | undefined, view: View): string {
  return plea ? `to ${pleaPhrase(plea, view.self.id, { stage: view.stage, me: view.self.id })}` : '';
}

/** The line that a player would type for an intent. Reading it gives the intent back. */
export function commandFor(intent: Intent, view: View): string {
  const offered = offeredWording(intent, view);
  if (offered) return offered.command;
  const { verb, target, item, on, coins, topic, claim, plea, doom } = intent;
  const perspective: Perspective = { stage: view.stage, me: view.self.id };
  const noun = (id: Id | undefined): string =>
    id === view.self.id
      ? 'me'
      : id === undefined
        ? ''
        : id.includes('-')
          ? (named(view.stage, id)?.name ?? id)
          : id;
  const charge =
    verb === 'accuse' && claim && isCharge(claim)
      ? `of ${CHARGE_GERUNDS[claim.kind]} ${noun(claim.item)}`
      : undefined;
  const person = target !== undefined && target in view.stage.cast;
  if (person && verb === 'steal') return `pick ${target}'s pocket`;
  if (person && verb === 'read_minds') return `read ${target}'s mind`;
  const heads: Partial<Record<VerbId, string>> = {
    move: 'go to',
    say: 'talk to',
    whisper: 'whisper to',
    detect: person ? 'watch' : 'watch the room',
    insight: 'size up',
    look: target ? 'look at' : 'look',
    order: target ? 'order a drink for' : 'order a drink',
    deceive: claim ? 'lie to' : 'deceive',
    see_future: 'see the future',
    change_future: 'change the future:',
  };
  return [
    heads[verb] ?? verb.replace('_', ' '),
    noun(target),
    noun(item),
    coins && coinsText(coins),
    on && `on ${noun(on)}`,
    topic && `about ${noun(topic)}`,
    charge ?? (claim && claimTitle(claim, perspective)),
    pleaCommand(plea, view),
    doom && doomPhrase(doom, perspective),
  ]
    .filter(Boolean)
    .join(' ')
    .toLowerCase();
}
