import { randomInt } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { type HouseLore, type HouseSaying, sayingFor } from '../../stories/lore.ts';

const MOST_ENTRIES = 3;

function answer(text: string, isError = false): CallToolResult {
  return { content: [{ type: 'text', text }], isError };
}

function wordsIn(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).filter(
    (word) => !['the', 'and', 'about'].includes(word),
  );
}

/** The entries on a topic, or failing that, those that mention it. */
function loreOn(lore: HouseLore, topic: string): HouseLore {
  const asked = wordsIn(topic);
  const among = (wordsOf: (entry: HouseLore[number]) => string[]): HouseLore =>
    lore.filter((entry) => wordsOf(entry).some((word) => asked.includes(word)));
  const named = among((entry) => [...wordsIn(entry.topic), ...entry.subjects]);
  return (named.length > 0 ? named : among(({ text }) => wordsIn(text))).slice(0, MOST_ENTRIES);
}

/** The tavern's sayings and lore, as MCP tools. */
export function loreServer(
  { sayings, lore }: { sayings: HouseSaying[]; lore: HouseLore },
  version: string,
): McpServer {
  const server = new McpServer({ name: 'tipsy-gnome-lore', version });
  const listed = (field: 'speaker' | 'theme'): string =>
    [...new Set(sayings.map((saying) => saying[field]))].join(', ');
  const annotations = { readOnlyHint: true };
  server.registerTool(
    'random_saying',
    {
      description: 'Gives one of the sayings of The Tipsy Gnome, with who said it.',
      annotations,
      inputSchema: {
        seed: z.int().min(0).optional().describe('The same seed gives the same saying.'),
        speaker: z.string().optional().describe(listed('speaker')),
        theme: z.string().optional().describe(listed('theme')),
      },
    },
    ({ seed = randomInt(2 ** 32), speaker, theme }) => {
      const saying = sayingFor(sayings, { seed, speaker, theme });
      return saying
        ? answer(`“${saying.text}” — ${saying.speaker}`)
        : answer(`None fits. The speakers are ${listed('speaker')}; the themes, ${listed('theme')}.`, true);
    },
  );
  server.registerTool(
    'look_up_lore',
    {
      description: 'Says what is commonly known of a person, place or thing in The Tipsy Gnome.',
      annotations,
      inputSchema: { topic: z.string() },
    },
    ({ topic }) => {
      const found = loreOn(lore, topic).map(({ text }) => text);
      return answer(
        found.join('\n') ||
          `Nothing is written of that. There is lore on ${lore.map((entry) => entry.topic).join(', ')}.`,
      );
    },
  );
  return server;
}
