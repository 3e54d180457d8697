/** Reads orders as players write them. docs/architecture.md says how. */
import { cached } from '../collections';
import { orders, typedLine } from '../common/orders';
import { GM } from '../common/players';
import { Rejection, sameOrder, type Intent } from '../orders/order';
import type { PlainLine, ReadLine } from '../orders/read-line';
import { OrderReader } from '../orders/reading';
import type { World } from '../world';
import { readGm } from './gm';
import { KnownWords } from './known';
import { LookUp } from './look-up';
import { readLines, type SideReader } from './post';

export type { Candidate, Lesson, ReadLine } from '../orders/read-line';

/** Made once for a world, which must not change, and then asked about any number of posts. */
export class PostReader {
  private readonly sideReaders = new Map<string, SideReader[]>();

  constructor(
    private readonly world: World,
    private readonly syntax = new OrderReader(world),
  ) {}

  /** The author's own lines of one post, blank ones included, in sequence. */
  read(from: string, lines: readonly PlainLine[]): ReadLine[] {
    const { sides, own } = this.syntax.sender(from);
    if (sides[0] === GM) return readGm(this.syntax, lines);
    // Of several sides that could give an order, the one named like the player has the first claim.
    const sideReaders = sides.flatMap((side) => this.sideReaderOf(side));
    const preferred = sideReaders.find(({ name }) => name === own);
    const rivals = (sideReader: SideReader) =>
      sideReader !== preferred && sideReader.view.rulebook?.id === preferred?.view.rulebook?.id;
    return readLines(
      lines,
      sideReaders.filter((sideReader) => !rivals(sideReader)),
      [],
    );
  }

  /** A row of Orders, after these orders of the same side. */
  readRow(side: string, text: string, earlier: readonly Intent[]): ReadLine[] {
    const sideReaders = this.sideReaderOf(side).map((sideReader) => ({
      ...sideReader,
      waiting: () => [],
    }));
    return readLines([{ text }], sideReaders, earlier);
  }

  private sideReaderOf(name: string): SideReader[] {
    return cached(this.sideReaders, name, () => {
      const { world, syntax } = this;
      const view = syntax.view(name);
      const { rulebook } = view;
      if (!rulebook) return [];
      const { idioms = [], places } = rulebook.rules.reading ?? {};
      let waiting: Intent[] | undefined;
      return [
        {
          name,
          syntax,
          view,
          language: world.language,
          idioms: syntax
            .ordersOf(name)
            .map((order) => idioms.find((each) => sameOrder(each.order, order)) ?? { order }),
          lookUp: new LookUp(new KnownWords(world, view, rulebook), world.language, places),
          waiting: () => (waiting ??= this.waitingFor(name)),
        },
      ];
    });
  }

  private waitingFor(side: string): Intent[] {
    return this.world.rows(orders).flatMap((row) => {
      const isTheirs =
        (row.turn ?? 0) <= this.world.turn && this.syntax.sender(row.from).sides.includes(side);
      const meaning = isTheirs ? this.syntax.read(side, typedLine(row)).meaning : undefined;
      return meaning && !(meaning instanceof Rejection) ? [meaning] : [];
    });
  }
}
