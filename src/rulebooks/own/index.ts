/** The GM's own rules: three tabs of definitions, compiled into an ordinary rulebook. */
export { DEFINITION_TABLES, definitionsIn } from './tables/definitions';
export { ownColumns, ownOrders, ownRules } from './tables/definitions';
export type { ColumnRow, Definitions, OrderRow, OwnConstant } from './tables/definitions';
export type { OwnGame, RuleRow } from './tables/definitions';
export { columnIdOf, tableIdOf, tabsNamedIn } from './tables/ids';
export { BY, IS, OWNED, SEEN_BY, WHEN } from './tables/keywords';
export { underWay } from './tables/under-way';
export { compileOwn, own, type Compiled } from './compile';
export { inNotation, type Name } from './notation';
export type { OwnMistake } from './schema/mistakes';
export { namesFor, trialOf, type Subject, type Trial } from './trial';
