import {
  ArrayValueObject,
  AsyncObject,
  BaseFunction,
  BooleanValueObject,
  ErrorType,
  ErrorValueObject,
  NumberValueObject,
  StringValueObject,
  type BaseValueObject,
} from '@univerjs/engine-formula';

export type FormulaAnswer = { readonly value: unknown } | { readonly error: string };

/** The add-on's formulas. `formula` gets its arguments as Google passes them. */
export interface CustomFormulas {
  readonly formulaNames: readonly string[];
  formula(name: string, args: unknown[]): Promise<FormulaAnswer>;
}

type OnError = (key: string, row: number, column: number, message: string) => void;

/** `registerFunction` would pass one cell as a range and a blank as 0. */
export class CustomFunction extends BaseFunction {
  constructor(
    private readonly declaredName: string,
    private readonly formulas: CustomFormulas,
    private readonly onError: OnError,
  ) {
    super(declaredName.toUpperCase());
  }

  override isAsync(): boolean {
    return true;
  }

  override calculate(...args: BaseValueObject[]): AsyncObject {
    const { subUnitId, row, column } = this;
    const answered = async () => {
      // A function that throws stops all later calculation.
      const answer = await this.ask(args).catch((error: unknown) => ({
        error: error instanceof Error ? error.message : String(error),
      }));
      if (!('error' in answer)) return toResult(answer.value);
      this.onError(subUnitId ?? '', row, column, answer.error);
      return ErrorValueObject.create(ErrorType.ERROR);
    };
    return new AsyncObject(answered());
  }

  private async ask(args: BaseValueObject[]): Promise<FormulaAnswer> {
    return this.formulas.formula(this.declaredName, args.map(toArgument));
  }
}

function toArgument(value: BaseValueObject): unknown {
  const scalar = (cell: BaseValueObject | null | undefined) =>
    !cell || cell.isNull() ? '' : cell.getValue();
  if (!(value instanceof ArrayValueObject)) return scalar(value);
  const rows = Array.from({ length: value.getRowCount() }, (_, row) =>
    Array.from({ length: value.getColumnCount() }, (_, column) =>
      scalar(value.get(row, column) ?? null),
    ),
  );
  return rows.length === 1 && rows[0]?.length === 1 ? rows[0][0] : rows;
}

/** A flat array spills downward. */
function toResult(value: unknown): BaseValueObject {
  if (!Array.isArray(value)) return toScalar(value);
  const rows = value.map((row: unknown): unknown[] => (Array.isArray(row) ? row : [row]));
  const columnCount = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (columnCount === 0) return ErrorValueObject.create(ErrorType.REF);
  return ArrayValueObject.create({
    calculateValueList: rows.map((row) =>
      Array.from({ length: columnCount }, (_, at) => toScalar(row[at])),
    ),
    rowCount: rows.length,
    columnCount,
    unitId: '',
    sheetId: '',
    row: -1,
    column: -1,
  });
}

function toScalar(value: unknown): BaseValueObject {
  if (typeof value === 'boolean') return BooleanValueObject.create(value);
  if (typeof value !== 'number')
    return StringValueObject.create(typeof value === 'string' ? value : '');
  return Number.isFinite(value)
    ? NumberValueObject.create(value)
    : ErrorValueObject.create(ErrorType.NUM);
}
