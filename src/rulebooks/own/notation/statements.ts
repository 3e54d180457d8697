import { fold, joined, phrase, verbatim, type Exact, type Text } from '../../../engine';
import { fitForCell } from './check/arithmetic';
import { stop, watching, type Bound, type Context } from './check/context';
import { bindName, bindRow, cellAt, cellNamed, columnOf, localNamed } from './check/names';
import { refuseName, rowsAtHand, tabNamed, type BoundRow, type Cell } from './check/names';
import { bindAs, bindCondition, describe, inWords } from './check/types';
import type { Frame, Row, Value, Why } from './game';
import { checkEach, refuse } from './problems';
import { mostSecret, NUMBER, TEXT, type Let, type SeenBy, type Type } from './scope';
import { ungrouped, type Addition, type Assignment, type Branching } from './syntax/tree';
import type { NameNode, Node, Statement } from './syntax/tree';
import { bindTemplate } from './template';
import { startRun, working, type Run } from './values';

type Step = (run: Run) => void;

const readOnly = phrase(
  'A rule cannot change “{typed}”: it names its row, or is worked out from other columns.',
);
const fixedValue = phrase('A rule cannot change “{typed}”, which is not a column.');
const twoMeanings = phrase(
  '“{name}” is both a column and the name of a slot or a “let”, so it is unclear which should change. Rename the slot or the “let”.',
);
const slotsName = phrase('The order already has a slot called “{name}”. Choose another name.');
const notCountable = phrase('“{typed}” is {actual}, so it can only be set, with =.');
const percentOfWhat = phrase(
  'This changes {target} by just {value}. For a share of it, write: {target} {operator} {target} * {typed}',
);
const partOfRung = phrase('A ladder is climbed by whole steps, and “{typed}” comes to {value}.');
const fixedRows = phrase('Rules cannot add or remove rows of {tab}.');
const givenTwice = phrase('“{name}” is given twice.');
const cellsMissing = phrase('A new row of {tab} also needs: {columns}.');
const letOrList = phrase(
  'To give a value a name, start with “let”, as in: let {name} = 1d20. A column must be listed in Own columns first.',
);

/** Checks the statements of one cell in sequence, keeping track of their lets. */
export class StatementChecker {
  readonly writes: { tab: string; column: string }[] = [];
  /** Those that this cell made or changed. */
  lets: readonly Let[] = [];
  /** Who may know that the statement being checked is reached. */
  private reached: SeenBy = 'everyone';

  constructor(private readonly start: Context) {}

  get context(): Context {
    return { ...this.start, locals: [...this.start.locals, ...this.lets] };
  }

  block(statements: readonly Statement[]): Step {
    let isLost = false;
    const steps = checkEach(statements, (statement) => {
      // After a mistaken let, each use of its name would be one more mistake.
      if (isLost) return undefined;
      isLost = statement.is === 'let';
      const step = this.statement(statement);
      isLost = false;
      return step;
    });
    return (run) => {
      for (const step of steps) step?.(run);
    };
  }

  private statement(statement: Statement): Step {
    const { context } = this;
    switch (statement.is) {
      case 'assign':
        return this.assignment(statement);
      case 'let':
        return this.naming(statement.name, statement.value);
      case 'if':
        return this.branching(statement);
      case 'add':
        return this.addition(statement);
      case 'remove': {
        const row = bindRow(statement.row, context);
        const { tab } = row;
        if (!tab.growable) refuse(statement.row, fixedRows({ tab: tab.name }));
        return toRow(row, (removed, { game }) => {
          game.remove(tab.id, removed);
        });
      }
      case 'ask': {
        const question = bindQuestion(ungrouped(statement.question), context);
        return (run) => {
          run.game.ask(question(run));
        };
      }
    }
  }

  private branching({ condition, then, otherwise }: Branching): Step {
    const { context, reached } = this;
    const test = watching(context, () => bindCondition(condition, context));
    const [yes, no] = checkEach([then, otherwise], (statements) => {
      this.reached = mostSecret([test, { seenBy: reached }]);
      try {
        return this.block(statements);
      } finally {
        this.reached = reached;
        const outlives = ({ name }: Let) => localNamed(context, name) !== undefined;
        for (const each of this.lets) if (!outlives(each)) context.ended.add(fold(each.name));
        this.lets = this.lets.filter(outlives);
      }
    });
    return (run) => (test.result.run(run) ? yes : no)?.(run);
  }

  private naming(node: NameNode, written: Node): Step {
    const { context } = this;
    const known = localNamed(context, node.name);
    if (known && !('seenBy' in known)) refuse(node, slotsName(node));
    const { result: value, seenBy } = watching(context, () =>
      known ? bindAs(written, context, known.type) : context.bind(written, context),
    );
    const name = known?.name ?? node.name;
    const own = value.own && (!known || known.own) ? true : undefined;
    // What a let holds after an `if` tells which way that went.
    const secrecy = mostSecret(
      known ? [known, { seenBy }, { seenBy: this.reached }] : [{ seenBy }],
    );
    const others = this.lets.filter((each) => each.name !== name);
    this.lets = [...others, { name, type: known?.type ?? value.type, own, seenBy: secrecy }];
    return (run) => run.values.set(name, value.run(run));
  }

  private assignment(statement: Assignment): Step {
    const { context } = this;
    const { target, operator, value } = statement;
    if (target.is === 'member') return this.change(cellAt(target, context), statement);
    const local = localNamed(context, target.name);
    const cell = cellNamed(rowsAtHand(context), target.name);
    if (local && cell) refuse(target, twoMeanings(target));
    if (cell) return this.change(cell, statement);
    if (!local || !('seenBy' in local)) {
      const advice =
        operator === '=' ? letOrList({ name: target.name.split(' ').pop() ?? '' }) : undefined;
      return bindName(target, context)
        ? refuse(target, fixedValue(target))
        : refuseName(target, context, undefined, [], advice);
    }
    if (operator === '=') return this.naming(target, value);
    const sign = operator === '+=' ? '+' : '-';
    return this.naming(target, {
      ...value,
      is: 'binary',
      operator: sign,
      sign,
      left: target,
      right: value,
    });
  }

  private change({ row, column }: Cell, { target, operator, value }: Assignment): Step {
    const { context } = this;
    const { id, type } = column;
    const tab = row.tab.id;
    if (!column.writable) refuse(target, readOnly(target));
    this.writes.push({ tab, column: id });
    if (operator === '=') {
      const work = explaining(value, type, context);
      return toRow(row, (changed, run) => {
        const result = work(run);
        run.game.set(tab, changed, id, result.value, result.why);
      });
    }
    if (type.is !== 'number' && type.is !== 'ladder') {
      refuse(target, notCountable({ typed: target.typed, actual: describe(type, context) }));
    }
    if (value.is === 'number' && value.percent && type.is === 'number' && !type.percent) {
      const { typed } = value;
      refuse(value, percentOfWhat({ target: target.typed, operator, typed, value: value.value }));
    }
    const work = explaining(value, NUMBER, context);
    return toRow(row, (changed, run) => {
      const result = work(run);
      const by = result.value as Exact;
      if (type.is === 'ladder' && !by.equals(by.round())) {
        stop(run, value, partOfRung({ typed: value.typed, value: by }));
      }
      run.game.change(tab, changed, id, operator === '-=' ? by.negated() : by, result.why);
    });
  }

  private addition({ tab: named, cells }: Addition): Step {
    const { context } = this;
    const tab = tabNamed(named, context);
    if (!tab.growable) refuse(named, fixedRows({ tab: tab.name }));
    const given = new Set<string>();
    const works = checkEach(cells, ({ column: name, value }) => {
      const { id, type, writable } = columnOf(tab, name);
      const isKey = id === tab.nameColumn || tab.required.includes(id);
      if (!writable && !isKey) refuse(name, readOnly(name));
      if (given.has(id)) refuse(name, givenTwice(name));
      given.add(id);
      return { column: id, work: explaining(value, type, context) };
    });
    const missing = tab.columns.filter(({ id }) => tab.required.includes(id) && !given.has(id));
    if (missing.length > 0) {
      refuse(
        named,
        cellsMissing({ tab: tab.name, columns: joined(missing.map(({ name }) => name)) }),
      );
    }
    return (run) => {
      const values = works.map(({ column, work }) => ({ column, ...work(run) }));
      run.game.add(tab.id, values);
    };
  }
}

/** A region with no owner pays nobody, and does not stop the turn. */
function toRow({ run: row, orBlank = row }: BoundRow, act: (row: Row, run: Run) => void): Step {
  return (run) => {
    const found = orBlank(run);
    if (found) act(found, run);
  };
}

function explaining(node: Node, wanted: Type, context: Context) {
  const { result: bound, seenBy } = watching(context, () => bindAs(node, context, wanted));
  return (run: Run): { value: Value; why: Why } => {
    const { value, working } = explained(bound, run);
    return { value, why: { working, seenBy } };
  };
}

export function finalValue(bound: Bound, run: Run): Value {
  const value = bound.run(run);
  return bound.type.is === 'number' ? fitForCell(value as Exact, bound.node, run) : value;
}

export function explained(bound: Bound, frame: Frame): { value: Value; working: Text } {
  const shown = new Map<Node, Text>();
  const value = finalValue(bound, startRun(frame, shown));
  return { value, working: working(bound.node, shown) };
}

function bindQuestion(node: Node, context: Context): (run: Run) => Text {
  if (node.is === 'text')
    return bindTemplate({ from: node.from + 1, to: node.to - 1 }, context, 'gm');
  const text = inWords(context.bind(node, context, TEXT));
  return (run) => verbatim(text.run(run));
}
