import { DEFINITION_TABLES, ownColumns } from '../../rulebooks/own';
import { tabIdOf } from '../../workbook/locate';
import { addOwnRules } from '../features/setup/repair';
import { nothing } from '../protocol/fields';
import { demandStarted } from '../storage/campaign';
import type { CallHandlers } from './handlers';

/** Goes to the tabs for own rules, which a campaign has only once it has asked for them. */
export const showOwnRules: CallHandlers<'showOwnRules'>['showOwnRules'] = {
  takes: nothing,
  gives: ({ platform, screen, open, locked }) => {
    const campaign = open();
    demandStarted(campaign);
    const isReady = DEFINITION_TABLES.every((table) => campaign.grids.has(table));
    const added = isReady ? undefined : locked(() => addOwnRules(platform));
    screen.select(campaign.grids.get(ownColumns)?.tab.id ?? tabIdOf(ownColumns), 'A2');
    return { added };
  },
};
