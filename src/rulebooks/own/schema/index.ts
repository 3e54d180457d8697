/** Own columns and the GM's constants, checked: all that rules and orders are written against. */
import { cached, joined, phrase, sameValue, tidy, verbatim, words } from '../../../engine';
import type { HouseRule } from '../../../engine';
import { checkExpression } from '../notation';
import type { Column, Expression, Scope, Tab, Type } from '../notation';
import type { OwnConstant } from '../tables/definitions';
import { houseRuleOf } from './kinds';
import type { Layout, OwnColumn } from './layout';
import { tabsOf } from './scope';

/** A column of any tab, with what Own columns says of it. */
export interface Field extends Column {
  readonly tab: Tab;
  /** Nothing for a rulebook's column. */
  readonly own: OwnColumn | undefined;
  readonly formula: Expression | undefined;
  readonly least: Expression | undefined;
  readonly most: Expression | undefined;
}

export interface Schema extends Layout {
  readonly scope: Pick<Scope, 'tabs' | 'constants'>;
  readonly houseRules: ReadonlyMap<string, HouseRule>;
  readonly fields: readonly Field[];
  tab(id: string): Tab;
  field(tab: string, column: string): Field;
}

/** Formulas are evaluated within one another, which takes room on the stack. */
export const LONGEST_CHAIN = 20;

const NUMBER = { is: 'number' } as const;

export function schemaOf(layout: Layout, typed: readonly OwnConstant[]): Schema {
  const houseRules = new Map(typed.map(houseRuleOf).map((rule) => [rule.id, rule]));
  const constants = typed.map(({ name, is }) => ({
    id: tidy(name),
    name: verbatim(tidy(name)),
    type: is === 'percent' ? ({ is: 'number', percent: true } as const) : { is },
  }));
  const scope = { tabs: withComputedTypes(layout, constants), constants };
  const checked = scope.tabs.flatMap((tab, at) =>
    tab.columns.map((column) => {
      const own = layout.tabs[at]?.columns.find(({ id }) => id === column.id);
      return fieldOf(column, tab, own, { ...scope, current: tab, dice: false });
    }),
  );
  const broken = brokenChains(checked);
  const fields = checked.map((each) => (broken.has(each) ? { ...each, formula: undefined } : each));
  const tabs = new Map(scope.tabs.map((tab) => [tab.id, tab]));
  const tab = (id: string) => tabs.get(id) ?? missing(id);
  return { ...layout, scope, houseRules, fields, tab, field: finderOf(fields) };
}

function finderOf(fields: readonly Field[]): Schema['field'] {
  const byTab = new Map<string, Map<string, Field>>();
  for (const field of fields) {
    cached(byTab, field.tab.id, () => new Map<string, Field>()).set(field.id, field);
  }
  return (tab, column) => byTab.get(tab)?.get(column) ?? missing(`${tab} ${column}`);
}

export function missing(id: string): never {
  throw new Error(`The GM's rules have no ${id}`);
}

/** Each formula is taken for a number at first, and checked again once those that it reads are known. */
function withComputedTypes(layout: Layout, constants: Scope['constants']): Tab[] {
  const types = new Map<OwnColumn, Type>();
  for (let round = 0; ; round++) {
    const tabs = tabsOf(layout, types);
    const changed = layout.tabs.flatMap(({ columns }, at) =>
      columns.flatMap((column) => {
        if (column.is !== 'computed') return [];
        const scope = { tabs, constants, current: tabs[at], dice: false };
        const checked = checkExpression(column.check.row.formula, scope);
        const isNews = 'ok' in checked && !sameValue(checked.ok.type, types.get(column) ?? NUMBER);
        return isNews ? [[column, checked.ok.type] as const] : [];
      }),
    );
    if (changed.length === 0 || round > LONGEST_CHAIN) return tabs;
    for (const [column, type] of changed) types.set(column, type);
  }
}

function fieldOf(column: Column, tab: Tab, own: OwnColumn | undefined, scope: Scope): Field {
  const plain = { ...column, tab, own, formula: undefined, least: undefined, most: undefined };
  if (!own) return plain;
  const { check } = own;
  const isComputed = own.is === 'computed';
  const limit = (cell: 'least' | 'most') => {
    if (!isComputed && column.type.is === 'number')
      return check.notation(cell, (text) => checkExpression(text, scope, NUMBER));
    if (tidy(check.row[cell]))
      check.complain(cell, isComputed ? noLimitOnFormula : limitNeedsNumber);
    return undefined;
  };
  if (isComputed !== Boolean(tidy(check.row.formula)))
    check.complain('formula', isComputed ? needsFormula : onlyComputed);
  const formula = isComputed
    ? check.notation('formula', (text) => checkExpression(text, scope))
    : undefined;
  return { ...plain, formula, least: limit('least'), most: limit('most') };
}

/** The computed columns that go in a circle, or that stand on too many others. */
function brokenChains(fields: readonly Field[]): Set<Field> {
  const find = finderOf(fields);
  const [broken, depths] = [new Set<Field>(), new Map<Field, number>()];
  const depthOf = (field: Field, path: readonly Field[]): number => {
    const known = depths.get(field);
    if (known !== undefined || !field.formula) return known ?? 0;
    const way = [...path, field];
    let depth = 1;
    for (const { tab, column, span } of field.formula.uses.columns) {
      const read = find(tab, column);
      if (way.includes(read) && !broken.has(field)) {
        const names = [field, ...way.slice(way.indexOf(read))].map(({ name }) => name);
        field.own?.check.complain('formula', circle({ columns: joined(names, ' → ') }), span);
        broken.add(field);
      }
      if (!way.includes(read)) depth = Math.max(depth, depthOf(read, way) + 1);
    }
    if (depth > LONGEST_CHAIN) {
      field.own?.check.complain('formula', chainTooLong({ most: LONGEST_CHAIN }));
      broken.add(field);
    }
    depths.set(field, broken.has(field) ? 0 : depth);
    return depths.get(field) ?? 0;
  };
  for (const field of fields) depthOf(field, []);
  return broken;
}

const needsFormula = words('A computed column needs a formula.');
const onlyComputed = words(
  'Only a computed column has a formula. Clear this cell, or write “computed” under Is.',
);
const limitNeedsNumber = words('Only a stock, a number or a percent can have a limit.');
const noLimitOnFormula = words('To limit a computed column, use MIN or MAX in its formula.');
const circle = phrase('These computed columns go in a circle: {columns}.');
const chainTooLong = phrase('Computed columns can stand on one another {most} deep at most.');
