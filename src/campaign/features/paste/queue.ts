/** The rows that Orders already has, known by what they mean rather than by how they are typed. */
import { groupBy } from '../../../engine/collections';
import { ordersAreProposals } from '../../../engine/common/house-rules';
import { orders, typedLine, type OrderRow } from '../../../engine/common/orders';
import { OrderReader } from '../../../engine/orders/reading';
import type { World } from '../../../engine/world';
import { meaningsIn } from '../orders/meaning';
import { sharedSides } from '../orders/proposals';
import { markOf } from './memory';

export class Queue {
  readonly reader: OrderReader;
  readonly shared: ReadonlySet<string>;
  private readonly meaningOf: (from: string, line: string) => string;
  private readonly unclaimed: Map<string, OrderRow[]>;
  private readonly claimed = new Set<OrderRow>();

  constructor(private readonly world: World) {
    this.reader = new OrderReader(world);
    this.meaningOf = meaningsIn(world, this.reader);
    this.shared = sharedSides(world);
    this.unclaimed = groupBy(world.rows(orders).filter(typedLine), (row) => this.markOf(row));
  }

  /** The same for two rows that give one order for one turn, and on a shared side from one player. */
  markOf(row: OrderRow): string {
    const voter = this.sharedSideOf(row) && this.reader.sender(row.from).player;
    return markOf([this.orderOf(row), row.turn ?? this.world.turn, voter ?? ''].join('\n'));
  }

  /** Whose order it is and what it says, in no particular language. */
  orderOf(row: OrderRow): string {
    return this.meaningOf(row.from, typedLine(row));
  }

  sharedSideOf(row: OrderRow): string | undefined {
    const isShared = (side: string) => this.shared.has(side);
    if (!this.reader.sender(row.from).sides.some(isShared)) return undefined;
    return this.reader.read(row.from, typedLine(row)).sides.find(isShared);
  }

  isWaiting({ status }: OrderRow): boolean {
    return status === 'proposed' || (status === null && this.world.rule(ordersAreProposals));
  }

  /** A row with this mark that no other clause has claimed as its own. */
  claim(mark: string): OrderRow | undefined {
    const row = this.unclaimed.get(mark)?.shift();
    if (row) this.claimed.add(row);
    return row;
  }

  isClaimed(row: OrderRow): boolean {
    return this.claimed.has(row);
  }

  /** The rows with this mark that nothing on the page accounts for. */
  unclaimedWith(mark: string): readonly OrderRow[] {
    return this.unclaimed.get(mark) ?? [];
  }
}
