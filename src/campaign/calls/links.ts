import { linksOf } from '../../engine/rulebook/links';
import { tabIdOf } from '../../workbook/locate';
import { repair } from '../features/setup/repair';
import { nothing } from '../protocol/fields';
import { demandStarted } from '../storage/campaign';
import type { CallHandlers } from './handlers';

/** Goes to the tab of links, which a campaign from before there were any gets first. */
export const showLinks: CallHandlers<'showLinks'>['showLinks'] = {
  takes: nothing,
  gives: ({ screen, open, locked }) => {
    const campaign = open();
    demandStarted(campaign);
    for (const table of linksOf(campaign.rulebooks)?.tables ?? []) {
      const tab = campaign.grids.get(table)?.tab;
      if (!tab) locked(() => repair(open()));
      screen.select(tab?.id ?? tabIdOf(table), 'A2');
    }
    return {};
  },
};
