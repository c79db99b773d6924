import { cached } from '../../engine/cached.ts';
import type { FaultKind } from '../../minds/model/fault.ts';
import { faultForStatus, type ModelFault } from '../../minds/model/fault.ts';
import type { Completion, ModelRequest } from '../../minds/model/model.ts';

/** A server's own words, which may echo the key. They go no further than this file's callers, which throw `fault`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly detail: string,
    readonly fault: ModelFault = faultForStatus(status, detail),
  ) {
    super(fault.message);
  }
}

/** Something in a request that not every server takes. */
export interface Feature {
  /** How a refusal speaks of it. */
  named: RegExp;
  isUsed(request: ModelRequest, without: Set<string>): boolean;
}

/** The faults that may be about one part of a request, and not about the key, the quota or the address. */
const ABOUT_THE_REQUEST: FaultKind[] = ['rejected', 'no-model', 'wrong-url', 'overloaded'];

/** Learns what each model refuses, one feature at a time. The features that are least missed come first. */
export class Dialects<Name extends string> {
  private readonly known = new Map<string, { refused: Set<Name>; suspected: Set<Name> }>();

  constructor(private readonly features: Record<Name, Feature>) {}

  async ask(
    model: string,
    request: ModelRequest,
    call: (without: Set<Name>) => Promise<Completion>,
  ): Promise<Completion> {
    const { refused, suspected } = cached(this.known, model, () => ({
      refused: new Set<Name>(),
      suspected: new Set<Name>(),
    }));
    const guesses: Name[] = [];
    for (;;) {
      const without = new Set([...refused, ...guesses]);
      try {
        const completion = await call(without);
        // A refusal that names nothing may have been a passing one, so it takes two to give a feature up.
        const blamed = guesses.at(-1);
        if (blamed) (suspected.has(blamed) ? refused : suspected).add(blamed);
        return refused.size > 0 ? { ...completion, without: [...refused] } : completion;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const used = (Object.keys(this.features) as Name[]).filter(
          (name) => !without.has(name) && this.features[name].isUsed(request, without),
        );
        const named = used.find((name) => this.features[name].named.test(error.detail));
        if (named && ABOUT_THE_REQUEST.includes(error.fault.kind)) refused.add(named);
        else if (used[0] && error.fault.kind === 'rejected') guesses.push(used[0]);
        else throw error.fault;
      }
    }
  }
}
