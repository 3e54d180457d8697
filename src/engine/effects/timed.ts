import { only } from '../audience';
import { effects } from '../common/effects';
import type { Problem } from '../problem';
import { Misread } from '../tables/kinds';
import type { RowOf } from '../tables/table';
import { phrase } from '../text/phrase';
import type { Turn } from '../turn/turn';
import type { World } from '../world';
import type { Source } from './bonus';
import { parseEffect, targetsOf, type Effect } from './notation';
import { applyToStocks } from './stocks';

const RULE = 'gm/effect';

const ends = phrase('“{name}” has run its course.');

function parsed(world: World, { side, effect }: RowOf<typeof effects>): Effect | Misread {
  const rulebook = world.rulebookOf(side);
  return rulebook ? parseEffect(effect, targetsOf(rulebook)) : [];
}

export function checkEffects(world: World): Problem[] {
  return world.rows(effects).flatMap((row) => {
    const effect = parsed(world, row);
    const text = effect instanceof Misread && effect.hint;
    return text ? [{ place: { table: effects, row, column: 'effect' }, text }] : [];
  });
}

/** The rows of the Effects tab that act on a side. */
export function timedEffects(world: World, side: string): Source[] {
  return world.where(effects, 'side', side).flatMap((row) => {
    const effect = parsed(world, row);
    return effect instanceof Misread ? [] : [{ name: row.name, effect }];
  });
}

/**
 * An effect changes the stocks that it names in every turn that it lasts. A stock that is a
 * modifier too, such as stability, only stands higher meanwhile.
 */
export function applyTimedEffects(turn: Turn): void {
  for (const side of new Set(turn.rows(effects).map((row) => row.side))) {
    const rulebook = turn.rulebookOf(side);
    if (!rulebook) continue;
    const { sides } = rulebook;
    const { modifiers = {} } = rulebook.rules;
    const [row, all] = [turn.get(sides, side), timedEffects(turn, side)];
    const isPublic = (target: string) => sides.columns[target]?.audience === 'public';
    const on = (open: boolean) =>
      all.map(({ name, effect }) => ({
        name,
        effect: effect.filter(({ target }) => !(target in modifiers) && isPublic(target) === open),
      }));
    applyToStocks(turn, sides, row, on(false), RULE);
    // The ledger line names the effect, which is its side's secret even where the stock is not.
    applyToStocks(turn, sides, row, on(true), RULE, only(side));
  }
}

export function ageTimedEffects(turn: Turn): void {
  for (const row of turn.rows(effects)) {
    if (row.turns === null) continue;
    if (row.turns > 1) {
      turn.set(effects, row, { turns: row.turns - 1 });
    } else {
      turn.remove(effects, row);
      turn.tell(RULE, ends({ name: row.name }), only(row.side));
    }
  }
}
