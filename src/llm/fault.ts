import { capitalise } from '../language/template.ts';

const FAULTS = {
  'bad-key': ['refused the API key', 'Check GOOGLE_API_KEY.'],
  'not-enabled': [
    'says that its API is not enabled for this key',
    'Enable it for the project, or make a new key.',
  ],
  'no-model': ['does not have that model', 'Name another in TIPSY_GNOME_MODEL.'],
  'minute-quota': ["has had this minute's quota of requests", 'It comes back within a minute.'],
  'daily-quota': ["has had today's quota of requests", 'It resets tomorrow; a paid key has a higher one.'],
  overloaded: ['is overloaded or down', 'It is tried again each round.'],
  blocked: ['blocked a reply as unsafe or recited', 'Other talk should get through.'],
  empty: ['sent an empty reply', 'If it goes on, try another model.'],
  cut: ['broke off in the middle of a reply', 'If it goes on, check the connection or try another model.'],
  garbled: ['sent a reply that could not be used', 'If it goes on, try a larger model.'],
  stalled: ['did not answer in time', 'If it goes on, try a faster model.'],
  unreachable: ['could not be reached', 'Check the connection and TIPSY_GNOME_BASE_URL.'],
  rejected: ['rejected the request', 'Check TIPSY_GNOME_MODEL and TIPSY_GNOME_BASE_URL.'],
} as const;

export type FaultKind = keyof typeof FAULTS;

/** A model's failure, in our own words. A server's error text can echo the key, so none of it is kept. */
export class ModelFault extends Error {
  constructor(readonly kind: FaultKind) {
    super(kind);
  }

  explain(provider: string): string {
    const [cause, cure] = FAULTS[this.kind];
    return `${capitalise(provider)} ${cause}. ${cure}`;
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
