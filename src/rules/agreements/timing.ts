import type { Term } from '../../engine/agreements.ts';

const SERVICES: Term['kind'][] = ['distract', 'ignore', 'go', 'open', 'act'];
const GOODS: Term['kind'][] = ['pay', 'give', 'tell'];

/** A service is done on call, and paid for after. Goods go in return. The rest stand all night. */
export function timingOf({ kind }: Term): 'on call' | 'in return' | 'all night' {
  return SERVICES.includes(kind) ? 'on call' : GOODS.includes(kind) ? 'in return' : 'all night';
}
