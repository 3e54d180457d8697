/** A rule or an order at work on one row. */
import { drawByWeight, exact, keyOf, only, ownerOf, total } from '../../../engine';
import type { AnyRow, Audience, Exact, Occasion, Table, Text } from '../../../engine';
import { evaluate, execute, explain, render } from '../notation';
import type { Expression, Frame, Game, Statements, Template, Value } from '../notation';
import { askTheGm } from './ask';
import { Failure, stopping } from './failure';
import { nameOfRow } from './model';
import type { Script } from './script';
import type { Author, Writer } from './writer';

/** The most faces of a die that is rolled for weights. */
const MOST_FACES = 1e9;

export class Run {
  readonly side: string | undefined;
  readonly audience: Audience;
  private readonly subject: string;
  private readonly frame: Frame;
  private author: Author;

  constructor(
    private readonly writer: Writer,
    private readonly script: Script,
    current: { readonly table: Table; readonly row: AnyRow } | undefined,
    values = new Map<string, Value>(),
  ) {
    const { rule, seenBy, knownTo, oddsHidden } = script;
    this.side = current && ownerOf(current.table, current.row);
    const owner = this.side === undefined ? 'gm' : only(this.side);
    this.audience = seenBy === 'owner' ? owner : seenBy === 'gm' ? 'gm' : 'public';
    this.subject = current ? nameOfRow(current.table, current.row) : '';
    this.author = { rule, side: this.side, knownTo };
    const subject = current ? labelOf(current.table, current.row) : [];
    const game = this.gameOf({ rule, subject, audience: this.audience, oddsHidden });
    this.frame = { game, row: current?.row, values };
  }

  value(column: string, expression: Expression): Value {
    return this.guarded(column, () => evaluate(expression, this.frame));
  }

  explained(column: string, expression: Expression): { value: Value; working: Text } {
    return this.guarded(column, () => explain(expression, this.frame));
  }

  worded(column: string, template: Template): Text {
    return this.guarded(column, () => render(template, this.frame));
  }

  /** For a rule: whatever cannot be done stops the turn. */
  perform(statements: Statements): void {
    this.guarded('do', () => {
      execute(statements, this.frame);
    });
  }

  /** For an order. Returns why it cannot be done, if it cannot. */
  attempt(column: 'cost' | 'do', statements: Statements | undefined): Text | undefined {
    this.author = { ...this.author, isPaying: column === 'cost' };
    return this.guarded(column, () => {
      try {
        if (statements) execute(statements, this.frame);
        return undefined;
      } catch (error) {
        if (error instanceof Failure) return error.text;
        throw error;
      }
    });
  }

  private guarded<T>(column: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      const { table, index, name, cells } = this.script;
      const running = { table, index, column, name, text: cells[column] ?? '', row: this.subject };
      throw stopping(this.writer.turn, running, error);
    }
  }

  private gameOf(occasion: Occasion): Game {
    const { writer } = this;
    const { model, turn } = writer;
    return {
      ...writer.cells.game,
      roll: (spec) => turn.dice.roll(spec, occasion).total,
      chance: (probability) => turn.dice.chance(probability, occasion),
      pick: (rows, weights) => {
        if (!weights) return turn.dice.draw(rows, occasion);
        const faces = facesFor(weights);
        const lots = rows.map((row, at) => ({ row, faces: faces[at] ?? 0 }));
        return drawByWeight(turn.dice, lots, (lot) => lot.faces, occasion).drawn.row;
      },
      change: (tab, row, column, by, why) => {
        writer.change(this.author, model.field(tab, column), row as AnyRow, by, why);
      },
      set: (tab, row, column, value, why) => {
        writer.set(this.author, model.field(tab, column), row as AnyRow, value, why);
      },
      add: (tab, cells) => {
        writer.add(this.author, tab, cells);
      },
      remove: (tab, row) => {
        writer.remove(this.author, tab, row as AnyRow);
      },
      ask: (question) => {
        writer.countRow();
        askTheGm(turn, { about: [this.script.name, this.subject], side: this.side, question });
      },
    };
  }
}

/** A side is marked as one, so that its dice stay the same when it is renamed. */
function labelOf(table: Table, row: AnyRow): Occasion['subject'] {
  return keyOf(table, row).map((name, at) =>
    table.key[at] === table.owner ? { side: name } : name,
  );
}

/** Whole numbers in the same proportion, as far as one die can tell them apart. */
function facesFor(weights: readonly Exact[]): number[] {
  const sum = total(weights.map((weight) => weight.atLeast(0)));
  const isWhole = (scale: number) =>
    weights.every((weight) => weight.times(scale).equals(weight.times(scale).floor()));
  const scale = [1, 10, 100, 1000].find(
    (each) => isWhole(each) && !sum.times(each).above(MOST_FACES),
  );
  const factor = scale ? exact(scale) : exact(1e6).over(sum);
  return weights.map((weight) => weight.atLeast(0).times(factor).ceil());
}
