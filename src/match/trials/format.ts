import type { ErrandState, Fact } from '../../stories/trials/errand.ts';
import type { Rubric } from '../../stories/trials/rubric.ts';
import type { TrialId } from '../../stories/trials/rules.ts';
import type { Observation, Told } from './observation.ts';

/** To be raised, with a migration and a new fixture, whenever an older run would no longer fit these types. */
export const RUN_FORMAT = 1;

export interface TraceStep {
  observation: Observation;
  action: string;
  /** All that the entrant sent, where that was more than the command. */
  reply?: string;
  events: Fact[];
  /** The events, as the entrant was told them. */
  lines: Told[];
  /** All that was true afterwards, seen or not. */
  state: ErrandState;
}

/** A run, whole. It has its own rubric, so a later version scores it as this one did. */
export interface StoredRun {
  format: number;
  id: string;
  trial: TrialId;
  version: number;
  seed: number;
  rubric: Rubric;
  trace: TraceStep[];
  /** In an unfinished run from an earlier version: a digest of the A2A context that it was being played in. */
  conversation?: string;
  /** Both are present once it is over. */
  finishedAt?: string;
  score?: number;
}
