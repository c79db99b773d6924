import { isCharge, mentions } from '../../engine/claims.ts';
import type { Manner } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent, Plea } from '../../engine/intent.ts';
import { PLEAS_BY_MANNER } from '../../engine/pleas.ts';
import { withRole } from '../../engine/stage.ts';
import { tellable } from '../../engine/verbs/say.ts';
import { incidentIn } from '../incidents.ts';
import { troubleIn } from './alarms.ts';
import { claimIn } from './claims.ts';
import { aimed, type Builder, type Clause, listenerOf } from './clause.ts';
import { mentionsIn } from './nouns.ts';
import { pleaIn } from './pleas.ts';
import { serviceIn, topicIn, utterance } from './speech.ts';
import { anyOf, textOf, type Word, wordsOf } from './words.ts';

// How the words after each verb of speech become an intent.

function contentOf({ tail, quoted }: Clause): Word[] {
  if (quoted) return wordsOf(quoted);
  const start = tail.findIndex(({ text }) => !['that', ','].includes(text));
  return start < 0 ? [] : tail.slice(start);
}

/** "Talk to the princess" is addressed to nobody who is here. */
function namesStranger(clause: Clause): boolean {
  return (
    !listenerOf(clause) && /^(to|with) (?!(the room|everyone|everybody|all)\b)/.test(textOf(clause.words))
  );
}

const saying =
  (verb: 'say' | 'whisper'): Builder =>
  (clause) => {
    if (namesStranger(clause)) return undefined;
    const target = listenerOf(clause);
    const content = contentOf(clause);
    // Indirect speech is carried out, but is not quoted as if it were the words used.
    const indirect = !clause.quoted && ['that', 'about'].includes(clause.tail[0]?.text ?? '');
    const typed = clause.typedFrom(content[0]);
    const speech =
      clause.quoted ??
      (target && clause.tail === clause.words ? typed?.replace(/\s+(to|at)\s+(the\s+)?\S+$/i, '') : typed);
    if (!speech) return { verb, target };
    const claim = claimIn(content, { ...clause.scene, addressee: target, lastPerson: target });
    if (indirect && claim) return { verb: verb === 'say' ? 'tell' : verb, target, claim };
    return utterance(speech, target, clause.scene, verb);
  };

function plea(clause: Clause, manner: Manner, usual?: Plea): Intent | undefined {
  const { person: target, quoted: speech, scene } = clause;
  const asked = pleaIn(contentOf(clause), target, scene);
  const fitting = asked && PLEAS_BY_MANNER[manner].includes(asked.kind) ? asked : usual;
  return aimed(clause, { verb: manner, target, plea: fitting, speech });
}

const ask: Builder = (clause) => {
  const { scene, quoted: speech, tail, words } = clause;
  const target = listenerOf(clause);
  const content = contentOf(clause);
  if (!target && words.length > 0 && !/^(about|around|for|if|wh|how|every)/.test(textOf(words)))
    return undefined;
  if (['to', 'for', 'not'].includes(tail[0]?.text ?? '')) {
    const host = withRole(scene.view.stage, 'host');
    const request = serviceIn(tail, target ?? host, scene) ?? plea(clause, 'persuade');
    if (request && (request.verb !== 'persuade' || (request.plea && request.plea.kind !== 'confide')))
      return request;
  }
  const topic = topicIn(content, target, scene);
  // An incident has no id to be a topic, so the question is put in words.
  const incident = topic ? undefined : incidentIn(content);
  return { verb: 'ask', target, topic, speech: speech ?? (incident && `What about ${incident.name}?`) };
};

/** "Tell Bob about Homie" passes on the weightiest thing known of Homie. */
function newsOf(clause: Clause, target: Id | undefined): Intent {
  const topic = mentionsIn(clause.tail, clause.scene)[0]?.id;
  const known = tellable(clause.scene.view).filter(
    (claim) => topic !== undefined && mentions(claim).includes(topic),
  );
  return { verb: 'tell', target, claim: known.findLast(isCharge) ?? known.at(-1) };
}

const tell: Builder = (clause) => {
  const { tail, words, quoted } = clause;
  const target = listenerOf(clause);
  if (/^me\b/.test(textOf(words))) return ask({ ...clause, words: words.slice(1), tail: words.slice(1) });
  if (!target && !quoted && clause.mentions.length === 0) return aimed(clause, { verb: 'tell' });
  if (!quoted && ['to', 'not'].includes(tail[0]?.text ?? '')) return plea(clause, 'persuade');
  const said = saying('say')(clause);
  if (said?.claim) return said.verb === 'say' ? { ...said, verb: 'tell' } : said;
  if (tail.length === 0 && !quoted) return { verb: 'tell', target };
  return tail[0]?.text === 'about' ? newsOf(clause, target) : said;
};

const deceive: Builder = (clause) => {
  const { person: target, quoted: speech, scene } = clause;
  const content = contentOf(clause);
  const claim = anyOf('into (?!thinking|believing)\\w+')(content)
    ? undefined
    : claimIn(content, { ...scene, addressee: target });
  const place = claim ? undefined : troubleIn(content, scene);
  if (place && target) return { verb: 'deceive', target, plea: { kind: 'go', place }, speech };
  return claim && target ? { verb: 'deceive', target, claim, speech } : plea(clause, 'deceive');
};

export const TALKING = {
  say: saying('say'),
  shout: saying('say'),
  whisper: saying('whisper'),
  talk: (clause) => (anyOf('about')(clause.words) ? ask(clause) : saying('say')(clause)),
  ask,
  tell,
  deceive,
  accuse(clause) {
    const { person: target, quoted: speech, scene, words } = clause;
    const claim = claimIn(
      words.filter(({ text }) => text !== 'of'),
      scene,
    );
    const spelledOut = claim && isCharge(claim) && claim.who === target && clause.item !== undefined;
    return aimed(clause, { verb: 'accuse', target, claim: spelledOut ? claim : undefined, speech });
  },
  persuade(clause) {
    // To convince somebody of something is to tell them, and not to ask anything of them.
    const told = anyOf('that|there')(clause.tail.slice(0, 1)) ? tell(clause) : undefined;
    return told?.claim || told?.verb === 'deceive' ? told : plea(clause, 'persuade');
  },
  intimidate: (clause) => plea(clause, 'intimidate'),
  con: (clause) =>
    plea({ ...clause, tail: clause.tail.filter(({ text }) => text !== 'out') }, 'deceive', { kind: 'pay' }),
  blackmail: (clause) => plea(clause, 'intimidate', { kind: 'pay' }),
  dissuade: (clause) => plea({ ...clause, tail: [] }, 'persuade', { kind: 'desist' }),
  hush: (clause) => plea(clause, 'persuade', { kind: 'hush' }),
  send: (clause) => plea(clause, 'deceive'),
  peace(clause) {
    const other = clause.mentions.filter(({ sort }) => sort === 'person')[1]?.id;
    return plea(clause, 'persuade', other ? { kind: 'peace', with: other } : undefined);
  },
} satisfies Record<string, Builder>;
