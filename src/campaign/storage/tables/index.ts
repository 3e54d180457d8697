import { COMMON_TABLES } from '../../../engine/common';
import { orders } from '../../../engine/common/orders';
import { players } from '../../../engine/common/players';
import type { Rulebook } from '../../../engine/rulebook';
import { partsOf } from '../../../engine/rulebook/links';
import { hasTable, type Table } from '../../../engine/tables/table';
import { campaignTableFor } from './campaign';
import { history } from './history';
import { houseRulesFor } from './house-rules';
import { ledger, LOGS, report, rolls } from './logs';
import { pastedPosts } from './pasted-posts';

/** Every tab of a campaign, from left to right. Its settings may name any rulebook that is `known`. */
export function tabsOf(rulebooks: readonly Rulebook[], known = rulebooks): Table[] {
  const own = partsOf(rulebooks).flatMap(({ tables }) => tables);
  const first = [campaignTableFor(known), players, orders, report, ...own, ledger, rolls];
  const rest = COMMON_TABLES.filter((table) => !hasTable(first, table));
  return [...first, ...rest, houseRulesFor(known), pastedPosts, history];
}

/** Of a log, of History and of Pasted posts, an action reads only the top. */
export function isRecord(table: Table): boolean {
  return hasTable([history, pastedPosts, ...LOGS], table);
}

/** Of the tabs that belong to no rulebook. */
export const COMMON_COLOUR = '#37474f';
