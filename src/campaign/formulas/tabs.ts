import type { Rulebook } from '../../engine/rulebook';
import { worldOf, type World } from '../../engine/world';
import type { Range } from './ranges';

/** The world of the printed rules, and the arguments proper. */
export function takeTabs(
  rulebook: Rulebook,
  ranges: readonly Range[],
): { world: World; rest: readonly Range[] } {
  const tables = Object.fromEntries(
    rulebook.tables.map(({ id, printed }) => [id, printed?.('en') ?? []]),
  );
  return {
    world: worldOf({ turn: 1, language: 'en', tables, houseRules: {} }, [rulebook]),
    rest: ranges,
  };
}
