import { McpError } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';

const CAPABILITY_DENIED = -32002;

const FEATURE_SETS = {
  'tavern.play': { description: 'Look, move, talk and act.', uses: ['tools'] },
  'tavern.listen': {
    description: 'Hear what happens in your room, as it happens.',
    uses: ['channels.register', 'channels.incoming'],
  },
  'tavern.speak': { description: 'Speak in your room.', uses: ['channels.register', 'channels.publish'] },
};
export type Feature = keyof typeof FEATURE_SETS;

export const MANIFEST = {
  version: '0.5',
  channels: { register: true, publish: true, incoming: true },
  featureSets: FEATURE_SETS,
};

const paths = z.array(z.string()).max(200).optional();
export const policySchema = z
  .object({ effectiveCapabilities: paths, deniedCapabilities: paths, enabled: paths, disabled: paths })
  .refine(
    ({ effectiveCapabilities = [], deniedCapabilities = [] }) =>
      !effectiveCapabilities.some((path) => deniedCapabilities.includes(path)),
    {
      path: ['deniedCapabilities'],
      message: 'a capability is both granted and denied',
    },
  );
type Policy = z.infer<typeof policySchema>;

/** A `*` stands for exactly one segment, and a parent does not take in its leaves. */
function isNamedIn(patterns: string[], path: string): boolean {
  const segments = path.split('.');
  return patterns
    .map((pattern) => pattern.split('.'))
    .some(
      (parts) =>
        parts.length === segments.length &&
        parts.every((part, index) => part === '*' || part === segments[index]),
    );
}

/** What an MCPL host has allowed this connection. Whatever it has not named is denied. */
export class Grant {
  private policy: Policy = {};

  replace(policy: Policy): void {
    this.policy = policy;
  }

  /** All that a notification may do. */
  narrow(disabled: string[] = []): void {
    this.policy = { ...this.policy, disabled: [...new Set([...(this.policy.disabled ?? []), ...disabled])] };
  }

  has(capability: string): boolean {
    return isNamedIn(this.policy.effectiveCapabilities ?? [], capability);
  }

  allows(feature: Feature): boolean {
    return this.missingFor(feature).length === 0 && this.isSelected(feature);
  }

  require(capability: string): void {
    if (!this.has(capability)) throw new McpError(CAPABILITY_DENIED, 'Capability denied', { capability });
  }

  requireFeature(featureSet: Feature): void {
    for (const capability of FEATURE_SETS[featureSet].uses.toReversed()) this.require(capability);
    if (!this.isSelected(featureSet))
      throw new McpError(
        -32001,
        `Feature set not enabled. Add "${featureSet}" to the host's enabledFeatureSets for this server.`,
        { featureSet },
      );
  }

  /** What the tavern will go without, under this grant. */
  get receipt(): Record<string, unknown> {
    const unavailableFeatures = (Object.keys(FEATURE_SETS) as Feature[])
      .filter((feature) => !this.allows(feature))
      .map((featureSet) => ({
        featureSet,
        missingCapabilities: this.missingFor(featureSet),
        effect: 'disabled',
        reason: this.isSelected(featureSet) ? undefined : 'not_selected',
      }));
    return {
      accepted: true,
      mode: unavailableFeatures.length > 0 ? 'degraded' : undefined,
      unavailableFeatures,
      notes: [],
    };
  }

  private missingFor(feature: Feature): string[] {
    return FEATURE_SETS[feature].uses.filter((capability) => !this.has(capability));
  }

  private isSelected(feature: Feature): boolean {
    const { enabled, disabled = [] } = this.policy;
    return (!enabled || isNamedIn(enabled, feature)) && !isNamedIn(disabled, feature);
  }
}
