import type { Action } from '../../engine/action.ts';
import { NOTHING_NEW } from '../../engine/deed-rule.ts';
import type { Id } from '../../engine/id.ts';
import { LONGEST_STUNT } from '../../engine/intent.ts';
import { only, ROOM } from '../../engine/perception.ts';
import { faceIn } from '../../engine/view.ts';
import { is } from '../../engine/world.ts';
import { clean } from '../../language/clean.ts';
import { literal } from '../../language/naming.ts';
import { withoutPreamble } from '../../language/reading/preamble.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { fill } from '../../language/template.ts';
import { shuns } from '../planning/recall.ts';
import { classifier } from '../reading/trained.ts';
import { drawRetort } from '../talk/conversation.ts';

declare module '../../engine/events.ts' {
  interface Deeds {
    gestured: { target?: Id; words: string };
  }
}

const OWN: Record<string, string> = {
  my: '{actor.their}',
  myself: '{actor.themself}',
  me: '{actor.them}',
  i: '{actor.they}',
};

/** "I lean on my elbow" and "*leans on his elbow*", as they follow the doer's name. Undefined if they open with no verb. */
function predicateIn(line: string): string | undefined {
  const [verb] = withoutPreamble(wordsOf(line));
  const base =
    [
      verb?.text.replace(/ies$/, 'y'),
      verb?.text.replace(/(?<=s|sh|ch|x|o)es$/, ''),
      verb?.text.replace(/(?<!s)s$/, ''),
    ].find((form) => form !== verb?.text) ?? verb?.text;
  if (
    !verb ||
    !classifier().isVerb(verb) ||
    /(ing|ed)$/.test(verb.text) ||
    /\b(and|then)\b|,/.test(line.slice(verb.at))
  )
    return undefined;
  const rest = literal(
    line
      .slice(verb.at)
      .replace(/^\S+/, '')
      .replace(/[*.!\s]+$/, ''),
  );
  const isThirdPerson = base !== verb.text;
  const own = rest.replace(/\b(myself|my|me|i)\b/gi, (word) => OWN[word.toLowerCase()] ?? word);
  return isThirdPerson && /\b(his|her|their|\w+self)\b/.test(rest) ? undefined : `[${base}] ${own}`.trim();
}

/** Something that the room sees, and that changes nothing. */
export const gesture: Action<'gestured'> = {
  cost: 'free',
  quiet: true,
  offers: () => [],
  complete: (view, intent) => ({ ...intent, target: faceIn(view, intent.target)?.id }),
  *resolve({ world, actor, intent: { target, stunt = '' }, show }) {
    const event = show(
      { kind: 'gestured', actor: actor.id, target, words: stunt },
      is(actor, 'hidden', world.round) ? only(actor.id) : ROOM,
    );
    if (target && event.witnesses.includes(target)) yield* drawRetort(world, event, target);
    return true;
  },
  omen: () => 0,
  deeds: {
    gestured: {
      traits: ['passing', 'public'],
      shows: NOTHING_NEW,
      words: {
        tellings: { gestured: ['{sentence}'] },
        slots({ actor, words }, perspective) {
          const predicate = predicateIn(clean(words));
          const asTyped = `${fill('{actor}', { actor }, perspective)}: *${clean(words).replaceAll('*', '')}*`;
          return { sentence: predicate ? fill(`{actor} ${predicate}.`, { actor }, perspective) : asTyped };
        },
        salience: 'essential',
        retort: ({ actor }, view) => ({ situations: [shuns(view, actor) && 'cold', 'gestured'] }),
      },
    },
  },
  words: {
    group: 'Look',
    label: ({ target }) => (target ? '[gesture] to {target.object}' : '[make] a gesture'),
    command: 'gesture',
    senses: {
      gesture: {
        read: ({ person, line }) => ({
          verb: 'gesture',
          target: person,
          stunt: line.slice(0, LONGEST_STUNT),
        }),
      },
    },
  },
};
