import { isCharge } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import type { Intent, Plea } from '../../engine/intent.ts';
import { serverOf } from '../../engine/stage.ts';
import { aimed, type Builder, type Clause, listenerOf } from '../../language/reading/clause.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import { anyOf, textOf, type Word, wordsOf } from '../../language/reading/words.ts';
import { troubleIn } from './alarms.ts';
import { tellable } from './conversation.ts';
import { incidentIn } from './incidents.ts';
import { type Manner, PLEAS_BY_MANNER } from './pleas.ts';
import { claimIn } from './read-claim.ts';
import { pleaIn } from './read-plea.ts';
import { subjectsOf } from './subjects.ts';
import { serviceIn, topicIn, utterance } from './utterance.ts';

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

export const saying =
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

export function readPlea(clause: Clause, manner: Manner, usual?: Plea): Intent | undefined {
  const { person: target, quoted: speech, scene } = clause;
  const asked = pleaIn(contentOf(clause), target, scene);
  const fitting = asked && PLEAS_BY_MANNER[manner].includes(asked.kind) ? asked : usual;
  return aimed(clause, { verb: manner, target, plea: fitting, speech });
}

export const readAsk: Builder = (clause) => {
  const { scene, quoted: speech, tail, words } = clause;
  const target = listenerOf(clause);
  const content = contentOf(clause);
  if (!target && words.length > 0 && !/^(about|around|for|if|wh|how|every)/.test(textOf(words)))
    return undefined;
  if (['to', 'for', 'not'].includes(tail[0]?.text ?? '')) {
    const server = serverOf(scene.view.stage);
    const request = serviceIn(tail, target ?? server, scene) ?? readPlea(clause, 'persuade');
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
    (claim) => topic !== undefined && subjectsOf(clause.scene.view.stage, claim).includes(topic),
  );
  return { verb: 'tell', target, claim: known.findLast(isCharge) ?? known.at(-1) };
}

export const readTell: Builder = (clause) => {
  const { tail, words, quoted } = clause;
  const target = listenerOf(clause);
  if (/^me\b/.test(textOf(words))) return readAsk({ ...clause, words: words.slice(1), tail: words.slice(1) });
  if (!target && !quoted && clause.mentions.length === 0) return aimed(clause, { verb: 'tell' });
  if (!quoted && ['to', 'not'].includes(tail[0]?.text ?? '')) return readPlea(clause, 'persuade');
  const said = saying('say')(clause);
  if (said?.claim) return said.verb === 'say' ? { ...said, verb: 'tell' } : said;
  if (tail.length === 0 && !quoted) return { verb: 'tell', target };
  return tail[0]?.text === 'about' ? newsOf(clause, target) : said;
};

export const readDeceive: Builder = (clause) => {
  const { person: target, quoted: speech, scene } = clause;
  const content = contentOf(clause);
  const claim = anyOf('into (?!thinking|believing)\\w+')(content)
    ? undefined
    : claimIn(content, { ...scene, addressee: target });
  const place = claim ? undefined : troubleIn(content, scene);
  if (place && target) return { verb: 'deceive', target, plea: { kind: 'go', place }, speech };
  return claim && target ? { verb: 'deceive', target, claim, speech } : readPlea(clause, 'deceive');
};
