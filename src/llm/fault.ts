const FAULTS = {
  'bad-key': ['refused the API key', 'Check it with "tipsy-gnome doctor".'],
  'not-enabled': [
    'says that its API is not enabled for this key',
    'Enable it for the project, or make a new key.',
  ],
  'no-model': ['does not have that model', 'Name another with "tipsy-gnome config set model NAME".'],
  'minute-quota': ["has had this minute's quota of requests", 'It will be tried again in a minute.'],
  'daily-quota': [
    "has had today's quota of requests",
    'It resets tomorrow; a paid key or a local model has no such limit.',
  ],
  overloaded: ['is overloaded or down', 'It will be tried again shortly.'],
  blocked: ['blocked a reply as unsafe or recited', 'Other talk should get through.'],
  empty: ['sent an empty reply', 'If it goes on, try another model.'],
  cut: ['broke off in the middle of a reply', 'If it goes on, check the connection or try another model.'],
  garbled: ['sent a reply that could not be used', 'If it goes on, try a larger model.'],
  stalled: ['did not answer in time', 'Allow longer with "tipsy-gnome config set deadline SECONDS".'],
  unreachable: [
    'could not be reached',
    'Check that it is running, and its address, with "tipsy-gnome doctor".',
  ],
  rejected: ['rejected the request', 'Check the model and its address with "tipsy-gnome doctor".'],
} as const;

export type FaultKind = keyof typeof FAULTS;

/** A model's failure, in our own words. A server's error text can echo the key, so none of it is kept. */
export class ModelFault extends Error {
  constructor(readonly kind: FaultKind) {
    super(kind);
  }

  explain(provider: string): string {
    const [cause, cure] = FAULTS[this.kind];
    return `${provider === 'gemini' ? 'Gemini' : 'The model server'} ${cause}. ${cure}`;
  }
}

export function faultForStatus(status: number, detail: string): ModelFault {
  // A daily quota may still say "retry in 54s", so its id is what tells the two apart.
  if (status === 429)
    return new ModelFault(/PerDay|per day|insufficient_quota/i.test(detail) ? 'daily-quota' : 'minute-quota');
  if (status === 404) return new ModelFault('no-model');
  if (/SERVICE_DISABLED|has not been used|is disabled/.test(detail)) return new ModelFault('not-enabled');
  if (status === 401 || status === 403 || /API[_ ]KEY/i.test(detail)) return new ModelFault('bad-key');
  return new ModelFault(status >= 500 ? 'overloaded' : 'rejected');
}
