import { intent, type Holdings, type Intent, type Random } from '../../../engine';
import type { FactionPurse } from '../tables/prices';
import { choose, nameOfOption } from './agenda';
import { agenda, itemsIn } from './agenda-table';

export function planChoices(holdings: Holdings, purse: FactionPurse, random: Random): Intent[] {
  const all = holdings.own(agenda);
  return itemsIn(all).flatMap((options) => {
    const chosen = random.pick(options);
    return purse.spend(chosen.cost) ? [intent(choose, { option: nameOfOption(chosen, all) })] : [];
  });
}
