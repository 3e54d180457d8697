import { COMMON_HOUSE_RULES, COMMON_RULES } from '../../../engine/common';
import { ruleHeader } from '../../../engine/common/columns';
import { threadDice } from '../../../engine/common/house-rules';
import type { Rulebook } from '../../../engine/rulebook';
import { linksOf } from '../../../engine/rulebook/links';
import type { HouseRule } from '../../../engine/tables/house-rule';
import {
  listOf,
  Misread,
  name,
  NO_SURROUNDINGS,
  optional,
  prose,
  type Kind,
  type Scalar,
} from '../../../engine/tables/kinds';
import { withFractionsBelow } from '../../../engine/tables/number-kinds';
import type { Tables } from '../../../engine/tables/store';
import { table, type RowOf, type Value } from '../../../engine/tables/table';
import { didYouMean } from '../../../engine/tables/texts';
import { term, words, type Language } from '../../../engine/text/language';
import { Lexicon } from '../../../engine/text/lexicon';
import { fold, tidy } from '../../../engine/text/tokens';
import type { TabIdentity } from '../../../workbook/locate';
import { rulebookKind, valueHeader } from './campaign';

const howToNameAConstant = words('The name of a constant of your own has no slash and no dot.');

export function houseRulesOf(rulebooks: readonly Rulebook[]): HouseRule[] {
  return [
    ...COMMON_HOUSE_RULES,
    ...rulebooks.flatMap(({ rules }) => rules.houseRules),
    ...(linksOf(rulebooks)?.houseRules(rulebooks) ?? []),
  ];
}

/** Any name that is not shaped like an id, so that a mistyped id is still a mistake. */
export function isConstantName(name: string): boolean {
  return !/\/|[a-z]\.[a-z]/i.test(name);
}

function houseRuleId(ids: readonly string[]): Kind<string> {
  const read = (typed: string) => {
    if (isConstantName(typed)) return ids.find((id) => fold(id) === fold(typed)) ?? typed;
    const id = idAmong(ids, typed);
    return id instanceof Misread && !id.hint ? new Misread(howToNameAConstant) : id;
  };
  return {
    ...name(),
    expected: words('the name of a house rule'),
    read: ({ value }) => ids.find((id) => id === value) ?? read(tidy(String(value))),
  };
}

function ruleOrRulebook(known: readonly Rulebook[]): Kind<string> {
  return {
    ...name(),
    expected: words('names of rules or rulebooks, as the Rolls tab shows them'),
    read: ({ value }) => {
      const book = rulebookKind(known).read({ value }, NO_SURROUNDINGS);
      if (!(book instanceof Misread)) return book;
      const ids = known.flatMap(({ id, presentation }) => [
        id,
        ...Object.keys(presentation.ruleTexts),
      ]);
      return idAmong([...ids, ...Object.keys(COMMON_RULES)], String(value));
    },
  };
}

function idAmong(ids: readonly string[], typed: string): string | Misread {
  const id = fold(typed);
  if (ids.includes(id)) return id;
  const nearest = ids.reduce((all, each) => all.add(each, each), new Lexicon()).nearest(id);
  return new Misread(nearest === undefined ? undefined : didYouMean({ nearest }));
}

/** A rule that starts at a fifth or more may well be set to 100%, or to twice its default. */
function kindOfRule({ kind, default: usual }: HouseRule): Kind<Value> {
  if (kind.looks !== 'percent' || typeof usual !== 'number' || usual < 0.2) return kind;
  return withFractionsBelow(Math.floor(2 * Math.max(usual, 0.5)) + 1, kind as Kind<number>);
}

/** The column is only a reminder, so nothing typed in it stops a turn. */
function asReminder(kind: Kind<Value> | undefined): Kind<Value> | undefined {
  const read: Kind<Value>['read'] = (entry, surroundings) => {
    const value = kind?.read(entry, surroundings) ?? null;
    return value instanceof Misread ? null : value;
  };
  return kind && { ...kind, read };
}

/** It may be given a constant from History to write, and a 0 or a no is not a blank. */
const anyValue: Kind<Value> = optional<Scalar>({ ...prose(), write: (value) => value });

export const houseRules: TabIdentity = { id: 'house-rules', name: term('House rules') };

/**
 * Of every known rulebook, so that switching one off does not make mistakes of its rows. With
 * `anySwitch` the switches of their steps, which own rules bring, are let through too.
 */
export function houseRulesFor(known: readonly Rulebook[], anySwitch = false) {
  const switches = known.flatMap(({ id, rules }) =>
    rules.steps.map((step) => `${id}/step.${step.id}`),
  );
  const byId = new Map(houseRulesOf(known).map((rule) => [rule.id, rule]));
  const valueAt = (id: string): Kind<Value> | undefined => {
    if (id === threadDice.id) return optional(listOf(ruleOrRulebook(known)));
    const rule = byId.get(id);
    return rule && optional(kindOfRule(rule));
  };
  return table({
    ...houseRules,
    about: words(
      'Every number and switch of the rules. Change a value, and the next turn uses it.',
    ),
    key: ['rule'],
    columns: {
      rule: {
        kind: houseRuleId([...byId.keys(), ...(anySwitch ? switches : [])]),
        header: ruleHeader,
        note: words('The rule, a dot, and the name of the setting.'),
        audience: 'public',
      },
      value: {
        kind: anyValue,
        kindAt: valueAt,
        header: valueHeader,
        note: words('What this campaign plays by. Blank means the default.'),
        audience: 'public',
      },
      default: {
        kind: anyValue,
        kindAt: (id: string) => asReminder(valueAt(id)),
        header: term('Default'),
        note: words('For reference. Changing it changes nothing.'),
        audience: 'public',
        role: 'result',
        dispensable: true,
      },
      meaning: {
        kind: prose(),
        header: term('Meaning'),
        note: words('What it sets.'),
        audience: 'public',
        role: 'result',
        dispensable: true,
      },
      source: {
        kind: prose(),
        header: term('Source'),
        note: words('Whether the default comes from the rulebook, or is Turnwright’s own.'),
        audience: 'public',
        role: 'result',
        dispensable: true,
      },
    },
  });
}

type HouseRuleRow = RowOf<ReturnType<typeof houseRulesFor>>;

const theRulebook = words('rulebook');

/** A house rule's row, at its default. */
export function houseRuleRow(rule: HouseRule, language: Language): HouseRuleRow {
  if (isConstantName(rule.id))
    return { rule: rule.id, value: rule.default, default: null, meaning: '', source: '' };
  return {
    rule: rule.id,
    value: rule.default,
    default: rule.default,
    meaning: rule.meaning[language],
    source: rule.source === 'rulebook' ? theRulebook[language] : 'Turnwright',
  };
}

/** The values that the House rules tab sets, by id. */
export function houseRulesIn(tables: Tables): Record<string, Value> {
  const rows = (tables[houseRules.id] ?? []) as readonly HouseRuleRow[];
  const set = rows.filter(({ value }) => value !== null);
  return Object.fromEntries(set.map(({ rule, value }) => [rule, value]));
}
