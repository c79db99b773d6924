/** The option that scores highest, the earliest on a tie. */
export function best<T>(options: Iterable<T>, score: (option: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const option of options) {
    const points = score(option);
    if (points > highest) [winner, highest] = [option, points];
  }
  return winner;
}
