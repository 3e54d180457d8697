import { COMMON_TABLES } from '../../../engine/common';
import { orders } from '../../../engine/common/orders';
import { players } from '../../../engine/common/players';
import type { Rulebook } from '../../../engine/rulebook';
import { partsOf } from '../../../engine/rulebook/links';
import type { Table } from '../../../engine/tables/table';
import { campaignTable } from './campaign';
import { history } from './history';
import { houseRules } from './house-rules';
import { ledger, LOGS, report, rolls } from './logs';
import { pastedPosts } from './pasted-posts';

/** Every tab of a campaign, from left to right. */
export function tabsOf(rulebooks: readonly Rulebook[]): Table[] {
  const own = partsOf(rulebooks).flatMap(({ tables }) => tables);
  const first = [campaignTable, players, orders, report, ...own, ledger, rolls];
  return [...new Set<Table>([...first, ...COMMON_TABLES, houseRules, pastedPosts, history])];
}

/** Of a log, of History and of Pasted posts, an action reads only the top. */
export function isRecord(table: Table): boolean {
  return [history, pastedPosts, ...LOGS].some((each) => each === table);
}

/** The tables that hold the game. */
export function tablesOf(rulebooks: readonly Rulebook[]): Table[] {
  return tabsOf(rulebooks).filter((table) => !isRecord(table));
}

/** Of the tabs that belong to no rulebook. */
export const COMMON_COLOUR = '#37474f';
