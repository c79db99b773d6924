/** The command line itself is wrong. Exits with 2, where any other error exits with 1. */
export class UsageError extends Error {}

export function oneOf<Choice extends string>(
  what: string,
  typed: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === typed.toLowerCase());
  if (choice === undefined)
    throw new UsageError(`There is no ${what} called "${typed}". Choose from: ${choices.join(', ')}.`);
  return choice;
}
