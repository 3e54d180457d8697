import type { Formula } from '../../src/engine/rulebook/formula';
import { blocks, code, grid, plain, section } from './markdown';
import { accepted } from './values';

export function formulasSection(formulas: readonly Formula[]): string {
  if (formulas.length === 0) return '';
  const general = 'See [Formulas](../formulas.md) for ranges, percentages and house rules.';
  return section('## Formulas', general, ...formulas.map(formula));
}

function formula({ name, about, parameters, example }: Formula): string {
  const declared = Object.entries(parameters);
  const names = declared.map(([called, { kind }]) =>
    kind.blank === undefined ? called : `[${called}]`,
  );
  return blocks(
    `### ${name}`,
    code(`${name}(${names.join('; ')})`),
    `${plain(about)} For example: ${code(`=${name}(${example})`)}`,
    grid(
      ['Argument', 'Meaning', 'Takes'],
      declared.map(([called, parameter]) => [
        code(called),
        plain(parameter.about),
        accepted(parameter.kind),
      ]),
    ),
  );
}
