/** How much of what players write is read. The lines and their worlds are in test/lines. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { resolveRulebooks, tablesOf } from '../../src/campaign/storage/rulebooks';
import { houseRulesIn } from '../../src/campaign/storage/tables/house-rules';
import { groupBy } from '../../src/engine/collections';
import { say, type Language } from '../../src/engine/text/language';
import type { Position } from '../../src/engine/world';
import { Host, parseState, type Addon } from '../../src/local/host';
import { RULEBOOKS } from '../../src/rulebooks';
import type { Cell } from '../../src/workbook/grid';
import { readTables } from '../../src/workbook/read';
import { blocks, grid } from '../reference/markdown';
import { markLines, type Marked, type Sample } from './lines';

export interface MeasuredLine extends Marked {
  readonly rulebook: string;
  readonly language: Language;
}

interface SampleFile {
  readonly world: string;
  readonly from: string;
  readonly lines: readonly Sample[];
}

export function sampleFilesIn(folder: string): SampleFile[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) as SampleFile);
}

/** A saved demo, named as `kiero.fr` is. */
export function savedHost(addon: Addon, lines: string, name: string): Host {
  const json = gunzipSync(readFileSync(join(lines, 'worlds', `${name}.json.gz`))).toString();
  return new Host(addon, parseState(JSON.parse(json)));
}

export function savedWorld(addon: Addon, lines: string, name: string) {
  const [id, language] = name.split('.') as [string, Language];
  const rulebooks = RULEBOOKS.filter((each) => each.id === id);
  const reply = savedHost(addon, lines, name).call<'show'>({ call: 'show' });
  if (!reply.ok) throw new Error(reply.title);
  const { tabs } = reply.result;
  const grids = tablesOf(resolveRulebooks(RULEBOOKS, { rulebooks: [id] })).flatMap((each) => {
    const shown = tabs.find(({ title }) => title === each.name[language]);
    const isPercent = (row: number, column: number) =>
      shown?.percents.some(([top, left]) => top === row && left === column);
    const cells = shown?.rows.map((values, row) =>
      values.map((value, column): Cell =>
        isPercent(row, column) ? { value, format: 'percent' } : { value },
      ),
    );
    const tab = { id: 0, title: each.name[language], hidden: false, rowCount: 0, columnCount: 0 };
    return cells ? [[each, { tab, cells }] as const] : [];
  });
  const { tables } = readTables(grids, { sides: rulebooks.map(({ sides }) => sides) });
  const position: Position = { turn: 1, language, tables, houseRules: houseRulesIn(tables) };
  return { position, rulebooks };
}

export function measureReading(
  folder: string,
  worldNamed: (name: string) => ReturnType<typeof savedWorld>,
): MeasuredLine[] {
  return sampleFilesIn(folder).flatMap(({ world, from, lines }) => {
    const { position, rulebooks } = worldNamed(world);
    const of = { rulebook: rulebooks[0]?.id ?? '', language: position.language };
    return markLines(position, rulebooks, from, lines).map((line) => ({ ...line, ...of }));
  });
}

export function readingReport(measured: readonly MeasuredLine[]): string {
  const counted = measured.filter(({ mark }) => mark !== 'mislabelled');
  const row = (name: string, lines: readonly MeasuredLine[]) => {
    const meant = lines.filter(({ means }) => means.length > 0);
    const share = (...marks: string[]) =>
      `${Math.round((100 * meant.filter(({ mark }) => marks.includes(mark)).length) / meant.length)}%`;
    const misread = lines.filter(({ mark }) => mark === 'misread');
    return [
      name,
      meant.length,
      share('filed'),
      share('filed', 'click'),
      lines.length - meant.length,
      misread.length,
    ].map(String);
  };
  const by = (keyOf: (line: MeasuredLine) => string) =>
    [...groupBy(counted, keyOf)].map(([name, lines]) => row(name, lines));
  const misreadings = counted
    .filter(({ mark }) => mark === 'misread')
    .map(({ typed, read }) => {
      const filed = read.flatMap((line) =>
        line.state === 'sure' ? [say(line.reading.line, 'en')] : [],
      );
      return `- Misread: “${typed}” as ${filed.join('; ')}`;
    });
  return blocks(
    grid(
      ['Lines', 'With orders', 'Filed', 'Within one click', 'With none', 'Misread'],
      [
        ...by(({ rulebook, language }) => `${rulebook}, ${language}`),
        ...by(({ rulebook }) => rulebook),
        ...by(({ language }) => language),
        row('All', counted),
      ],
    ),
    misreadings.join('\n'),
    `${measured.length - counted.length} lines are left out, as their labels are not in the documented syntax.`,
  );
}
