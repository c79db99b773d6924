import type { Action } from '../../engine/action.ts';
import { refuseUnlessInSight } from '../../engine/action.ts';
import { skillCheck } from '../../engine/checks.ts';
import { apply, THE_ROOM } from '../../engine/effects.ts';
import type { DeedOf } from '../../engine/events.ts';
import type { Id } from '../../engine/id.ts';
import { LONGEST_STUNT } from '../../engine/intent.ts';
import { ROOM } from '../../engine/perception.ts';
import type { Ruling } from '../../engine/ruling.ts';
import { rulingSchema } from '../../engine/ruling.ts';
import { DC } from '../../engine/skills.ts';
import { isPlayer } from '../../engine/stage.ts';
import { faceIn } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import type { Builder } from '../../language/reading/clause.ts';
import type { Perspective, Slots } from '../../language/template.ts';
import { asSeenBy, coinsText, fill, fillPhrase } from '../../language/template.ts';
import { speechFirst } from '../../language/wording.ts';
import { tampering } from '../crime/offence.ts';
import { DIVERTING_GAINS } from '../stealth/notice.ts';
import { drawRetort } from '../talk/conversation.ts';
import { rolesFor } from './needs.ts';
import { GAIN_RULES, setbackOf } from './outcomes.ts';
import { canMake, makeProp, propName } from './props.ts';
import { noteTrick, wearOf } from './wear.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    improvised: { target?: Id; words: string; ruling: Ruling; success: boolean };
  }
}

const WEAR = 4;

function slotsOf(target: Id | undefined, { about, coins = 1, prop }: Ruling): Slots {
  return { target, about, coins: coinsText(coins), prop: propName(prop) };
}

function aimOf(target: Id | undefined, ruling: Ruling, perspective: Perspective): string {
  return fillPhrase(GAIN_RULES[ruling.gain].aim, slotsOf(target, ruling), perspective);
}

function sentenceOf(deed: DeedOf<'improvised'>, perspective: Perspective): string {
  const { actor, target, words, ruling, success } = deed;
  const own = perspective.you === actor && clean((success ? ruling.success : ruling.failure) ?? '');
  const outcome = `{actor} [try] to {aim}, and ${success ? 'it works' : 'it does not come off'}.`;
  const slots = { actor, words: clean(words).replaceAll('*', ''), aim: aimOf(target, ruling, perspective) };
  return (
    own || fill(perspective.you === actor ? outcome : `{actor}: *{words}* ${outcome}`, slots, perspective)
  );
}

/** With no referee, whatever no rule lists is at least something to look at. */
const readAttempt: Builder = ({ person, line, scene: { view } }) => {
  const target = faceIn(view, person)?.id;
  const stunt = line.slice(0, LONGEST_STUNT);
  if (view.others.length === 0) return { verb: 'gesture', stunt };
  return {
    verb: 'improvise',
    target,
    stunt,
    ruling: {
      skill: 'Performance',
      difficulty: 'medium',
      gain: target ? 'distract' : 'crowd',
      setback: 'alert',
    },
  };
};

/** An attempt that no rule lists, on a referee's terms. */
export const improvise: Action<'improvised'> = {
  cost: 'round',
  precedence: (_, { ruling }) => Number(DIVERTING_GAINS.includes(ruling?.gain ?? '')),
  offers: () => [],
  refuse(view, { target, ruling: terms }) {
    const { data: ruling } = rulingSchema.safeParse(terms);
    if (!ruling || view.self.offers) return { why: 'withheld' };
    const { person, about } = GAIN_RULES[ruling.gain];
    if (about && !about(view, ruling.about ?? '')) return { why: 'no-way' };
    if (ruling.gain === 'make' && !canMake(view, ruling.prop)) return { why: 'no-way' };
    if (ruling.gain === 'coins' && isPlayer(view.stage, target ?? '')) return { why: 'not-that-way' };
    return person || target ? refuseUnlessInSight(view, target) : undefined;
  },
  approaches: (_, { target, ruling }) => (ruling?.gain === 'break' ? ruling.about : target),
  check(view, { ruling }) {
    if (!ruling) return undefined;
    const { skill, difficulty, gain } = ruling;
    return skillCheck(view, { verb: 'improvise', difficulty }, [skill], DC[GAIN_RULES[gain].least], {
      modifiers: wearOf(view, `a try to ${gain}`, WEAR),
    });
  },
  // Its wear stands in for the wait.
  retryAfter: () => 0,
  *resolve({ world, actor, intent: { target, stunt: words = '', ruling: terms }, success, show }) {
    const ruling = terms as Ruling;
    const event = show({ kind: 'improvised', actor: actor.id, target, words, ruling, success }, ROOM);
    const effects = success
      ? GAIN_RULES[ruling.gain].effects(ruling)
      : setbackOf(ruling).effects(target ? 'target' : THE_ROOM, ruling);
    if (success && ruling.gain === 'make') makeProp(world, actor, ruling.prop);
    if (target) yield* drawRetort(world, event, target);
    apply(effects, world, { ...rolesFor(actor.id, target), witnesses: event.witnesses });
    return success;
  },
  omen: () => 30,
  deeds: {
    improvised: {
      traits: ['memorable', 'public'],
      shows: ({ actor, ruling: { gain, about } }, witness, world) =>
        GAIN_RULES[gain].isMischief ? tampering(world, actor, about, witness) : [],
      affects: ({ actor, ruling }, witness, { round }) =>
        noteTrick(witness, `a try to ${ruling.gain}`, actor, round),
      words: {
        tellings: { improvised: ['{sentence}'] },
        variety: () => [],
        slots: (deed, perspective) => ({ sentence: sentenceOf(deed, perspective) }),
        salience: 'essential',
        lines: speechFirst,
        roll: ({ target, ruling }, view) => aimOf(target, ruling, asSeenBy(view)),
        retort: ({ ruling, success }) => ({
          situations: [ruling.gain === 'distract' && (success ? 'diverted' : 'undiverted'), 'gestured'],
        }),
      },
    },
  },
  words: {
    group: 'Try',
    label: '[try] to {aim}',
    slots: ({ target, ruling }, perspective) => ({
      aim: ruling ? aimOf(target, ruling, perspective) : 'improvise',
    }),
    hint: ({ target, ruling }, view) =>
      ruling && fillPhrase(setbackOf(ruling).risk, slotsOf(target, ruling), view),
    command: 'improvise',
    senses: { attempt: { read: readAttempt }, impossible: { read: () => ({ puzzle: 'impossible' }) } },
  },
};
