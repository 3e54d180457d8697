/** What statements do to a turn: cells change within their limits, and rows come and go. */
import { cached, clamp, columnOf, declaredAudience, exact, fold, joined } from '../../../engine';
import { keyOf, LARGEST, maySee, Misread, noteList, only } from '../../../engine';
import { phrase, stopsAtLimit, tidy, words } from '../../../engine';
import type { AnyRow, Audience, Exact, Limits, Table, Text, Turn } from '../../../engine';
import { show, type SeenBy, type Value, type Why } from '../notation';
import type { Field } from '../schema';
import { Cells } from './cells';
import { Failure, Overrun } from './failure';
import { isInPlay, nameOfRow, type Model } from './model';

export const MOST_ROWS_ADDED = 1000;
const LONGEST_TEXT = 2000;
const LONGEST_NAME = 100;

const rowsAdded = noteList<true>();

/** The rule or the order that is at work, on one row. */
export interface Author {
  readonly rule: string;
  /** The owner of the current row. */
  readonly side: string | undefined;
  /** Who may know that it acted. */
  readonly knownTo: SeenBy;
  /** It is a Cost, which is paid in full or not at all. */
  readonly isPaying?: boolean;
}

/** One thing that a statement did, for the rule editor. */
export interface Effect {
  readonly what: Text;
  readonly before: Text;
  readonly after: Text;
  readonly working: Text;
}

export interface Given {
  readonly column: string;
  readonly value: Value;
  readonly why: Why;
}

export class Writer {
  readonly cells: Cells;
  private readonly keys = new Map<string, Set<string>>();

  constructor(
    readonly model: Model,
    readonly turn: Turn,
    private readonly watch?: (effect: Effect) => void,
  ) {
    this.cells = new Cells(model, turn);
  }

  /** A number that is already past a limit is not pushed back to it, but goes no further. */
  change(author: Author, field: Field, row: AnyRow, by: Exact, why: Why): void {
    const held = this.cells.value(field, row) as Exact;
    if (by.equals(0)) return;
    if (field.type.is === 'ladder') {
      this.set(author, field, row, held.plus(by), why);
      return;
    }
    const { least, most } = this.cells.limits(field, row);
    if (author.isPaying) this.demandMeans(author, field, row, held.plus(by), why, least);
    const limits = { least: least?.atMost(held), most: most?.atLeast(held) };
    this.moveTo(author, field, row, held.plus(by), why, limits);
  }

  set(author: Author, field: Field, row: AnyRow, value: Value, why: Why): void {
    const { type } = field;
    if (type.is === 'number') {
      const limits = this.cells.limits(field, row);
      if (author.isPaying) this.demandMeans(author, field, row, value as Exact, why, limits.least);
      this.moveTo(author, field, row, value as Exact, why, limits);
    } else if (type.is === 'ladder') {
      if (author.isPaying && (value as Exact).below(0))
        throw new Failure(cannotFall({ item: field.name }));
      this.put(field, row, this.onLadder(field, value), why.working);
    } else this.put(field, row, value, why.working);
  }

  add(author: Author, tab: string, given: readonly Given[]): void {
    const table = this.model.table(tab);
    const fields = this.model.tab(tab).columns.map(({ id }) => this.model.field(tab, id));
    const givenFor = ({ id }: Field) => given.find(({ column }) => column === id);
    // A limit may read the row's other cells, so they come first.
    const isLate = ({ own, least, most }: Field) => own?.is === 'stock' || !!(least ?? most);
    const cells = fields.flatMap((field) => {
      const cell = isLate(field) ? undefined : givenFor(field);
      return cell
        ? [[field.id, this.storable(field, this.onLadder(field, cell.value))] as const]
        : [];
    });
    this.countRow();
    const row = this.turn.insert(table, this.withKey(table, Object.fromEntries(cells)));
    this.cells.related.entered(table, row);
    this.cells.changed();
    this.watch?.({ what: this.whole(table, row), before: NOTHING, after: added, working: NOTHING });
    for (const field of fields.filter(isLate)) {
      const { value = exact(0), why = AT_FIRST } = givenFor(field) ?? {};
      this.set({ ...author, isPaying: false }, field, row, value, why);
    }
  }

  remove(author: Author, tab: string, row: AnyRow): void {
    const table = this.model.table(tab);
    if (!isInPlay(this.turn, table, row)) return;
    this.watch?.({
      what: this.whole(table, row),
      before: NOTHING,
      after: removed,
      working: NOTHING,
    });
    this.cells.related.leaving(table, row);
    this.turn.remove(table, row, { rule: author.rule, working: removed });
    this.keys.get(tab)?.delete(identityOf(table, row));
    this.cells.changed();
    for (const field of this.model.fields) {
      if (field.type.is !== 'row' || field.type.tab !== tab || field.formula) continue;
      const name = this.cells.stored(field, row);
      for (const each of this.cells.related.where(this.model.table(field.tab.id), field.id, name))
        this.cutLoose(author, field, each);
    }
  }

  /** For a row whose cell names one that is gone. It goes too if that was part of its key. */
  cutLoose(author: Author, field: Field, row: AnyRow): void {
    const table = this.model.table(field.tab.id);
    if (table.key.includes(field.id)) this.remove(author, table.id, row);
    else if (isInPlay(this.turn, table, row)) this.put(field, row, null, removed);
  }

  countRow(): number {
    this.turn.note(rowsAdded, true);
    const { length } = this.turn.notes(rowsAdded);
    if (length > MOST_ROWS_ADDED) throw new Overrun(tooManyRows({ most: MOST_ROWS_ADDED }));
    return length;
  }

  private moveTo(
    author: Author,
    field: Field,
    row: AnyRow,
    wanted: Exact,
    why: Why,
    limits: Limits,
  ) {
    const within = wanted.atMost(limits.most ?? wanted);
    const after = within.atLeast(limits.least ?? within);
    const isStopped = !after.equals(wanted);
    const limit = show(after, field.type, this.cells.game);
    const working = isStopped ? joined([why.working, stopsAtLimit({ limit })]) : why.working;
    const table = this.model.table(field.tab.id);
    const { role } = columnOf(table, field.id);
    if (role !== 'stock' && role !== 'linked') {
      this.put(field, row, after, working);
      return;
    }

    this.demandInPlay(table, row);
    this.storable(field, after);
    const before = this.cells.value(field, row) as Exact;
    const audience = ledgerAudience(author, why, declaredAudience(table, row, field.id));
    const cause = { rule: author.rule, working, audience, evenIfNone: isStopped };
    this.turn.add(table, row, field.id, after.minus(before), cause);
    this.wrote(field, row, before, working);
  }

  private put(field: Field, row: AnyRow, value: Value, working: Text): void {
    const table = this.model.table(field.tab.id);
    this.demandInPlay(table, row);
    const [before, cell] = [this.cells.value(field, row), this.storable(field, value)];
    const isReference = field.type.is === 'row';
    if (isReference) this.cells.related.leaving(table, row, field.id);
    this.turn.set(table, row, { [field.id]: cell });
    if (isReference) this.cells.related.entered(table, row, field.id);
    this.wrote(field, row, before, working);
  }

  private wrote(field: Field, row: AnyRow, before: Value, working: Text): void {
    this.cells.changed(field);
    const shown = (value: Value) => show(value, field.type, this.cells.game);
    this.watch?.({
      what: joined([nameOfRow(this.model.table(field.tab.id), row), field.name], ' · '),
      before: shown(before),
      after: shown(this.cells.value(field, row)),
      working,
    });
  }

  private onLadder({ type }: Field, value: Value): Value {
    if (type.is !== 'ladder') return value;
    return exact(clamp((value as Exact).floor(), 0, type.rungs.length - 1));
  }

  /** Whatever is written must read back from its cell, or the next turn would refuse the tab. */
  private storable(field: Field, value: Value) {
    const { type, name: item } = field;
    const kind = this.cells.kindOf(field);
    const unfit = () =>
      new Failure(
        mustBe({ item, value: show(value, type, this.cells.game), expected: kind.expected }),
      );
    if (value === null && kind.blank !== null) throw unfit();
    if (type.is === 'row' && value) this.demandInPlay(this.model.table(type.tab), value as AnyRow);
    if (type.is === 'number') {
      const amount = value as Exact;
      if (amount.above(LARGEST) || amount.below(-LARGEST)) throw new Failure(tooLarge({ item }));
      if (kind.looks === 'whole' && !amount.equals(amount.floor())) throw unfit();
    }
    if (typeof value !== 'string') return this.cells.stored(field, value);
    const most = kind.looks === 'name' ? LONGEST_NAME : LONGEST_TEXT;
    if (value.length > most) throw new Failure(tooLong({ item, most }));
    const cell = tidy(value) ? kind.read({ value }, this.turn) : kind.blank;
    if (cell === undefined || cell instanceof Misread) throw unfit();
    return cell;
  }

  /** A row that is given no name is numbered. */
  private withKey(table: Table, cells: AnyRow): AnyRow {
    const taken = cached(this.keys, table.id, () => {
      return new Set(this.turn.rows(table).map((row) => identityOf(table, row)));
    });
    const { nameColumn } = this.model.tab(table.id);
    const numbered = (number: number): AnyRow => ({
      ...cells,
      [nameColumn ?? '']: `${columnOf(table, nameColumn ?? '').header.en} ${number}`,
    });
    let row = cells;
    if (nameColumn && !(nameColumn in cells)) {
      let number = taken.size + 1;
      while (taken.has(identityOf(table, numbered(number)))) number++;
      row = numbered(number);
    }
    if (taken.has(identityOf(table, row)))
      throw new Failure(nameTaken({ name: nameOfRow(table, row), tab: table.name }));
    taken.add(identityOf(table, row));
    return row;
  }

  private demandMeans(
    { side }: Author,
    field: Field,
    row: AnyRow,
    after: Exact,
    why: Why,
    least = exact(0),
  ) {
    const held = this.cells.value(field, row) as Exact;
    if (!after.below(least) || !after.below(held)) return;
    const audience = declaredAudience(this.model.table(field.tab.id), row, field.id);
    if (why.seenBy === 'gm' || !maySee({ sides: side ? [side] : [] }, audience))
      throw new Failure(beyondMeans);
    const shown = (amount: Exact) => show(amount, field.type, this.cells.game);
    const spare = shown(held.minus(least).atLeast(0));
    throw new Failure(cannotPay({ item: field.name, cost: shown(held.minus(after)), spare }));
  }

  private demandInPlay(table: Table, row: AnyRow): void {
    if (!isInPlay(this.turn, table, row))
      throw new Failure(isGone({ name: nameOfRow(table, row) }));
  }

  private whole(table: Table, row: AnyRow): Text {
    return joined([table.name, nameOfRow(table, row)], ' · ');
  }
}

const identityOf = (table: Table, row: AnyRow) => keyOf(table, row).map(fold).join('\n');

/** A ledger line is for whoever sees its stock, unless its working or its rule is more secret. */
function ledgerAudience({ side, knownTo }: Author, { seenBy }: Why, usual: Audience): Audience {
  if (seenBy === 'gm' || knownTo === 'gm') return 'gm';
  const owner = side === undefined ? 'gm' : only(side);
  if (usual === 'public') return seenBy === 'owner' || knownTo === 'owner' ? owner : usual;
  return seenBy === 'everyone' || (side && maySee({ sides: [side] }, usual)) ? usual : 'gm';
}

const NOTHING = () => '';
const added = words('added');
const removed = words('removed');
export const AT_FIRST: Why = { working: words('at first'), seenBy: 'everyone' };
const cannotPay = phrase('Not enough {item}: it takes {cost}, and there is {spare} to spend.');
const beyondMeans = words('Its cost cannot be paid.');
const cannotFall = phrase('{item} cannot fall that low.');
const mustBe = phrase('{item} would be “{value}”, and must be {expected}.');
export const tooLarge = phrase('{item} would go past 10^15, which a cell cannot hold exactly.');
const tooLong = phrase('{item} would be longer than {most} characters.');
const nameTaken = phrase('{tab} has “{name}” already.');
export const isGone = phrase('“{name}” is no longer in play.');
const tooManyRows = phrase('Rules and orders can add {most} rows in a turn at most.');
