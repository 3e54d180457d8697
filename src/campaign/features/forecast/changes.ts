/** The second set of house rules, read as the House rules tab would read it. */
import { problemsIn } from '../../../engine/play/check';
import { Misread, type Kind } from '../../../engine/tables/kinds';
import { kindOf, type Table, type Value } from '../../../engine/tables/table';
import { joined, type Language, type Text } from '../../../engine/text/language';
import { worldOf, type Position, type World } from '../../../engine/world';
import type { ForecastQuestion } from '../../protocol';
import { Refusal } from '../../refusal';
import { tableIn, type RulebookSet } from '../../storage/rulebooks';
import { houseRules, houseRulesOf } from '../../storage/tables/house-rules';
import { cellText } from '../views/display';
import * as texts from './texts';

export interface RuleChange {
  readonly rule: string;
  readonly from: Value;
  readonly to: Value;
}

export function shownValue(
  set: RulebookSet,
  rule: string,
  value: Value,
  language: Language,
): string {
  return cellText(tableIn(set, houseRules), { rule, value }, 'value', language);
}

export function withChanges(
  start: Position,
  set: RulebookSet,
  typed: NonNullable<ForecastQuestion['changes']>,
): { position: Position; changes: RuleChange[] } {
  const { rulebooks } = set;
  const world = worldOf(start, rulebooks);
  const changes = typed.map(({ rule, value }) =>
    changeOf(tableIn(set, houseRules), world, rule, value),
  );
  const twice = changes.find(
    ({ rule }, at) => changes.findIndex((each) => each.rule === rule) < at,
  );
  if (twice) throw refusal(texts.changedTwice({ rule: twice.rule }));
  const values = Object.fromEntries(changes.map(({ rule, to }) => [rule, to]));
  const position = { ...start, houseRules: { ...start.houseRules, ...values } };
  const problems = problemsIn(worldOf(position, rulebooks));
  if (problems.length) throw refusal(...problems.map(({ text }) => text));
  return { position, changes };
}

/** A blank value is the default, as in the tab. */
function changeOf(table: Table, world: World, typedRule: string, typedValue: string): RuleChange {
  const read = <T extends Value>(kind: Kind<T>, value: string, what: Text | string): T => {
    const meant = kind.read({ value }, world);
    if (!(meant instanceof Misread)) return meant;
    const wrong = texts.misread({ what, value, expected: kind.expected });
    throw refusal(meant.hint ? joined([wrong, meant.hint], ' ') : wrong);
  };
  const rule = read(kindOf(table, 'rule', {}) as Kind<string>, typedRule, table.name);
  const declared = houseRulesOf(world.rulebooks).find(({ id }) => id === rule);
  if (!declared) throw refusal(texts.notInPlay({ rule }));
  const kind = kindOf(table, 'value', { rule });
  const to = typedValue.trim() ? read(kind, typedValue, rule) : declared.default;
  return { rule, from: world.rule(declared), to };
}

function refusal(...reasons: Text[]): Refusal {
  const troubles = reasons.map((text) => ({ text }));
  return new Refusal(texts.badChanges, troubles, 'request');
}
