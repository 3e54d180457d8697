import {
  choice,
  name,
  number,
  table,
  term,
  whole,
  words,
  type Kind,
  type RowOf,
  type Term,
  type Turn,
  type Words,
} from '../../../engine';
import { hexHeader } from '../tables/hexes';
import { resourceNames } from '../tables/resources';
import { qualityHeader, rollHeader } from '../tables/yield-table';

const result = (kind: Kind<number>, header: Term, note: Words) =>
  ({ kind, header, note, audience: 'public', role: 'result' }) as const;

export const harvest = table({
  id: 'kiero.harvest',
  name: term('Harvest'),
  about: words('The last turn’s harvest, a row for each hex and resource that was worked.'),
  key: ['hex', 'resource'],
  output: true,
  hidden: 'when empty',
  columns: {
    hex: { kind: name(), header: hexHeader, note: words('Where.'), audience: 'public' },
    resource: {
      kind: choice(resourceNames),
      header: term('Resource'),
      note: words('What.'),
      audience: 'public',
    },
    roll: result(whole(), rollHeader, words('The bare dice.')),
    modifier: result(
      whole(),
      term('Modifier'),
      words('The steward’s margin, the last harvest, a raid, the gods and any effect, added up.'),
    ),
    quality: result(
      number(),
      qualityHeader,
      words('What the yield table gives for roll + modifier.'),
    ),
    workers: result(
      whole(),
      term('Workers'),
      words('The families assigned, up to what the potential employs.'),
    ),
    gross: result(number(), term('Gross'), words('Workers x quality.')),
    retained: result(number(), term('Retained'), words('Kept for seed, or wasted.')),
    net: result(number(), term('Net'), words('Gross less retained: what goes to the stores.')),
  },
});

export type Crop = RowOf<typeof harvest>;

/** A plot that is worked again keeps its row, and with it whatever the GM has put beside it. */
export function recordHarvest(turn: Turn, crops: readonly Crop[]): void {
  const stale = new Set(turn.rows(harvest));
  for (const { hex, resource, ...results } of crops) {
    const row =
      turn.find(harvest, hex, resource) ?? turn.insert(harvest, { hex, resource, ...results });
    turn.set(harvest, row, results);
    stale.delete(row);
  }
  for (const row of stale) turn.remove(harvest, row);
}
