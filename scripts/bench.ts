// Measures the built add-on on the local host, and prints the tables of docs/figures.md.
// Arguments name the demos to measure; without any, all of them and the targets.
// `reading` measures the reader instead, on the fresh sample lines or on a folder that follows it,
// `pages` how long it takes over a page of a thread, and `own` a rule of the GM's own over many rows.
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { loadAddon } from '../src/local/host';
import { RULEBOOKS } from '../src/rulebooks';
import { measureFormulas } from './bench/formulas';
import { ownRuleTable } from './bench/own';
import { pageTable } from './bench/pages';
import { measureReading, readingReport, savedWorld } from './bench/reading';
import { costTable, targetTable, waitTable } from './bench/report';
import { measureAgeing, measureTurn, SCALES } from './bench/turns';
import { blocks } from './reference/markdown';

const ROOT = join(import.meta.dirname, '..');
const LINES = join(ROOT, 'test/lines');

function reading(folder = join(LINES, 'fresh')): string {
  const addon = loadAddon(ROOT);
  const from = resolve(process.env.INIT_CWD ?? '.', folder);
  return readingReport(measureReading(from, (name) => savedWorld(addon, LINES, name)));
}

function speed(asked: readonly string[]): string {
  const demos = asked.length ? asked : [...RULEBOOKS.map(({ id }) => id), 'all'];

  // First, while the heap is still small.
  const formulas = measureFormulas();
  const turns = demos.flatMap((demo) =>
    SCALES.map((scale) => {
      console.error(`Measuring ${demo} at ${scale}x…`);
      return measureTurn(demo, scale);
    }),
  );

  return blocks(
    `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model ?? 'an unknown processor'}.`,
    asked.length ? '' : targetTable(turns, formulas, measureAgeing()),
    costTable(turns),
    waitTable(turns),
  );
}

const asked = process.argv.slice(2);
if (asked[0] === 'reading') console.log(reading(asked[1]));
else if (asked[0] === 'pages') console.log(pageTable(loadAddon(ROOT), LINES));
else if (asked[0] === 'own') console.log(ownRuleTable());
else console.log(speed(asked));
