import type { NamedStep } from '../../src/engine/rulebook/steps';
import type { HouseRule } from '../../src/engine/tables/house-rule';
import type { Words } from '../../src/engine/text/language';
import { code, grid, plain, section } from './markdown';
import { shown } from './values';

const SOURCES = { rulebook: 'the rulebook', turnwright: 'Turnwright' };

export function houseRulesSection(houseRules: readonly HouseRule[]): string {
  return section(
    '## House rules',
    grid(
      ['Id', 'Meaning', 'Default', 'Takes', 'Default from'],
      houseRules.map((rule) => [
        code(rule.id),
        plain(rule.meaning),
        shown(rule.kind, rule.default),
        plain(rule.kind.expected),
        SOURCES[rule.source],
      ]),
    ),
  );
}

export function stepsSection(steps: readonly NamedStep[]): string {
  return section(
    '## Sequence of play',
    'A turn runs these steps from first to last. Each is named by its id, which never changes.',
    steps.map(({ id }, at) => `${String(at + 1)}. ${code(id)}`).join('\n'),
  );
}

export function rulesSection(rules: Readonly<Record<string, Words>>): string {
  return section(
    '## Rules',
    'The ledger and the labels of rolls name a rule by its id.',
    grid(
      ['Id', 'Rule'],
      Object.entries(rules).map(([id, sentence]) => [code(id), plain(sentence)]),
    ),
  );
}
