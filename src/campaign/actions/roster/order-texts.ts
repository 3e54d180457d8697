/** A renamed side inside the text of orders, which must go on meaning what they meant. */
import { orders, typedLine } from '../../../engine/common/orders';
import { Rejection, sameOrder, type Intent, type Slot } from '../../../engine/orders/order';
import { OrderReader } from '../../../engine/orders/reading';
import { Halt } from '../../../engine/problem';
import { originalOf, revised, type Tables } from '../../../engine/tables/store';
import { ownerOf, sameTable, sameValue, type Value } from '../../../engine/tables/table';
import type { Campaign } from '../../storage/campaign';
import { tablesOf } from '../../storage/rulebooks';
import { mentionsOf, properNames, replaced, withNewNames, type Renames } from './mentions';
import { rowsOf, worldWith } from './plan';
import { withCells } from './references';
import * as texts from './texts';

/** `tables` have the sides under their new names, and Orders as they were. */
export function withOrdersReworded(campaign: Campaign, tables: Tables, renames: Renames): Tables {
  const world = worldWith(campaign);
  const before = new OrderReader(world);
  const after = new OrderReader(worldWith(campaign, tables));
  const names = properNames(campaign, campaign.position.tables);
  const everywhere = (text: string) => withNewNames(text, renames, names);

  const alike = (was: unknown, now: unknown): boolean => {
    if (was === now) return true;
    if (typeof was === 'string') return everywhere(was) === now;
    if (typeof was !== 'object' || typeof now !== 'object' || !was || !now) return false;
    return Object.entries(was).every(([key, part]) => alike(part, Reflect.get(now, key)));
  };
  const follows = ({ field }: Slot, was: Value, now: Value) => {
    if (field.type === 'name' && typeof was === 'string') {
      const isSide = field.of === 'side' || sameTable(field.of, world.rulebookOf(was)?.sides);
      if (isSide) return now === (renames.get(was) ?? was);
    }
    return field.type === 'name' || field.type === 'choice' ? sameValue(was, now) : alike(was, now);
  };
  const isSame = (was: Intent, now: Intent | Rejection | undefined) =>
    now !== undefined &&
    !(now instanceof Rejection) &&
    sameOrder(now.order, was.order) &&
    Object.entries(was.order.slots).every(([name, slot]) =>
      follows(slot, was.args[name] ?? null, now.args[name] ?? null),
    );

  /** A side may be called Orcs as a race is, so each mention is tried against the parser. */
  const reworded = (sender: string, line: string): string | undefined => {
    const { meaning, sides } = before.read(sender, line);
    if (!meaning || meaning instanceof Rejection) return meaning ? everywhere(line) : line;
    const [side = ''] = sides;
    const singly = [...renames].flatMap(([from, to]) =>
      mentionsOf(from, line, names).map((mention) => replaced(line, [mention], to)),
    );
    return [everywhere(line), ...singly, line].find((text) =>
      isSame(meaning, after.read(renames.get(side) ?? side, text).meaning),
    );
  };

  const queue = rowsOf(tables, orders).map((row) => {
    const line = reworded(row.from, typedLine(row));
    if (line === undefined) {
      const place = { table: orders, row, column: 'order' };
      throw new Halt({
        place,
        text: texts.orderWouldChange({ name: [...renames.values()].join(', ') }),
      });
    }
    if (line === typedLine(row)) return row;
    const inPlace = revised(row, {
      order: everywhere(row.order),
      details: everywhere(row.details),
    });
    return typedLine(inPlace) === line ? inPlace : revised(row, { order: line, details: '' });
  });
  const kept = withCells(
    tables,
    tablesOf(campaign).filter(({ columns }) => Object.values(columns).some((it) => it.holdsOrder)),
    (line, column, row, table) =>
      typeof line === 'string' && table.columns[column]?.holdsOrder
        ? (reworded(ownerOf(table, originalOf(row)) ?? '', line) ?? everywhere(line))
        : line,
  );
  return { ...kept, [orders.id]: queue };
}
