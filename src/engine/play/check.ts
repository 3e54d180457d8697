import { labelsMeant } from '../common/former-names';
import { orders } from '../common/orders';
import { isGm } from '../common/players';
import { tableDice } from '../common/table-dice';
import { checkEffects } from '../effects/timed';
import { checkDecisions } from '../orders/decisions';
import type { Problem } from '../problem';
import { linksOf } from '../rulebook/links';
import { keyOf } from '../tables/table';
import { words } from '../text/language';
import { phrase } from '../text/phrase';
import { fold } from '../text/tokens';
import type { World } from '../world';

const MOST_ORDERS = 20_000;

const tooManyOrders = phrase(
  'There are {n} orders, and a turn takes {most} at most, counting those that wait for later turns.',
);
const nameTaken = phrase(
  '“{side}” is also a side in the tab {tab}. Each side needs a name of its own.',
);
const nameIsGm = words('This name stands for the GM in Orders. Give the side another.');
const resultTwice = phrase('The roll {label} has two results for this turn. Keep one.');

/** The mistakes that show only across cells. With none, the world is fit to resolve. */
export function problemsIn(world: World): Problem[] {
  return [
    ...checkSides(world),
    ...checkOrderCount(world),
    ...checkTableDice(world),
    ...checkEffects(world),
    ...checkDecisions(world),
    ...world.rulebooks.flatMap((rulebook) => rulebook.rules.check?.(world) ?? []),
    ...(linksOf(world.rulebooks)?.check(world) ?? []),
  ];
}

function checkSides(world: World): Problem[] {
  return world.rulebooks.flatMap(({ sides: table }, index) =>
    world.rows(table).flatMap((row) => {
      const side = keyOf(table, row).join();
      const place = { table, row, column: table.key.join() };
      const rival = world.rulebooks
        .slice(0, index)
        .find(({ sides }) => world.names(sides).named(side).map(fold).includes(fold(side)));
      if (rival) return [{ place, text: nameTaken({ side, tab: rival.sides.name }) }];
      return isGm(side) ? [{ place, text: nameIsGm }] : [];
    }),
  );
}

function checkOrderCount(world: World): Problem[] {
  const n = world.rows(orders).length;
  if (n <= MOST_ORDERS) return [];
  return [{ place: { table: orders }, text: tooManyOrders({ n, most: MOST_ORDERS }) }];
}

/** A blank turn and this turn's number are different keys for one roll, as are a side's two names. */
function checkTableDice(world: World): Problem[] {
  const given = new Set<string>();
  return [world.turn, null]
    .flatMap((turn) => world.where(tableDice, 'turn', turn))
    .filter((row) => {
      const labels = labelsMeant(world, row.label);
      const isRepeat = labels.some((label) => given.has(label));
      for (const label of labels) given.add(label);
      return isRepeat;
    })
    .map((row) => ({ place: { table: tableDice, row, column: 'label' }, text: resultTwice(row) }));
}
