import { SAMPLE, SampleGame, scopeOf } from '../../../../scripts/reference/sample-game';
import { say } from '../../../../src/engine';
import * as notation from '../../../../src/rulebooks/own/notation';

export { SAMPLE, SampleGame, scopeOf };

export const scope = scopeOf(SAMPLE);

export function ok(checked) {
  if (checked.ok) return checked.ok;
  throw new Error(checked.mistakes.map(({ text }) => say(text, 'en')).join('\n'));
}

/** For the first row of the first tab: Nordmark, unless other tabs are given. */
export function value(text, sample = SAMPLE) {
  const expression = ok(notation.checkExpression(text, scopeOf(sample)));
  const game = new SampleGame(sample);
  const result = notation.evaluate(expression, game.frame());
  if (expression.type.is === 'number') return result.toNumber();
  return expression.type.is === 'yes/no'
    ? result
    : say(notation.show(result, expression.type, game), 'en');
}

/** What the statements did, a line for each deed. */
export function done(text, sample = SAMPLE) {
  const game = new SampleGame(sample);
  notation.execute(ok(notation.checkStatements(text, scopeOf(sample))), game.frame());
  const plain = (cell) => (cell instanceof Map ? cell.get('') : (cell?.toNumber?.() ?? cell));
  return game.deeds.map(({ does, tab, row, column, value, cells, question }) => {
    if (does === 'ask') return `ask ${say(question, 'en')}`;
    if (does === 'remove') return `remove ${row}`;
    if (does === 'add') return `add ${tab} ${cells.map((c) => `${c.column}=${plain(c.value)}`)}`;
    return `${row}.${column} ${does === 'set' ? '=' : 'by'} ${plain(value)}`;
  });
}

/** Each mistake as the text that it points at, and what it says. */
export function mistakesIn(text, checked) {
  return (checked.mistakes ?? []).map(({ span, text: said }) => [
    text.slice(span.from, span.to),
    say(said, 'en'),
  ]);
}
