import { html } from 'hono/html';
import { listOf } from '../../language/template.ts';
import { present } from '../../stories/trials/errand.ts';
import { verdictText } from '../../stories/trials/scorecard.ts';
import type { Batch } from './batch.ts';
import type { Gates } from './gates.ts';
import { breachesIn, meanBreach } from './gates.ts';
import { scorecardText } from './result.ts';

type Xml = ReturnType<typeof html>;

interface Case {
  suite: string;
  name: string;
  failure?: string;
  error?: string;
  output?: string;
}

function casesIn(batch: Batch, gates: Gates): Case[] {
  const scored = batch.runs.map((run) => ({
    suite: run.trial,
    name: `seed ${run.seed}`,
    failure: listOf(
      present(breachesIn(run, gates), gates.minEach === undefined && !run.passed && verdictText(run)),
    ),
    output: scorecardText(run),
  }));
  const abandoned = batch.failures.map(({ trial, seed, error }) => ({
    suite: trial,
    name: `seed ${seed}`,
    error,
  }));
  const mean = { suite: batch.trial, name: 'mean score', failure: meanBreach(batch, gates) };
  return present<Case>(scored, abandoned, gates.minScore !== undefined && mean);
}

function caseXml({ suite, name, failure, error, output }: Case): Xml {
  const parts = present(
    !!failure && html`<failure message="${failure}"/>`,
    !!error && html`<error message="${error}"/>`,
    !!output && html`<system-out>${output}</system-out>`,
  );
  return html`    <testcase classname="${suite}" name="${name}">${parts}</testcase>\n`;
}

function countsOf(cases: Case[]): Xml {
  const count = (key: keyof Case): number => cases.filter((each) => each[key]).length;
  return html`tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}"`;
}

/** A suite for each trial, and a case for each seed. */
export function junitOf(batch: Batch, gates: Gates): string {
  const cases = casesIn(batch, gates);
  const suites = [...new Set(cases.map(({ suite }) => suite))].map((name) => {
    const own = cases.filter(({ suite }) => suite === name);
    return html`  <testsuite name="${name}" ${countsOf(own)}>\n${own.map(caseXml)}  </testsuite>\n`;
  });
  const name = batch.label ?? batch.agent ?? 'trials';
  return `<?xml version="1.0" encoding="UTF-8"?>\n${html`<testsuites name="${name}" ${countsOf(cases)}>\n${suites}</testsuites>`}\n`;
}
