import { join } from 'node:path';
import type { ServerEntry } from '../../content/mcp-config.ts';
import { loadWizardData, type WizardData } from '../../content/wizard-data.ts';
import { memoised } from '../../engine/cached.ts';
import { literal, shortened } from '../../language/naming.ts';
import { suggestion } from '../../language/suggest.ts';
import { KINDS } from '../../stories/kinds.ts';
import { type Drawn, type HouseSaying, type Saying, sayingFor } from '../../stories/lore.ts';
import { type Night, openNight } from '../../stories/night.ts';
import type { Setup } from '../../stories/setup.ts';
import type { Aids } from '../../stories/story-rules.ts';
import { UsageError } from '../errors.ts';
import { ROOT } from '../installation.ts';
import { isNamedIn, type ToolOffer } from './tool-servers.ts';

const LONGEST_SAYING = 200;
const HOUSE_TOOL = 'lore.random_saying';
const LONGEST_ENTRY = 400;

export const LORE_SERVER: ServerEntry = {
  name: 'lore',
  command: process.execPath,
  args: ['--no-opt', join(ROOT, 'dist', 'cli', 'lore-main.js')],
  env: {},
  isOurs: true,
};

const wizardData = memoised<void, WizardData>(() => loadWizardData(join(ROOT, 'wizard_data')));

export function needsSaying({ scenario }: Setup): boolean {
  return KINDS[scenario.story].drawsSaying === true;
}

/** With the saying that the lore server would give for the seed, for nights that are played with no I/O. */
export function withHouseSaying(setup: Setup): Setup {
  if (!needsSaying(setup)) return setup;
  const { sayings, lore } = wizardData();
  return { ...setup, drawn: { lore, saying: sayingFor(sayings, setup) as HouseSaying } };
}

/** Tools give a quotation as JSON, or as text that may end with its author. */
function sayingIn(result: string): Saying {
  const field = (names: string): string | undefined => {
    const json = new RegExp(`"(?:${names})"\\s*:\\s*("(?:[^"\\\\]|\\\\.)*")`, 'i').exec(result)?.[1];
    return json && JSON.parse(json);
  };
  const [, words = result, author] =
    /^(.{1,2000}?\S)\s+(?:—|–|--?|~)\s*(\p{L}[^"“”!?]{0,60})$/su.exec(result.trim()) ?? [];
  const text = literal(field('quote|saying|text|content|q') ?? words).replace(/^["“](.*)["”]$/, '$1');
  if (!/\p{L}/u.test(text)) throw new Error('it gave no words');
  const speaker = literal(field('author|speaker|character|a') ?? author ?? '');
  const own = wizardData().sayings.find((saying) => literal(saying.text) === text);
  return (
    own ?? {
      text: text.length > LONGEST_SAYING ? `${shortened(text, LONGEST_SAYING)}…` : text,
      speaker: shortened(speaker, 40) || undefined,
    }
  );
}

async function callFor({ tool }: ToolOffer, seed: number): Promise<Saying> {
  const takesSeed = 'seed' in Object((tool.parameters as { properties?: object }).properties);
  return sayingIn(await tool.call(takesSeed ? { seed } : {}, new AbortController().signal));
}

/** Draws the night's saying from the tool that the user named, or else from the lore server. A failure costs only a notice. */
export async function withSaying(
  setup: Setup,
  offers: ToolOffer[],
  wanted: string | undefined,
): Promise<{ setup: Setup; notices: string[] }> {
  if (!needsSaying(setup)) return { setup, notices: [] };
  const find = (name: string): ToolOffer | undefined => offers.find((offer) => isNamedIn([name], offer));
  if (wanted && !find(wanted))
    throw new UsageError(
      `--sayings names no tool that was found. ${suggestion(
        wanted,
        offers.map(({ tool }) => tool.name),
      )}`,
    );
  const usual = withHouseSaying(setup).drawn as Drawn;
  const notices: string[] = [];
  for (const offer of [wanted, HOUSE_TOOL].flatMap((name) => (name && find(name)) || [])) {
    try {
      return {
        setup: { ...setup, drawn: { ...usual, saying: await callFor(offer, setup.seed) } },
        notices,
      };
    } catch (error) {
      notices.push(
        `${offer.tool.name} gave no saying, so one of the game's own stands in: ${shortened((error as Error).message, LONGEST_SAYING)}`,
      );
    }
  }
  return { setup: { ...setup, drawn: usual }, notices };
}

/** The pronouncing dictionary is 4 MB, so only the story that listens for rhymes loads it. */
export async function aidsFor({ scenario }: Pick<Setup, 'scenario'>): Promise<Aids> {
  if (!KINDS[scenario.story].hearsRhymes) return {};
  const text = (await import('../../content/pronouncing.ts')).pronouncingText();
  function soundsOf(word: string): string[] {
    const at = text.indexOf(`\n${word} `);
    // Its other pronunciations are on the next lines, as "word(2)".
    const lines = at < 0 ? [] : text.slice(at + 1, at + LONGEST_ENTRY).split('\n');
    return lines.flatMap((line) => {
      const [, headword, sounds = ''] = /^([^ (]+)\S* ([^#]*)/.exec(line) ?? [];
      return headword === word ? sounds.trim() : [];
    });
  }
  return { pronounce: memoised(soundsOf) };
}

/** Opens nights of a story with no I/O, whatever it needs. */
export async function offlineOpener(story: Setup): Promise<(setup: Setup) => Night> {
  const aids = await aidsFor(story);
  return (setup) => openNight(withHouseSaying(setup), aids);
}
