/** A rule of the GM's own, over rows that each sum their own related rows. Its time must keep in step with them. */
import { join } from 'node:path';
import { range } from '../../src/engine/collections';
import { seededDice, seedsFor } from '../../src/engine/dice/seeds';
import { resolveTurn } from '../../src/engine/play/resolve';
import { rowOf } from '../../src/engine/tables/table';
import { ask, perform } from '../../src/local/calls';
import { emptyState, Host, loadAddon } from '../../src/local/host';
import { columnIdOf, compileOwn, ownColumns, ownRules, tableIdOf } from '../../src/rulebooks/own';
import { grid } from '../reference/markdown';
import { median } from './median';

const TOWNS = 5000;
const FARMS_EACH = 2;
const CROP = 3;
const RUNS = 3;

const COLUMNS = [
  ['Realms', 'Realm', 'side'],
  ['Towns', 'Town', 'name'],
  ['Towns', 'Grain', 'stock'],
  ['Farms', 'Farm', 'name'],
  ['Farms', 'Town', 'Towns'],
  ['Farms', 'Crop', 'number'],
] as const;
const RULE = { rule: 'Harvest', forEach: 'Towns', do: 'Grain += SUM(Farms, Crop)' };

/** The rows of each tab, with their cells in the sequence of `COLUMNS`. */
function tabsOf(towns: number) {
  const farm = (n: number) => [`Farm ${n}`, `Town ${(n % towns) + 1}`, CROP];
  return Object.entries({
    Realms: [['Crown']],
    Towns: range(1, towns).map((n) => [`Town ${n}`, 0]),
    Farms: range(1, towns * FARMS_EACH).map(farm),
  }).map(([title, rows]) => {
    const headers = COLUMNS.filter(([tab]) => tab === title).map(([, header]) => header);
    return { title, headers, rows };
  });
}

function processorMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The engine's part of a turn: the rule, with its ledger lines. */
function resolving(towns: number): number {
  const columns = COLUMNS.map(([tab, column, is]) => rowOf(ownColumns, { tab, column, is }));
  const definitions = { columns, rules: [rowOf(ownRules, RULE)], orders: [], constants: [] };
  const { rulebooks } = compileOwn(definitions, []);
  const tables = Object.fromEntries(
    tabsOf(towns).map(({ title, headers, rows }) => [
      tableIdOf(title),
      rows.map((row) =>
        Object.fromEntries(headers.map((header, at) => [columnIdOf(header), row[at] ?? null])),
      ),
    ]),
  );
  const position = { turn: 1, language: 'en', tables, houseRules: {} } as const;
  const dice = (turn: number) => seededDice(seedsFor('bench', turn, 0));
  const play = () => {
    const after = resolveTurn(position, rulebooks, { dice, autopilot: false }).tables;
    const fed = after[tableIdOf('Towns')]?.filter(
      (town) => town[columnIdOf('Grain')] === FARMS_EACH * CROP,
    );
    if (fed?.length !== towns) throw new Error('The rule did not give each town its harvest');
  };
  return median(range(1, RUNS).map(() => processorMs(play)));
}

/** Both halves of Advance turn on the built add-on, which also reads and writes every row. */
function advancing(towns: number): number {
  const host = new Host(loadAddon(join(import.meta.dirname, '../..')), emptyState());
  const tabs = [
    ...tabsOf(towns).map(({ title, headers, rows }) => ({ title, rows: [headers, ...rows] })),
    { title: ownColumns.name.en, rows: [['Tab', 'Column', 'Is'], ...COLUMNS] },
    { title: ownRules.name.en, rows: [['Rule', 'For each', 'Do'], Object.values(RULE)] },
  ];
  ask<'newGame'>(host, { call: 'newGame', start: { kind: 'import', tabs }, seed: 'bench' });
  host.sleep(60_000);
  host.resetStats();
  perform(host, { kind: 'advance' });
  return host.scriptMs;
}

export function ownRuleTable(): string {
  const row = (what: string, towns: number, measure: (towns: number) => number) => {
    const [once, tenfold] = [measure(towns), measure(10 * towns)];
    const shown = (count: number, ms: number) =>
      `${Math.round(ms).toLocaleString('en')} ms for ${count.toLocaleString('en')} rows`;
    return [what, shown(towns, once), shown(10 * towns, tenfold), (tenfold / once).toFixed(1)];
  };
  return grid(
    ['Measure', 'Once', 'Ten times', 'Ratio'],
    [
      row('The rule and its ledger, processor time', TOWNS, resolving),
      row('Advance turn on the host, script time', TOWNS / 10, advancing),
    ],
  );
}
