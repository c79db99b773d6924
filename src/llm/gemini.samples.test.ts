import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../cli/installation.ts';
import { serveModel, streamEvent } from '../testing/model-server.ts';
import { geminiModel } from './gemini.ts';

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

test.each(readdirSync(FOLDER).filter((name) => name !== 'LICENSE'))(
  '%s gives spoken text, or a fault that names its cause',
  async (name) => {
    const recording = readFileSync(join(FOLDER, name), 'utf8');
    const server = await serveModel((_call, response) => {
      const unary = name.endsWith('.json') && JSON.parse(recording);
      if (unary && !unary.error) streamEvent(response, unary);
      else response.writeHead(unary.error?.code ?? 200).write(recording);
      response.end();
    });
    const outcome = await geminiModel({ key: KEY, baseUrl: server.url })
      .complete({ system: 'Be brief.', user: 'Hello.', shape: {} }, AbortSignal.timeout(10_000))
      .catch((fault) => fault);
    server.close();

    // A recording that stops short of its last blank line is a cut stream, whatever it held.
    const cutShort = !name.endsWith('.json') && !/\n\r?\n$/.test(recording);
    if (typeof outcome === 'string') {
      expect(FAULTS[name]).toBeUndefined();
      expect(outcome.trim()).not.toBe('');
      for (const thought of thoughtsIn(recording)) expect(outcome).not.toContain(thought);
    } else {
      expect([FAULTS[name], cutShort && 'cut']).toContain(outcome.kind);
      expect(outcome.explain('gemini')).not.toContain(KEY);
    }
  },
);
