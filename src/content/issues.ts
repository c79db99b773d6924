import type * as z from 'zod';
import { suggestion } from '../language/suggest.ts';
import type { Mistake } from './content-error.ts';
import type { Outline } from './outline.ts';

type Issue = z.core.$ZodIssue;

const FORMS: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [one, two]',
  tuple: 'a list of two, such as [one, two]',
};
const UNITS: Record<string, string> = { string: ' characters', array: ' entries' };

function advice(issue: Issue, outline: Outline): string {
  const { input } = issue;
  switch (issue.code) {
    case 'invalid_type': {
      const fields = outline.at(issue.path).required.map((field) => `${field}: …`);
      const form = FORMS[issue.expected] ?? `fields, such as { ${fields.join(', ') || 'name: value'} }`;
      return input === undefined ? `it is missing. Add it, as ${form}.` : `that will not do. Write ${form}.`;
    }
    case 'invalid_value':
    case 'invalid_union': {
      const typed =
        issue.code === 'invalid_union' && issue.discriminator ? Object(input)[issue.discriminator] : input;
      const { choices } = outline.at(issue.path);
      if (typed === undefined) return `it is missing. Add it, as ${choices.join(' or ')}.`;
      return `${JSON.stringify(typed).slice(0, 60)} will not do. ${suggestion(String(typed), choices)}`;
    }
    case 'too_big':
      return `that is too much. Use at most ${issue.maximum}${UNITS[issue.origin] ?? ''}.`;
    case 'too_small':
      if (issue.minimum === 1 && UNITS[issue.origin]) return 'it is empty. Fill it in.';
      return `that is too little. Use at least ${issue.minimum}${UNITS[issue.origin] ?? ''}.`;
    case 'invalid_key':
      return `${issue.issues[0]?.message}.`;
    default:
      return `${issue.message}.`;
  }
}

/** What a schema objects to, in words that say how to mend it. */
export function mistakesFrom(issues: Issue[], outline: Outline, most: number): Mistake[] {
  return issues.slice(0, most).flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.slice(0, most).map((key) => ({
          path: [...issue.path, key],
          message:
            Object(issue.input)[key] === null
              ? 'a comma has cut the text before this short. Put the whole of it in quotes.'
              : `there is no such field. ${suggestion(key, outline.at(issue.path).fields)}`,
        }))
      : { path: issue.path, message: advice(issue, outline) },
  );
}
