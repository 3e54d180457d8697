/** A cell's validation as a Univer rule, and back. */
import {
  DataValidationErrorStyle,
  DataValidationOperator,
  DataValidationRenderMode,
  DataValidationType,
} from '@univerjs/core';
import type { IDataValidationRule } from '@univerjs/core';
import type { Validation } from '../host/file/state';
import { toSheets, toUniver } from './dialect';
import { compact, patched } from './styles';

/** `origin` is the place in the file's list of the validation that the rule came from. */
export type Rule = Omit<IDataValidationRule, 'uid' | 'ranges'> & { readonly origin?: number };

type Condition = gapi.client.sheets.BooleanCondition;

const COMPARISONS = [
  ['NUMBER_BETWEEN', DataValidationOperator.BETWEEN],
  ['NUMBER_NOT_BETWEEN', DataValidationOperator.NOT_BETWEEN],
  ['NUMBER_EQ', DataValidationOperator.EQUAL],
  ['NUMBER_NOT_EQ', DataValidationOperator.NOT_EQUAL],
  ['NUMBER_GREATER', DataValidationOperator.GREATER_THAN],
  ['NUMBER_GREATER_THAN_EQ', DataValidationOperator.GREATER_THAN_OR_EQUAL],
  ['NUMBER_LESS', DataValidationOperator.LESS_THAN],
  ['NUMBER_LESS_THAN_EQ', DataValidationOperator.LESS_THAN_OR_EQUAL],
] as const;

/** The types of rule that a file can hold. */
export const RULE_TYPES: readonly DataValidationType[] = [
  DataValidationType.LIST,
  DataValidationType.CHECKBOX,
  DataValidationType.DECIMAL,
  DataValidationType.CUSTOM,
];

export function toRule({ condition = {}, strict }: Validation): Rule {
  const values = condition.values?.map(({ userEnteredValue = '' }) => userEnteredValue) ?? [];
  const [formula1, formula2] = values.map((value) =>
    value.startsWith('=') ? toUniver(value) : value,
  );
  const errorStyle = strict ? DataValidationErrorStyle.STOP : DataValidationErrorStyle.WARNING;
  const rule = { errorStyle, allowBlank: true, formula1, formula2 };
  const list = {
    ...rule,
    type: DataValidationType.LIST,
    renderMode: DataValidationRenderMode.ARROW,
  };
  const operator = COMPARISONS.find(([type]) => type === condition.type)?.[1];
  if (operator) return { ...rule, type: DataValidationType.DECIMAL, operator };
  if (condition.type === 'ONE_OF_RANGE') return list;
  if (condition.type === 'ONE_OF_LIST')
    return { ...list, formula1: JSON.stringify(values), formula2: undefined };
  if (condition.type === 'BOOLEAN') return { ...rule, type: DataValidationType.CHECKBOX };
  return {
    ...rule,
    type: condition.type === 'CUSTOM_FORMULA' ? DataValidationType.CUSTOM : DataValidationType.ANY,
  };
}

/** What the rule still has in common with `origin` comes back as it was written. */
export function toValidation(rule: Rule, origin?: Validation): Validation | undefined {
  const after = readRule(rule);
  const validation = origin
    ? patched<Validation>(origin, readRule(toRule(origin)), after)
    : { ...after, showCustomUi: true };
  return validation.condition && validation;
}

function readRule(rule: Rule) {
  return {
    condition: conditionOf(rule),
    strict: rule.errorStyle === DataValidationErrorStyle.STOP,
  };
}

function conditionOf({
  type,
  operator,
  formula1 = '',
  formula2 = '',
}: Rule): Condition | undefined {
  const condition = (name: Condition['type'], ...texts: string[]) => {
    const values = texts
      .filter((text) => text !== '')
      .map((text) => ({ userEnteredValue: text.startsWith('=') ? toSheets(text) : text }));
    if (values.length === 0 && name !== 'BOOLEAN') return undefined;
    return compact({ type: name, values: values.length ? values : undefined });
  };
  switch (RULE_TYPES.find((each: string) => each === type)) {
    case DataValidationType.CHECKBOX:
      return condition('BOOLEAN', formula1, formula2);
    case DataValidationType.CUSTOM:
      return condition('CUSTOM_FORMULA', formula1);
    case DataValidationType.LIST:
      return formula1.startsWith('=')
        ? condition('ONE_OF_RANGE', formula1)
        : condition('ONE_OF_LIST', ...choicesOf(formula1));
    case DataValidationType.DECIMAL: {
      const name = COMPARISONS.find(([, each]) => each === operator)?.[0] ?? 'NUMBER_BETWEEN';
      return condition(name, formula1, name.endsWith('BETWEEN') ? formula2 : '');
    }
    default:
      return undefined;
  }
}

/** Univer writes a list as JSON, and also reads one with commas. */
function choicesOf(text: string): string[] {
  try {
    const choices: unknown = JSON.parse(text);
    if (Array.isArray(choices)) return choices.map(String);
  } catch {
    // It is the other kind.
  }
  return text.split(',').map((choice) => choice.trim());
}
