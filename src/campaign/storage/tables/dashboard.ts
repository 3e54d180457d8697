/** The dashboard's two tabs. Neither holds a table, so each is known by its id alone. */
import { term } from '../../../engine/text/language';
import type { Tab } from '../../../workbook/grid';
import { isNameOf, tabIdOf, type TabIdentity } from '../../../workbook/locate';
import type { Request } from '../../../workbook/requests';

export const COLOUR = '#2a6fdb';

export const dashboard: TabIdentity = {
  id: 'dashboard',
  name: term('Dashboard'),
};

export const chartData: TabIdentity = {
  id: 'dashboard.data',
  name: term('Chart data'),
};

/** Whether a tab only pictures the game, and holds none of it. */
export function isDashboards({ id }: Tab): boolean {
  return id === tabIdOf(dashboard) || id === tabIdOf(chartData);
}

/** A Dashboard with no Chart data beside it is the GM's own. */
export function withoutDashboard<T extends Pick<Tab, 'title'>>(tabs: readonly T[]): readonly T[] {
  if (!tabs.some(({ title }) => isNameOf(chartData, title))) return tabs;
  return tabs.filter(({ title }) => !isNameOf(chartData, title) && !isNameOf(dashboard, title));
}

/** It thaws the tab too: Google refuses a whole write that would leave only frozen lines. */
export function resize(sheetId: number, rowCount: number, columnCount: number): Request {
  const properties = { sheetId, gridProperties: { rowCount, columnCount } };
  const fields = 'gridProperties(rowCount,columnCount,frozenRowCount,frozenColumnCount)';
  return { updateSheetProperties: { properties, fields } };
}
