import type { View } from '../../engine/view.ts';
import { clean } from '../../language/clean.ts';
import type { Line } from '../../language/line.ts';
import { proseFor, quoted, type StoryPercept } from '../../language/story-words.ts';
import { listOf } from '../../language/template.ts';
import { attributed } from '../lore.ts';
import { deskOf, type Happening, isWriter } from './desk.ts';
import { TOP_MARK } from './grade.ts';
import { flawText, paraphrase } from './phrases.ts';

export function poem(lines: string[], numbered = false): Line[] {
  return lines.map((line, at) => ({ text: `${numbered ? `${at + 1} ` : ''}${clean(line)}`, tone: 'verse' }));
}

export function tellVerse(percept: StoryPercept, view: View): Line[] {
  const happening = percept.deed.happening as Happening;
  const { saying } = deskOf(view);
  const isPoet = isWriter(deskOf(view), view.stage, view.self.id);
  const byAnother = view.stage.shared && percept.deed.actor !== view.self.id;
  const prose = proseFor(percept, view);
  const spokenOr = (template: string): Line[] => (percept.speech ? quoted(percept) : [prose(template)]);
  switch (happening.what) {
    case 'drawn':
      return [
        prose('{actor} [draw] a slip from the jar of sayings.'),
        { text: attributed(saying), tone: 'verse' },
        ...(isPoet ? [prose('Which is to say, {gloss}.', { gloss: paraphrase(saying) })] : []),
      ];
    case 'invited':
      return [prose('{actor} [fold] {actor.their} hands, and [prepare] for the worst.')];
    case 'wrote':
      return [
        ...(byAnother ? [prose('{actor} [take] the chalk.')] : []),
        ...(happening.borrowed
          ? [prose('It is an old one, and it wants work. Type "2: a new line" to change a line.')]
          : []),
        ...(happening.slate.length > 0 ? poem(happening.slate, true) : [prose('The page is blank again.')]),
      ];
    case 'offered':
      return [
        ...(byAnother ? [prose('{actor} [hand] in the slate.')] : []),
        ...quoted(percept),
        ...(happening.fellBack
          ? [prose('{actor} [see] that it will not answer, and [turn] to an older page.')]
          : []),
        ...poem(happening.lines, isPoet),
      ];
    case 'noted': {
      const faults = happening.flaws.map((flaw): Line => ({ text: flawText(flaw), tone: 'learnt' }));
      const isUnfounded = faults.length === 0 && !happening.on.includes('taste');
      return [
        ...spokenOr(
          isUnfounded
            ? '{actor} [say] so, but [be] hard put to show where. {target} [look] hurt, and [start] again.'
            : '{actor} [hand] it back.',
        ),
        ...faults,
      ];
    }
    case 'marked': {
      const { mark, wanting, toBeat } = happening;
      const advice = wanting.length > 0 ? ` It would gain by ${listOf(wanting.slice(0, 2))}.` : '';
      return [
        {
          ...prose(
            `{actor} [mark] it ${mark} out of ${TOP_MARK}${toBeat ? `, against ${toBeat}` : ''}.${advice}`,
          ),
          tone: 'tally',
        },
      ];
    }
    case 'rivalled':
      return [
        prose('{actor} [have] been writing on a beer mat, and [climb] on a stool.'),
        ...poem(happening.lines),
        {
          ...prose(
            `{target} [give] that ${happening.mark}. The last word counts, so answer it with a new draft, at least as good.`,
          ),
          tone: 'tally',
        },
      ];
    case 'approved':
      return [...quoted(percept), { ...prose('{actor} [approve] it.'), tone: 'learnt' }];
    case 'performed':
      return [
        ...spokenOr('{actor} [climb] on a stool.'),
        ...poem(happening.lines),
        prose(
          happening.success
            ? 'There is a hush, and then the mugs come down on the tables.'
            : 'There is a hush. It goes on.',
        ),
      ];
    case 'heckled':
      return quoted(percept);
  }
}
