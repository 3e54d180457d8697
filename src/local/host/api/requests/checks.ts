/** What Google demands of values, formats and rules beyond their schema. */
import { GoogleError, notModelled } from '../../errors';
import { MAX_CHARACTERS } from '../../file/limits';
import type { CellFormat, Validation } from '../../file/state';

const CHANNELS = new Set(['red', 'green', 'blue', 'alpha']);

/** The least and the most values that each kind of condition takes. */
const CONDITIONS: Partial<Record<string, readonly [number, number]>> = {
  BOOLEAN: [0, 2],
  CUSTOM_FORMULA: [1, 1],
  NUMBER_BETWEEN: [2, 2],
  NUMBER_NOT_BETWEEN: [2, 2],
  NUMBER_EQ: [1, 1],
  NUMBER_NOT_EQ: [1, 1],
  NUMBER_GREATER: [1, 1],
  NUMBER_GREATER_THAN_EQ: [1, 1],
  NUMBER_LESS: [1, 1],
  NUMBER_LESS_THAN_EQ: [1, 1],
  ONE_OF_LIST: [1, 500],
  ONE_OF_RANGE: [1, 1],
};

export function checkLength(text = ''): void {
  if (text.length > MAX_CHARACTERS) {
    throw new GoogleError(
      `Your input contains more than the maximum of ${MAX_CHARACTERS} characters in a single cell.`,
    );
  }
}

export function checkValue(value: gapi.client.sheets.ExtendedValue): void {
  if (Object.keys(value).length > 1) throw new GoogleError('A value must be of one kind only.');
  if (value.errorValue) throw new GoogleError('errorValue is read-only.');
  if (value.formulaValue?.startsWith('=') === false)
    throw new GoogleError('A formula starts with =.');
  checkLength(value.stringValue ?? value.formulaValue);
}

export function checkColours(object: object): void {
  for (const [name, field] of Object.entries(object) as [string, unknown][]) {
    if (typeof field === 'object' && field) checkColours(field);
    if (CHANNELS.has(name) && typeof field === 'number' && (field < 0 || field > 1)) {
      throw new GoogleError(`A colour's ${name} must be from 0 to 1, not ${field}.`);
    }
  }
}

export function checkFormat(format: CellFormat = {}): void {
  checkColours(format);
  if (format.numberFormat && !format.numberFormat.type) {
    throw new GoogleError('A number format must have a type.');
  }
}

export function checkValidation(rule: Validation | undefined): void {
  if (!rule) return;
  const { type, values = [] } = rule.condition ?? {};
  if (!type) throw new GoogleError('A validation rule must have a condition with a type.');
  const counts = CONDITIONS[type];
  if (!counts) throw notModelled(`validation by ${type}`);
  const [least, most] = counts;
  if (values.length < least || values.length > most) {
    throw new GoogleError(`${type} takes ${least} to ${most} values, not ${values.length}.`);
  }
  const needsFormula = type === 'ONE_OF_RANGE' || type === 'CUSTOM_FORMULA';
  for (const { userEnteredValue = '', relativeDate } of values) {
    // These values are parsed as if typed, and a list may not hold a formula.
    const isFormula = /^[=+]/.test(userEnteredValue);
    const misfit = needsFormula ? !isFormula : type === 'ONE_OF_LIST' && isFormula;
    if (userEnteredValue === '' || relativeDate !== undefined || misfit) {
      throw new GoogleError(
        `Invalid ConditionValue.userEnteredValue for ${type}: "${userEnteredValue}"`,
      );
    }
  }
}
