type Part = string | number;

function stirred(start: number, text: string): number {
  let hash = start;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/**
 * A number in [0, 1) that depends on its arguments alone. There is no stream of random numbers, so
 * one more roll shifts no other, and neither a forecast nor a reloaded save can change a die.
 */
export function chance(seed: number, ...parts: Part[]): number {
  let hash = stirred(0x811c9dc5, `${seed}|`);
  for (const [index, part] of parts.entries())
    hash = stirred(index > 0 ? stirred(hash, '|') : hash, `${part}`);
  // FNV-1a alone leaves near-identical texts correlated; these steps avalanche it.
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export function d20(seed: number, ...parts: Part[]): number {
  return 1 + Math.floor(chance(seed, ...parts) * 20);
}

export function pick<T>(options: readonly T[], seed: number, ...parts: Part[]): T | undefined {
  return options[Math.floor(chance(seed, ...parts) * options.length)];
}
