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
} from '../../../engine/tables/kinds';
import { withFractionsBelow } from '../../../engine/tables/number-kinds';
import type { Tables } from '../../../engine/tables/store';
import { table, type RowOf, type Value } from '../../../engine/tables/table';
import { didYouMean } from '../../../engine/tables/texts';
import { term, words, type Language } from '../../../engine/text/language';
import { Lexicon } from '../../../engine/text/lexicon';
import { fold } from '../../../engine/text/tokens';
import { RULEBOOKS } from '../../../rulebooks';
import { rulebookKind, valueHeader } from './campaign';

export function houseRulesOf(rulebooks: readonly Rulebook[]): HouseRule[] {
  return [
    ...COMMON_HOUSE_RULES,
    ...rulebooks.flatMap(({ houseRules }) => houseRules),
    ...(linksOf(rulebooks)?.houseRules(rulebooks) ?? []),
  ];
}

let byId: ReadonlyMap<string, HouseRule> | undefined;

/** Of every rulebook, so that switching one off does not make mistakes of its rows. */
function everyHouseRule(): ReadonlyMap<string, HouseRule> {
  return (byId ??= new Map(houseRulesOf(RULEBOOKS).map((rule) => [rule.id, rule])));
}

const houseRuleId: Kind<string> = {
  ...name(),
  expected: words(
    'the name of a house rule',
    'название домашнего правила',
    '하우스 룰 이름',
    'le nom d’une règle maison',
  ),
  read: ({ value }) =>
    everyHouseRule().get(String(value))?.id ?? idAmong([...everyHouseRule().keys()], String(value)),
};

const ruleOrRulebook: Kind<string> = {
  ...name(),
  expected: words(
    'names of rules or rulebooks, as the Rolls tab shows them',
    'названия правил или книг правил, как на листе «Броски»',
    '굴림 탭에 표시되는 규칙 또는 규칙서 이름',
    'des noms de règles ou de livres de règles, comme dans l’onglet Jets',
  ),
  read: ({ value }) => {
    const book = rulebookKind.read({ value }, NO_SURROUNDINGS);
    if (!(book instanceof Misread)) return book;
    const ids = RULEBOOKS.flatMap(({ id, rules }) => [id, ...Object.keys(rules)]);
    return idAmong([...ids, ...Object.keys(COMMON_RULES)], String(value));
  },
};

function idAmong(ids: readonly string[], typed: string): string | Misread {
  const id = fold(typed);
  if (ids.includes(id)) return id;
  const nearest = ids.reduce((all, each) => all.add(each, each), new Lexicon()).nearest(id);
  return new Misread(nearest === undefined ? undefined : didYouMean({ nearest }));
}

function valueAt(id: string): Kind<Value> | undefined {
  if (id === threadDice.id) return optional(listOf(ruleOrRulebook));
  const rule = everyHouseRule().get(id);
  return rule && optional(kindOfRule(rule));
}

/** A rule that starts at a fifth or more may well be set to 100%, or to twice its default. */
function kindOfRule({ kind, default: usual }: HouseRule): Kind<Value> {
  if (kind.looks !== 'percent' || typeof usual !== 'number' || usual < 0.2) return kind;
  return withFractionsBelow(Math.floor(2 * Math.max(usual, 0.5)) + 1, kind as Kind<number>);
}

/** The column is only a reminder, so nothing typed in it stops a turn. */
function defaultAt(id: string): Kind<Value> | undefined {
  const kind = valueAt(id);
  const read: Kind<Value>['read'] = (entry, surroundings) => {
    const value = kind?.read(entry, surroundings) ?? null;
    return value instanceof Misread ? null : value;
  };
  return kind && { ...kind, read };
}

const anyValue: Kind<Value> = optional(prose());

export const houseRules = table({
  id: 'house-rules',
  name: term('House rules', 'Домашние правила', '하우스 룰', 'Règles maison'),
  about: words(
    'Every number and switch of the rules. Change a value, and the next turn uses it.',
    'Все числа и переключатели правил. Измените значение, и следующий ход его учтёт.',
    '규칙의 모든 수치와 스위치. 값을 바꾸면 다음 턴부터 적용됩니다.',
    'Tous les nombres et options des règles. Changez une valeur : le tour suivant l’applique.',
  ),
  key: ['rule'],
  columns: {
    rule: {
      kind: houseRuleId,
      header: ruleHeader,
      note: words(
        'The rule, a dot, and the name of the setting.',
        'Правило, точка и название настройки.',
        '규칙, 마침표, 설정 이름 순입니다.',
        'La règle, un point, puis le nom du réglage.',
      ),
      audience: 'public',
    },
    value: {
      kind: anyValue,
      kindAt: valueAt,
      header: valueHeader,
      note: words(
        'What this campaign plays by. Blank means the default.',
        'Значение в этой кампании. Пусто — как по умолчанию.',
        '이 캠페인에서 쓰는 값. 비워 두면 기본값입니다.',
        'Ce qui vaut dans cette campagne. Vide : la valeur par défaut.',
      ),
      audience: 'public',
    },
    default: {
      kind: anyValue,
      kindAt: defaultAt,
      header: term('Default', 'По умолчанию', '기본값', 'Par défaut'),
      note: words(
        'For reference. Changing it changes nothing.',
        'Для справки. Изменения здесь ни на что не влияют.',
        '참고용입니다. 바꿔도 아무 영향이 없습니다.',
        'Pour mémoire. La modifier ne change rien.',
      ),
      audience: 'public',
      role: 'result',
      dispensable: true,
    },
    meaning: {
      kind: prose(),
      header: term('Meaning', 'Смысл', '의미', 'Sens'),
      note: words('What it sets.', 'Что задаёт.', '무엇을 정하는지.', 'Ce qu’elle règle.'),
      audience: 'public',
      role: 'result',
      dispensable: true,
    },
    source: {
      kind: prose(),
      header: term('Source', 'Источник', '출처', 'Source'),
      note: words(
        'Whether the default comes from the rulebook, or is Turnwright’s own.',
        'Откуда значение по умолчанию: из книги правил или от Turnwright.',
        '기본값이 규칙서에서 온 것인지, Turnwright가 정한 것인지.',
        'Si la valeur par défaut vient du livre de règles ou de Turnwright.',
      ),
      audience: 'public',
      role: 'result',
      dispensable: true,
    },
  },
});

const theRulebook = words('rulebook', 'книга правил', '규칙서', 'livre de règles');

/** A house rule's row, at its default. */
export function houseRuleRow(rule: HouseRule, language: Language): RowOf<typeof houseRules> {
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
  const rows = (tables[houseRules.id] ?? []) as readonly RowOf<typeof houseRules>[];
  const set = rows.filter(({ value }) => value !== null);
  return Object.fromEntries(set.map(({ rule, value }) => [rule, value]));
}
