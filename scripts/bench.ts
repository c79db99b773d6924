import setUp from '../src/testing/scratch.ts';
import { browserFigures } from './bench/browsers.ts';
import { type Figure, holds, rowFor } from './bench/figures.ts';
import { fileFigures } from './bench/files.ts';
import { footprintFigures } from './bench/footprint.ts';
import { keyFigures } from './bench/keys.ts';
import { launchFigures } from './bench/launch.ts';
import { roundFigures } from './bench/rounds.ts';
import { slowModelFigures } from './bench/slow-model.ts';
import { tableFigures } from './bench/table.ts';
import { weekFigures } from './bench/week.ts';

// Measures the built game from outside. Name some of these groups to run only those.

const GROUPS = {
  launch: launchFigures,
  keys: keyFigures,
  rounds: roundFigures,
  footprint: footprintFigures,
  week: weekFigures,
  files: fileFigures,
  model: slowModelFigures,
  table: tableFigures,
  browsers: browserFigures,
};

const wanted = process.argv.slice(2);
const tidyUp = setUp();
const figures: Figure[] = [];
console.log('| Figure | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|');
for (const [name, measure] of Object.entries(GROUPS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const figure of await measure()) {
    figures.push(figure);
    console.log(rowFor(figure));
  }
}
tidyUp();
process.exitCode = figures.length > 0 && figures.every(holds) ? 0 : 1;
