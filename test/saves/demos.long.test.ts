/** Each folder holds what `npm run freeze` wrote for one format. None is ever changed or made again. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { FORMAT_VERSION } from '../../src/campaign/storage/tables/campaign';
import { parseState } from '../../src/local/host';
import { RULEBOOKS } from '../../src/rulebooks';
import { workbook } from '../support/workbook';

const saves = readdirSync(__dirname, { recursive: true }).filter((path) =>
  /^format-\d+[\\/].*\.json\.gz$/.test(path),
);

/** A later release may add tabs and columns, and an undo may put a row back elsewhere. */
function expectKept(book, tabs) {
  const now = book.ok({ call: 'show' }).tabs;
  for (const { title, rows } of tabs) {
    const found = now.find((tab) => tab.title === title)?.rows ?? [[]];
    const columns = rows[0].map((heading) => found[0].indexOf(heading));
    const sorted = (some) => some.map((row) => JSON.stringify(row)).sort();
    const kept = found.map((row) => columns.map((column) => row[column]));
    expect([title, sorted(kept)]).toEqual([title, sorted(rows)]);
  }
}

test('the present format has a save of every demo', () => {
  const demos = ['all', ...RULEBOOKS.map(({ id }) => id)];
  const wanted = demos.map((demo) => join(`format-${FORMAT_VERSION}`, `${demo}.json.gz`));
  expect(saves).toEqual(expect.arrayContaining(wanted));
});

test.each(saves)(
  '%s opens whole, plays on, verifies, and undoes to its start',
  (path) => {
    const save = JSON.parse(gunzipSync(readFileSync(join(__dirname, path))).toString());
    const book = workbook(parseState(save.state));
    const ofRulebooks = new Set(
      RULEBOOKS.flatMap(({ tables }) => tables)
        .filter(({ output }) => !output)
        .map(({ name }) => name[save.language]),
    );
    const game = (tabs) => tabs.filter(({ title }) => ofRulebooks.has(title));
    expect(game(save.asSaved)).not.toEqual(game(save.atStart));
    expectKept(book, game(save.asSaved));

    book.act({ kind: 'advance', autopilot: true });
    expect(book.ok({ call: 'status' }).turn).toBe(save.turns + 2);
    expect(book.ok({ call: 'verify' }).passed).toBe(true);

    book.act({ kind: 'undo', turns: save.turns + 1 });
    expectKept(book, game(save.atStart));
  },
  180_000,
);
