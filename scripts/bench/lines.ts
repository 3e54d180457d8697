/** Holds what the reader makes of sample lines against what their labels say that they mean. */
import { remembering } from '../../src/engine/collections';
import { orders } from '../../src/engine/common/orders';
import { seededDice, seedsFor } from '../../src/engine/dice/seeds';
import { lineOf, Rejection } from '../../src/engine/orders/order';
import { OrderReader } from '../../src/engine/orders/reading';
import { resolveTurn } from '../../src/engine/play/resolve';
import { PostReader, type ReadLine } from '../../src/engine/reading';
import type { Rulebook } from '../../src/engine/rulebook';
import { rowOf } from '../../src/engine/tables/table';
import { say } from '../../src/engine/text/language';
import { worldOf, type Position } from '../../src/engine/world';

export interface Sample {
  readonly typed: string;
  /** In the documented syntax. None for a line that must not be filed. */
  readonly means: readonly string[];
}

export interface Marked extends Sample {
  /**
   * - `filed`: all that it means is sure, and nothing else is
   * - `click`: the same, once each first suggestion is accepted
   * - `misread`: something that it does not mean is sure
   * - `left`: it means no order, and none is sure
   * - `mislabelled`: its label is not in the documented syntax, so it is not counted
   */
  readonly mark: 'filed' | 'click' | 'missed' | 'misread' | 'left' | 'mislabelled';
  readonly read: readonly ReadLine[];
}

export function markLines(
  saved: Position,
  rulebooks: readonly Rulebook[],
  from: string,
  samples: readonly Sample[],
): Marked[] {
  const withOrders = (lines: readonly string[]): Position => ({
    ...saved,
    tables: { ...saved.tables, [orders.id]: lines.map((order) => rowOf(orders, { from, order })) },
  });
  const world = worldOf(withOrders([]), rulebooks);
  const [syntax, reader] = [new OrderReader(world), new PostReader(world)];

  const normal = (line: string) => {
    const { meaning, frames } = syntax.read(from, line);
    if (meaning instanceof Rejection) return undefined;
    // A count of 1 may be left out, and “the rest” is “all”.
    const order = meaning
      ? say(lineOf(meaning), 'en')
          .replace(/^(recruit|create|search|craft|send|patrol) 1 /, '$1 ')
          .replace(/ the rest$/, ' all')
      : '';
    return [...frames, order.toLowerCase()].join(' ');
  };
  /** Two wordings are the same order if the turn carries out both, and comes out the same. */
  const outcomeOf = (lines: readonly string[]) => outcomes(lines.join('\n'));
  const outcomes = remembering((text) => {
    const lines = text.split('\n');
    const dice = (turn: number) => seededDice(seedsFor('lines', turn, 0));
    const played = resolveTurn(withOrders(lines), rulebooks, { dice });
    const own = played.orders.filter(({ row }) => row);
    const tables = rulebooks
      .flatMap((each) => each.tables)
      .map(({ id }) => played.tables[id]?.map((row) => JSON.stringify(row)).sort());
    const verbs = own.map(({ intent }) => intent?.order.verb.en).sort();
    return own.some(({ state }) => state === 'rejected') ? null : JSON.stringify([verbs, tables]);
  });
  const verbsOf = (lines: readonly string[]) =>
    lines
      .map((line) => normal(line)?.split(' ')[0])
      .sort()
      .join();
  const playsAlike = (one: readonly string[], other: readonly string[]) =>
    verbsOf(one) === verbsOf(other) && (outcomeOf(one) ?? 0) === outcomeOf(other);
  const isAmong = (lines: readonly string[], meant: readonly string[]) => {
    const left = [...meant];
    return lines.every((line) => {
      let at = left.findIndex((each) => normal(each) === normal(line));
      if (at < 0) at = left.findIndex((each) => playsAlike([each], [line]));
      return at >= 0 && left.splice(at, 1).length > 0;
    });
  };
  const isSame = (lines: readonly string[], meant: readonly string[]) =>
    lines.length === meant.length && (isAmong(lines, meant) || playsAlike(meant, lines));

  return samples.map(({ typed, means }) => {
    const read = reader.read(from, [{ text: typed }]);
    const linesOf = (clicked: boolean) =>
      read
        .flatMap((line) => {
          if (line.state === 'sure') return [line.reading];
          return clicked && line.state === 'suggested' ? line.readings.slice(0, 1) : [];
        })
        .map(({ line }) => say(line, world.language));
    const markOf = (): Marked['mark'] => {
      if (!means.every(normal)) return 'mislabelled';
      if (means.length > 0 && isSame(linesOf(false), means)) return 'filed';
      if (!isAmong(linesOf(false), means)) return 'misread';
      if (means.length === 0) return 'left';
      return isSame(linesOf(true), means) ? 'click' : 'missed';
    };
    return { typed, means, read, mark: markOf() };
  });
}
