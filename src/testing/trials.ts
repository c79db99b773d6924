import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../cli/context.ts';
import { TRIAL_BOTS } from '../match/trials/bots/index.ts';
import type { StoredRun } from '../match/trials/format.ts';
import { Run } from '../match/trials/run.ts';
import type { TrialId } from '../stories/trials/rules.ts';

/** A careful run with one slip in it, so that its score is no round number. */
export function runWithSlip(trial: TrialId, seed: number): Promise<StoredRun> {
  const careful = TRIAL_BOTS.careful(seed);
  return Run.begin(trial, seed).playOut((observation) =>
    observation.step === 1 ? '<b>dance</b> & "sing"' : careful(observation),
  );
}

export function ledgerIn({
  TIPSY_GNOME_HOME = '',
  TIPSY_GNOME_LEDGER,
}: Environment): Record<string, unknown>[] {
  const path = TIPSY_GNOME_LEDGER ?? join(TIPSY_GNOME_HOME, 'trials', 'ledger.jsonl');
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  return lines.flatMap((line) => (line ? JSON.parse(line) : []));
}

/** Calls a visitor's tool over MCP, with no session. */
// biome-ignore lint/suspicious/noExplicitAny: whatever JSON the host sent
export async function visit(url: string, name: string, input: object): Promise<any> {
  const response = await fetch(`${url}/trials/mcp`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: input } }),
  });
  const { result } = (await response.json()) as {
    result: { structuredContent?: object; content: { text: string }[] };
  };
  return result.structuredContent ?? { error: result.content[0]?.text };
}
