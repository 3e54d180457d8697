import { InvalidArgumentError } from 'commander';
import type { ForecastQuestion, ForecastSlice } from '../../campaign/protocol';
import { ask } from '../calls';
import type { Host } from '../host';
import { slicesOf } from './slices';
import { textTableOf } from './table';
import { printableJson, type Terminal } from './terminal';

type Changes = NonNullable<ForecastQuestion['changes']>;

export interface ForecastOptions extends Omit<ForecastQuestion, 'changes'> {
  readonly compare?: Changes;
  readonly json?: boolean;
}

export function forecast(host: Host, { print }: Terminal, options: ForecastOptions): void {
  const { compare: changes, json, ...rest } = options;
  const question = { ...rest, changes };
  const { parts, last } = slicesOf<ForecastSlice>(host, (before) =>
    ask<'forecastRuns'>(host, { call: 'forecastRuns', ...question, from: before?.next }),
  );
  const played = parts.flatMap(({ runs }) => runs);
  const found = ask<'forecast'>(host, { call: 'forecast', ...question, game: last.game, played });
  if (json) {
    print(printableJson({ runs: played.length, ...found }));
    return;
  }
  const { title, notes, legend, chances, figures } = found;
  const tables = [chances, ...figures.map(({ table }) => table)].filter(({ rows }) => rows.length);
  print([[title, ...notes, ...legend].join('\n'), ...tables.map(textTableOf)].join('\n\n'));
}

/** Reads `RULE=VALUE`. Given again, it adds to the set. */
export function change(text: string, earlier: Changes = []): Changes {
  const [, rule, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (rule === undefined || value === undefined) throw new InvalidArgumentError('Give RULE=VALUE.');
  return [...earlier, { rule: rule.trim(), value }];
}
