/**
 * A rename rewords the rows of Orders, and never a player's order form. History tells which is
 * which.
 */
import { cached } from '../../../engine/collections';
import { orders, type OrderRow } from '../../../engine/common/orders';
import type { AnyRow } from '../../../engine/tables/table';
import { fold } from '../../../engine/text/tokens';
import { underFormerNames } from '../../actions/roster/mentions';
import type { Campaign } from '../../storage/campaign';
import type { Archive, Listing } from '../../storage/history/archive';
import type { HistoryEntry } from '../../storage/history/entry';
import { movedBack } from '../../storage/history/moves';
import {
  filedLineOf,
  markOfRow,
  rowMarkIn,
  type FiledForm,
  type FiledLine,
} from '../../storage/sharing/filed-lines';
import { archiveOf } from '../views/entries';

/** From the mark of a row to the mark that it was given. */
type Rewording = ReadonlyMap<string, string>;

const isRoster = ({ action }: Listing) => action === 'roster';

/** It reads History only when it must, and once for all the players. */
export class RenameHistory {
  private opened: Archive | undefined;
  private ofThisTurn: HistoryEntry[] | undefined;
  private readonly since = new Map<number | undefined, Rewording[]>();

  constructor(private readonly campaign: Campaign) {}

  /** The takes, each with its row as that now reads. */
  follow({ takes, top }: FiledForm = { takes: [] }): readonly FiledLine[] {
    if (takes.length === 0 || top === this.campaign.head.top) return takes;
    const steps = cached(this.since, top, () => this.rewordingsSince(top));
    return takes.map((take) => {
      const row = steps.reduce((mark, step) => step.get(mark) ?? mark, rowMarkIn(take));
      return { ...filedLineOf(take.line, row), ...(take.unsure && { unsure: true }) };
    });
  }

  /** What a side is now called that bore this name at some time during the turn. */
  sideNow(name: string): string {
    const { head, position } = this.campaign;
    this.ofThisTurn ??= this.entries(
      [...this.archive.listings.values()].filter(
        (each) => isRoster(each) && each.turn === position.turn,
      ),
    );
    const standing = this.archive.standing(head.top).map(({ revision }) => revision);
    const changes = (stands: boolean) =>
      (this.ofThisTurn ?? [])
        .filter(({ revision }) => standing.includes(revision) === stands)
        .flatMap(({ names = [] }) => names)
        .flatMap(({ of, from, to }) => (of === 'side' && from !== null ? { from, to } : []));
    const takenBack = changes(false).map(({ from, to }) => ({ from: to, to: from }));
    return [...takenBack.reverse(), ...changes(true)].reduce(
      (now, { from, to }) => (fold(now) === fold(from) ? to : now),
      name,
    );
  }

  /** Back through the actions that have been undone since, then on through the new ones. */
  private rewordingsSince(top: number | undefined): Rewording[] {
    const { head, position } = this.campaign;
    const isLater = ({ revision, turn }: Listing) =>
      top === undefined ? turn === position.turn : revision > top;
    const standing = this.archive.standing(head.top);
    const done = this.entries(standing.filter((each) => isRoster(each) && isLater(each)).reverse());
    const undone = this.entries(
      this.archive.standing(top ?? 0).filter((each) => isRoster(each) && !standing.includes(each)),
    );
    const undos = [...this.archive.listings.values()].filter(
      (each) => undone.length > 0 && each.action.startsWith('undo') && isLater(each),
    );
    const rows = this.entries(undos).flatMap(({ inputs }) => inputs[orders.id] ?? []);
    const asBefore = (queue: AnyRow[], entry: HistoryEntry) =>
      movedBack(orders, queue, entry, (row) => underFormerNames(this.campaign, orders, row, entry));
    return [
      rewording(rows.map((row) => [row, undone.reduce(asBefore, [row])[0]])),
      ...done.map(({ inputs, result, moves }) =>
        rewording(
          (moves?.[orders.id] ?? []).map(([from, to]) => [
            inputs[orders.id]?.[from],
            result[orders.id]?.[to],
          ]),
        ),
      ),
    ];
  }

  private get archive(): Archive {
    return (this.opened ??= archiveOf(this.campaign));
  }

  /** Past a damaged entry, a reworded row looks like one that the GM changed, and they are told. */
  private entries(listings: readonly Listing[]): HistoryEntry[] {
    const revisions = listings.map(({ revision }) => revision);
    return this.archive.entries(revisions).flatMap((entry) => entry ?? []);
  }
}

function rewording(pairs: readonly (readonly [AnyRow | undefined, AnyRow | undefined])[]) {
  const mark = (row: AnyRow) => markOfRow(row as OrderRow);
  return new Map(pairs.flatMap(([was, now]) => (was && now ? [[mark(was), mark(now)]] : [])));
}
