import type { Tables } from '../../engine/tables/store';
import { worldOf } from '../../engine/world';
import type { Edition } from '../edition';
import { houseRules, houseRulesIn } from '../tables/house-rules';

/**
 * Hides the tabs of whatever has been switched off since the last action, and shows those of what
 * is back on. Between such changes a tab stays as the GM leaves it. Returns the tables that are off.
 */
export function hideSwitchedOff(edition: Edition, result: Tables): string[] {
  const { position, rulebooks, head } = edition.campaign;
  const set = houseRulesIn(result[houseRules.id] ?? []);
  const world = worldOf({ ...position, houseRules: set }, rulebooks);
  return rulebooks
    .flatMap(({ tables }) => tables)
    .flatMap((table) => {
      const off = table.system !== undefined && !world.rule(table.system);
      if (off !== (head.switchedOff?.includes(table.id) ?? false)) {
        const nothingToShow = table.hidden !== undefined && !result[table.id]?.length;
        edition.page(table).draft.setHidden(off || nothingToShow);
      }
      return off ? table.id : [];
    });
}
