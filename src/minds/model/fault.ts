const DOCTOR = '"tipsy-gnome doctor" tests it.';

const FAULTS = {
  'bad-key': [
    'refused the API key',
    'Give a working one with "tipsy-gnome config set key", or in the environment.',
  ],
  'not-enabled': [
    'says that its API is not enabled for this key',
    'Enable it for the project, or make a new key.',
  ],
  'no-model': ['does not have that model', 'Name another with "tipsy-gnome config set model NAME".'],
  'minute-quota': [
    "has had this minute's quota of requests",
    'It comes back within a minute; a lower calls-a-minute setting avoids this.',
  ],
  'daily-quota': ["has had today's quota of requests", 'It resets tomorrow; a paid key has a higher one.'],
  'no-credit': ['says that the credit for this key is spent', 'Add some, or name a free model.'],
  'no-free-tier': [
    'has no free tier for that model',
    'Name another with "tipsy-gnome config set model NAME", or use a paid key.',
  ],
  region: ['does not serve your part of the world', 'Use another provider, or a local model.'],
  'wrong-url': [
    'has nothing at that address',
    'The base-url setting should end in /v1, with no /chat/completions after it.',
  ],
  'too-long': [
    'has too small a context for the prompt',
    'Give it a larger one, or "tipsy-gnome config set prompt small".',
  ],
  'bad-call': [
    'wrote a call to a tool that could not be read',
    'If it goes on, grant fewer tools or try a larger model.',
  ],
  overloaded: ['is overloaded or down', 'That usually passes, and it is tried again each round.'],
  blocked: ['blocked a reply as unsafe or recited', 'Other talk should get through.'],
  empty: ['sent an empty reply', 'If it goes on, try another model.'],
  cut: ['broke off in the middle of a reply', 'If it goes on, check the connection or try another model.'],
  garbled: ['sent a reply that could not be used', 'If it goes on, try a larger model.'],
  stalled: ['did not answer in time', 'If it goes on, try a faster model or a longer deadline setting.'],
  unreachable: ['could not be reached', `Check the connection and the base-url setting: ${DOCTOR}`],
  rejected: ['rejected the request', `Check the model and base-url settings: ${DOCTOR}`],
  paced: [
    'is being rested, to stay under its rate limit',
    'Slow down a little, or raise the calls-a-minute setting.',
  ],
  capped: ['has had all of its calls for tonight', 'The calls-a-night setting raises the cap.'],
} as const;

export type FaultKind = keyof typeof FAULTS;

/** A model's failure, in our own words. A server's error text can echo the key, so none of it is kept. */
export class ModelFault extends Error {
  constructor(readonly kind: FaultKind) {
    super(kind);
  }

  explain(provider: string, keyNote?: string): string {
    const [cause, usual] = FAULTS[this.kind];
    const cure = (this.kind === 'bad-key' && keyNote) || usual;
    return `${provider === 'gemini' ? 'Gemini' : 'The model server'} ${cause}. ${cure}`;
  }
}

export function faultForStatus(status: number, detail: string): ModelFault {
  if (/location is not supported|unsupported_country|not available in your (region|country)/i.test(detail))
    return new ModelFault('region');
  if (status === 429 && /limit: 0\b/.test(detail)) return new ModelFault('no-free-tier');
  // A daily quota may still say "retry in 54s", so its id is what tells the two apart.
  if (status === 429 && /Per.?Day/i.test(detail)) return new ModelFault('daily-quota');
  if (status === 402 || (status === 429 && /insufficient.(quota|balance)|credit/i.test(detail)))
    return new ModelFault('no-credit');
  if (status === 429) return new ModelFault('minute-quota');
  if (status === 404) return new ModelFault('no-model');
  if (/SERVICE_DISABLED|has not been used|is disabled/.test(detail)) return new ModelFault('not-enabled');
  if (status === 401 || status === 403 || /API[_ ]KEY/i.test(detail)) return new ModelFault('bad-key');
  if (/context.(length|size|window)|too many tokens|prompt is too long/i.test(detail))
    return new ModelFault('too-long');
  return new ModelFault(status >= 500 ? 'overloaded' : 'rejected');
}
