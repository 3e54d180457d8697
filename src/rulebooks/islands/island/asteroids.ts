import { addUp, drawByWeight, exact, groupBy, joined } from '../../../engine';
import { noteList, only, order, phrase, range } from '../../../engine';
import { reject, slot, sum, term, words } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { paying, pointsLeft } from '../shared/points';
import { COUNTING, numberLabel } from '../shared/slots';
import { finds, type Find } from '../tables/content';
import { costs } from '../tables/house-rules';
import { asteroids, islands } from '../tables/islands';
import { RESOURCE_IDS, RESOURCES } from '../tables/stats';

const rule = 'islands/asteroids';

/** Each is a roll, so a GM's typo in the points must not make millions of them. */
const MOST_SEARCHES = 1000;

interface Haul {
  readonly island: string;
  readonly find: string;
  readonly count: number;
}

const listed = (hauls: readonly Haul[]): Text =>
  joined(hauls.map(({ find, count }) => sum('{find} x {count}', { find, count })));
const howMany = slot.maybe(
  slot.amount(numberLabel, {
    units: [
      ...COUNTING.units,
      'asteroid',
      'asteroids',
      'астероид',
      'астероида',
      'астероидов',
      'asteroide',
      'asteroides',
    ],
  }),
);

function findOne(turn: Turn, side: string, possible: readonly Find[]): string {
  const island = turn.get(islands, side);
  const { nextFind } = island;
  if (nextFind === null) {
    const occasion = { rule, subject: [side], audience: only(side) };
    return drawByWeight(turn.dice, possible, ({ weight }) => weight, occasion).drawn.find;
  }
  turn.set(islands, island, { nextFind: null });
  return nextFind;
}

const searchVerb = term('search');

export const search = order({
  rule,
  verb: searchVerb,
  help: words('Searches for asteroids: any, or those that hold a resource.'),
  example: words('search 10 for ore'),
  slots: {
    count: howMany,
    resource: slot.maybe(
      slot.keyword(RESOURCES, words('RESOURCE'), {
        after: ['with', 'с', 'avec'],
      }),
    ),
  },
  apply(turn, { resource, ...args }, { side }) {
    const possible = turn
      .rows(finds)
      .filter((row) => row.weight > 0 && (resource === null || row[resource] > 0));
    if (possible.length === 0) return reject(nothingHolds);
    const each = turn.rule(costs.search);
    const count =
      typeof args.count === 'string'
        ? Math.max(1, Math.floor(pointsLeft(turn, side) / each))
        : (args.count ?? 1);
    if (count > MOST_SEARCHES) return reject(tooMany({ most: MOST_SEARCHES }));
    return paying(turn, side, { rule: 'islands/costs', what: searchVerb, count, each }, () => {
      const rolled = range(1, count).map(() => findOne(turn, side, possible));
      const hauls = [...groupBy(rolled, String)].map(([find, { length }]) => ({
        island: side,
        find,
        count: length,
      }));
      for (const haul of hauls) {
        const row = turn.find(asteroids, haul.find, side);
        if (row) turn.set(asteroids, row, { count: row.count + haul.count });
        else turn.insert(asteroids, haul);
      }
      return found({ list: listed(hauls) });
    });
  },
});

const towed = noteList<Haul>();

const absorbVerb = term('absorb');

export const absorb = order({
  rule,
  verb: absorbVerb,
  help: words(
    'Absorbs asteroids that were found, the largest first. The island grows once all orders are carried out.',
  ),
  example: words('absorb all'),
  slots: { count: howMany, find: slot.maybe(slot.named(finds, words('FIND'))) },
  apply(turn, args, { side }) {
    const sizeOf = ({ find }: Haul) => turn.get(finds, find).level;
    const near = turn
      .where(asteroids, 'island', side)
      .filter(({ find }) => find === (args.find ?? find))
      .sort((a, b) => sizeOf(b) - sizeOf(a));
    const held = addUp(near, (row) => row.count);
    const each = turn.rule(costs.absorb);
    const affordable = each === 0 ? held : Math.floor(pointsLeft(turn, side) / each);
    const count =
      typeof args.count === 'string' ? Math.max(1, Math.min(held, affordable)) : (args.count ?? 1);
    if (count > held) return reject(tooFew({ held }));
    return paying(turn, side, { rule: 'islands/costs', what: absorbVerb, count, each }, () => {
      let wanted = count;
      const hauls = near.flatMap((row) => {
        const haul = { ...row, count: Math.min(wanted, row.count) };
        wanted -= haul.count;
        if (haul.count === row.count) turn.remove(asteroids, row);
        else turn.set(asteroids, row, { count: row.count - haul.count });
        return haul.count > 0 ? [haul] : [];
      });
      for (const haul of hauls) turn.note(towed, haul);
      return absorbed({ list: listed(hauls) });
    });
  },
});

/** After the orders, so that no order's cost or fate hangs on what the dice found. */
export function growIslands(turn: Turn): void {
  for (const [island, hauls] of groupBy(turn.notes(towed), (haul) => haul.island)) {
    const row = turn.get(islands, island);
    const before = row.level;
    for (const { find, count } of hauls) {
      for (const stock of ['level', ...RESOURCE_IDS] as const) {
        const each = turn.get(finds, find)[stock];
        turn.add(islands, row, stock, exact(each).times(count), {
          rule,
          working: sum('{find}: {count} x {each}', { find, count, each }),
          audience: only(island),
        });
      }
    }
    if (row.level > before) turn.tell(rule, grows({ island, level: row.level }), 'public');
  }
}

const found = phrase('Found: {list}.');
const absorbed = phrase('Absorbed: {list}.');
const nothingHolds = words('No asteroid that can be found holds that.');
const tooMany = phrase('One order makes {most} searches at most.');
const tooFew = phrase('Such asteroids in reach: {held}. Search first.');
const grows = phrase('{island} grows to level {level}.');
