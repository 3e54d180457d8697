// Measures the built add-on on the local host, and prints the tables of docs/figures.md.
// Arguments name the demos to measure; without any, all of them and the targets.
import { cpus } from 'node:os';
import { RULEBOOKS } from '../src/rulebooks';
import { measureFormulas } from './bench/formulas';
import { costTable, targetTable, waitTable } from './bench/report';
import { measureAgeing, measureTurn, SCALES } from './bench/turns';
import { blocks } from './reference/markdown';

const asked = process.argv.slice(2);
const demos = asked.length ? asked : [...RULEBOOKS.map(({ id }) => id), 'all'];

// First, while the heap is still small.
const formulas = measureFormulas();
const turns = demos.flatMap((demo) =>
  SCALES.map((scale) => {
    console.error(`Measuring ${demo} at ${scale}x…`);
    return measureTurn(demo, scale);
  }),
);

console.log(
  blocks(
    `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model ?? 'an unknown processor'}.`,
    asked.length ? '' : targetTable(turns, formulas, measureAgeing()),
    costTable(turns),
    waitTable(turns),
  ),
);
