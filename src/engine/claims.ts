import * as z from 'zod';
import { type Id, idSchema } from './id.ts';

export const secretSchema = z.strictObject({
  /** A noun that can follow "her", by which the secret is typed and listed. */
  name: z.string().min(1).max(40),
  sort: z.enum(['twist', 'need', 'shame', 'fear', 'price']),
  /** What follows the owner's name, as a template: "[owe] more than {who.their} life is worth". */
  text: z.string().min(1).max(300),
  /** Whoever learns the secret also learns which of two items is the real one, and where it is. */
  swap: z.strictObject({ fake: idSchema, real: idSchema, place: idSchema }).optional(),
  /** Whoever learns the secret also learns that its owner wants this item. */
  covets: idSchema.optional(),
});
export type Secret = z.infer<typeof secretSchema>;

export const claimSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['has', 'took', 'tried', 'wants']), who: idSchema, item: idSchema }),
  // `place` is a place or a container.
  z.strictObject({ kind: z.literal('at'), thing: idSchema, place: idSchema }),
  z.strictObject({ kind: z.literal('missing'), item: idSchema }),
  z.strictObject({ kind: z.literal('secret'), who: idSchema, secret: secretSchema }),
  // Of a declared action. With `tried`, it did not come off.
  z.strictObject({
    kind: z.literal('did'),
    who: idSchema,
    action: idSchema,
    target: idSchema.optional(),
    tried: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal('fact'), fact: idSchema }),
  // `who` broke their word to `other`, or was with them all along.
  z.strictObject({ kind: z.enum(['broke', 'alibi']), who: idSchema, other: idSchema }),
]);
export type Claim = z.infer<typeof claimSchema>;

export type DeedClaim = Extract<Claim, { kind: 'did' }>;

export type ItemCharge = Extract<Claim, { who: Id; item: Id }>;

/** A claim about what somebody did or has: the kind that can get them into trouble. */
export type Charge = ItemCharge | DeedClaim;
export type SecretClaim = Extract<Claim, { kind: 'secret' }>;

export function isCharge(claim: Claim): claim is Charge {
  const { kind } = claim;
  return kind === 'has' || kind === 'took' || kind === 'tried' || kind === 'wants' || kind === 'did';
}

/** The item that a claim is about, or the person whom it locates. */
export function thingIn(claim: Claim): Id | undefined {
  return claim.kind === 'at' ? claim.thing : 'item' in claim ? claim.item : undefined;
}

/** The ids that a claim is about. */
export function mentions(claim: Claim): Id[] {
  if (claim.kind === 'at') return [claim.thing, claim.place];
  if (claim.kind === 'missing') return [claim.item];
  if (claim.kind === 'secret') return [claim.who];
  if (claim.kind === 'fact') return [];
  if ('other' in claim) return [claim.who, claim.other];
  if (claim.kind === 'did') return claim.target ? [claim.who, claim.target] : [claim.who];
  return [claim.who, claim.item];
}

export function claimKey(claim: Claim): string {
  if (claim.kind === 'secret') return `secret ${claim.who} ${claim.secret.name}`;
  if (claim.kind === 'fact') return `fact ${claim.fact}`;
  if (claim.kind === 'did')
    return `${claim.tried ? 'tried to' : 'did'} ${claim.action} ${mentions(claim).join(' ')}`;
  return `${claim.kind} ${mentions(claim).join(' ')}`;
}

export function sameClaim(one: Claim, other: Claim): boolean {
  if (one === other) return true;
  if (one.kind !== other.kind) return false;
  if (one.kind === 'secret' && other.kind === 'secret')
    return one.who === other.who && one.secret.name === other.secret.name;
  if (one.kind === 'did' || one.kind === 'fact' || 'other' in one) return claimKey(one) === claimKey(other);
  if (isCharge(one) && isCharge(other)) return one.who === other.who && one.item === thingIn(other);
  return locates(one) === locates(other) && keeperIn(one) === keeperIn(other);
}

/** The thing that a claim locates. A thing is in one place, so such claims replace each other. */
export function locates(claim: Claim): Id | undefined {
  if (claim.kind === 'at') return claim.thing;
  return claim.kind === 'has' || claim.kind === 'missing' ? claim.item : undefined;
}

/** The person, place or container with which a claim puts the thing that it locates. */
export function keeperIn(claim: Claim): Id | undefined {
  if (claim.kind === 'has') return claim.who;
  return claim.kind === 'at' ? claim.place : undefined;
}
