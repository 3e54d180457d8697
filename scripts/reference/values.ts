import type { Kind } from '../../src/engine/tables/kinds';
import type { Value } from '../../src/engine/tables/table';
import { figure } from '../../src/engine/text/figures';
import { plain } from './markdown';

/** A value as its cell shows it. */
export function shown(kind: Kind<Value>, value: Value): string {
  const written = kind.write(value, 'en') ?? '';
  if (typeof written === 'boolean') return written ? 'yes' : 'no';
  if (typeof written === 'string') return plain(written);
  return figure(written, 'en', kind.looks === 'percent' ? '%' : '');
}

/** What a cell or an argument may hold, and what a blank means there. */
export function accepted(kind: Kind<Value>): string {
  const expected = plain(kind.expected) + (kind.several ? ', or several with commas' : '');
  if (kind.blank === undefined) return expected;
  const blank = shown(kind, kind.blank);
  return `${expected}; ${blank ? `blank is ${blank}` : 'may be blank'}`;
}
