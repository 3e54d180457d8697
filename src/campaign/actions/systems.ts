import type { Tables } from '../../engine/tables/store';
import { isSwitchedOn, worldOf } from '../../engine/world';
import { houseRulesIn } from '../storage/tables/house-rules';
import type { WriteBatch } from '../storage/write-batch';

/**
 * Hides the tabs of whatever has been switched off since the last action, and shows those of what
 * is back on. Between such changes a tab stays as the GM leaves it. Returns the tables that are off.
 */
export function hideSwitchedOff(batch: WriteBatch, result: Tables): string[] {
  const { position, rulebooks, head } = batch.campaign;
  const set = houseRulesIn(result);
  const world = worldOf({ ...position, houseRules: set }, rulebooks);
  return rulebooks
    .flatMap(({ tables }) => tables)
    .flatMap((table) => {
      const off = !isSwitchedOn(world, table);
      if (off !== (head.switchedOff?.includes(table.id) ?? false)) {
        const nothingToShow = table.hidden !== undefined && !result[table.id]?.length;
        batch.page(table).draft.setHidden(off || nothingToShow);
      }
      return off ? table.id : [];
    });
}
