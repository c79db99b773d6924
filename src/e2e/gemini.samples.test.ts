import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { ModelFault } from '../minds/model/fault.ts';
import { geminiModel } from '../protocols/models/gemini.ts';
import { modelEnvironment } from '../testing/model-nights.ts';
import { serveModel, streamEvent } from '../testing/model-server.ts';
import { filesIn, Game, recordsIn } from '../testing/processes.ts';

const FOLDER = join(ROOT, '..', 'shared', 'samples', 'gemini');
const KEY = 'key1234';

const FAULTS = {
  'streaming-failure-error-mid-stream.txt': 'cut',
  'streaming-failure-prompt-blocked-safety.txt': 'blocked',
  'streaming-failure-recitation-no-content.txt': 'blocked',
  'streaming-success-thinking-function-call-thought-summary-signature.txt': 'empty',
  'unary-failure-api-key.json': 'bad-key',
  'unary-failure-finish-reason-safety.json': 'blocked',
  'unary-failure-generativelanguage-api-not-enabled.json': 'not-enabled',
  'unary-failure-only-prompt-feedback.json': 'blocked',
  'unary-failure-quota-exceeded.json': 'minute-quota',
  'unary-failure-unknown-model.json': 'no-model',
  'unary-success-thinking-function-call-thought-summary-signature.json': 'empty',
};

function thoughtsIn(recording) {
  const events = recording.startsWith('{') ? [recording] : recording.match(/(?<=^data: ).*/gm);
  const parts = events.flatMap((event) => JSON.parse(event).candidates?.[0].content?.parts ?? []);
  return parts.filter(({ thought }) => thought).map(({ text }) => text);
}

const NIGHT = `ask bob about the gem\n${'wait\n'.repeat(4)}go to the door\n`;

test.concurrent.each(readdirSync(FOLDER).filter((name) => name !== 'LICENSE'))(
  '%s gives spoken text or a notice of its cause, and the night reaches its end',
  async (name) => {
    const recording = readFileSync(join(FOLDER, name), 'utf8');
    const server = await serveModel((_call, response) => {
      const unary = name.endsWith('.json') && JSON.parse(recording);
      if (unary && !unary.error) streamEvent(response, unary);
      else response.writeHead(unary.error?.code ?? 200).write(recording);
      response.end();
    });
    const request = { system: 'Be brief.', user: 'Hello.', shape: {} };
    const outcome = await geminiModel({ key: KEY, baseUrl: server.url })(
      request,
      new AbortController().signal,
    ).catch((fault) => fault);
    const env = { ...modelEnvironment('gemini', server.url), GOOGLE_API_KEY: KEY };
    const finished = await new Game(['--json', '--seed', '7', '--oracle', 'direct'], env).end(NIGHT);
    server.close();

    const records = recordsIn(finished);
    const notices = records.flatMap((record) => record.notices ?? []);
    const lines = records.flatMap((record) => record.lines);
    expect([finished.code, finished.stderr, records.at(-1).ending?.id]).toEqual([0, '', expect.any(String)]);
    expect(finished.stdout + JSON.stringify(filesIn(env.TIPSY_GNOME_HOME))).not.toContain(KEY);
    expect(lines.filter(({ text }) => text.trim() === '' || /[{}]/.test(text))).toEqual([]);

    // A recording that stops short of its last blank line is a cut stream, whatever it held.
    const cutShort = !name.endsWith('.json') && !/\n\r?\n$/.test(recording);
    if (outcome instanceof ModelFault) {
      expect([FAULTS[name], cutShort && 'cut']).toContain(outcome.kind);
      expect(notices).toEqual([expect.stringContaining(outcome.explain('gemini'))]);
      return;
    }
    expect(FAULTS[name]).toBeUndefined();
    // Text that answers some other question is of no use to a character, and may be said to be so.
    expect(notices.filter((notice) => !notice.includes('could not be used'))).toEqual([]);
    for (const thought of thoughtsIn(recording)) expect(outcome.text).not.toContain(thought);
  },
);
