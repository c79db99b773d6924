import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import { pronouncingText } from '../src/content/pronouncing.ts';
import { trainedData } from '../src/rules/reading/trained-data.ts';
import { BUNDLING, FOR_BROWSER } from './bundling.ts';
import { inkPatches } from './ink-patches/plugin.ts';
import { checkedFiles, preparse } from './preparse.ts';
import { EMOJI_ON_DEMAND, ENCODINGS_ASIDE, keptAside, ZOD_IN_ENGLISH } from './slimming.ts';

/** The A2A SDK logs what callers send it, and has no way to turn that off. It would land on the player's screen. */
const QUIET_A2A: Plugin = {
  name: 'quiet-a2a',
  setup({ onLoad }) {
    onLoad({ filter: /@a2a-js.sdk.dist.*\.js$/ }, ({ path }) => ({
      contents: `const console = { error() {}, warn() {}, log() {} };\n${readFileSync(path, 'utf8')}`,
    }));
  },
};

function readOnDemand(texts: Record<string, string>): string {
  const getters = Object.entries(texts).map(
    ([key, text]) => `get ${JSON.stringify(key)}() { return ${keptAside(text)}; }`,
  );
  return `const texts = { ${getters.join(',')} };\n`;
}

const LARGE_DATA: Plugin = {
  name: 'large-data',
  setup({ onLoad }) {
    onLoad({ filter: /preparsed\.ts$/ }, () => ({
      contents: `${readOnDemand({ ...preparse(), ...Object.fromEntries(checkedFiles()) })}export const PREPARSED = texts;`,
    }));
    onLoad({ filter: /pronouncing\.ts$/ }, () => ({
      contents: `export const pronouncingText = () => ${keptAside(pronouncingText())};`,
    }));
    onLoad({ filter: /trained-data\.ts$/ }, () => {
      const { weights, ...rest } = trainedData();
      const data = `{ ...JSON.parse(${keptAside(JSON.stringify(rest))}), weights: ${keptAside(Buffer.from(weights))} }`;
      return { contents: `export const trainedData = () => (${data});` };
    });
  },
};

function licenceNotices(metafiles: Metafile[]): string {
  // The dictionary is shipped as data, and so is in no bundle.
  const inputs = [
    ...metafiles.flatMap((metafile) => Object.keys(metafile.inputs)),
    'node_modules/cmu-pronouncing-dictionary',
  ];
  const packages = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const notices = [...packages].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[sc]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  return notices.join(`\n\n${'-'.repeat(80)}\n\n`);
}

// A game that is running may yet load the chunks of the last build, so `npm start` and the like leave them.
if (['prepare', 'build'].includes(process.env.npm_lifecycle_event ?? ''))
  rmSync('dist', { recursive: true, force: true });
const results = await Promise.all([
  build({
    ...BUNDLING,
    metafile: true,
    entryPoints: ['src/cli/start.ts', 'src/cli/lore-main.ts'],
    outdir: 'dist/cli',
    splitting: true,
    plugins: [inkPatches(), QUIET_A2A, LARGE_DATA, ENCODINGS_ASIDE, ZOD_IN_ENGLISH, EMOJI_ON_DEMAND],
  }),
  build({
    ...BUNDLING,
    metafile: true,
    entryPoints: ['node_modules/@modelcontextprotocol/server-filesystem/dist/index.js'],
    outfile: 'dist/filesystem-server.js',
    plugins: [ZOD_IN_ENGLISH],
  }),
  build({
    ...FOR_BROWSER,
    metafile: true,
    entryPoints: ['src/browser/seat.tsx', 'src/browser/seat.css'],
    outdir: 'dist/browser',
  }),
]);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(results.map(({ metafile }) => metafile)));
