/** What only a turn can find wrong in the GM's rules. */
import { Halt, phrase, type Text, type World } from '../../../engine';
import { Fault } from '../notation';
import { placed, problemAt, type Source } from '../schema/mistakes';

/** A statement that cannot be carried out. It rejects an order, and stops the turn in a rule. */
export class Failure extends Error {
  constructor(readonly text: Text) {
    super();
  }
}

/** More than a turn can do. It stops the turn wherever it happens. */
export class Overrun extends Error {
  constructor(readonly text: Text) {
    super();
  }
}

/** A cell of the definitions at work on one row. */
export interface Running extends Source {
  readonly text: string;
  /** The name of the rule, the order or the column. */
  readonly name: Text | string;
  /** Blank for a rule that runs once. */
  readonly row: string;
}

/** An error as what stops the turn, with the rule, the row and the values. A defect stays as it is. */
export function stopping(world: World, running: Running, error: unknown): unknown {
  if (!(error instanceof Fault || error instanceof Failure || error instanceof Overrun))
    return error;
  const { name, row, text } = running;
  const fault = placed(error.text, text, error instanceof Fault ? error.span : undefined);
  const told = row ? stopsFor({ name, row, fault }) : stops({ name, fault });
  return new Halt(problemAt(world, running, told));
}

const stopsFor = phrase('“{name}” cannot go on for {row}. {fault}');
const stops = phrase('“{name}” cannot go on. {fault}');
