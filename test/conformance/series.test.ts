import { resolveTurn } from '../../src/engine/play/resolve';
import { readingsOf } from '../../src/engine/rulebook/series';
import { visibleRows } from '../../src/engine/view';
import { worldOf } from '../../src/engine/world';
import { RULEBOOKS } from '../../src/rulebooks';
import { demoPosition, diceFor } from './campaigns';

test('no two series share an id', () => {
  const ids = RULEBOOKS.flatMap(({ presentation }) =>
    (presentation.series ?? []).map(({ id }) => id),
  );
  expect(ids).toEqual([...new Set(ids)]);
});

const CHARTED = RULEBOOKS.filter(({ presentation }) => presentation.series);

describe.each(CHARTED)('the series of $id', (rulebook) => {
  test('have figures, and a public one has the same from what the public sees', () => {
    const start = demoPosition([rulebook], 'en', 'series');
    const { tables, ledger } = resolveTurn(start, [rulebook], { dice: diceFor('series') });
    const world = worldOf({ ...start, turn: 2, tables }, [rulebook]);
    const seen = rulebook.tables.map((each) => [each.id, visibleRows(world, { sides: [] }, each)]);
    const publicWorld = worldOf({ ...start, turn: 2, tables: Object.fromEntries(seen) }, [
      rulebook,
    ]);
    const publicLedger = ledger.filter(({ audience }) => audience === 'public');

    for (const series of rulebook.presentation.series) {
      const readings = readingsOf(series, world, ledger);
      expect(series.of.key.map((name) => series.of.columns[name].audience)).toEqual(['public']);
      expect(readings.size).toBeGreaterThan(0);
      expect([...readings.values()].filter((figure) => !Number.isFinite(figure))).toEqual([]);
      if (series.audience === 'public') {
        expect(readingsOf(series, publicWorld, publicLedger)).toEqual(readings);
      }
    }
  });
});
