/** Every action reads all the game's tabs at once, and in Russian their names come to kilobytes. */
import { range } from '../../../engine/collections';
import type { Tab } from '../../../workbook/grid';
import { tabIdOf } from '../../../workbook/locate';
import { messageOf } from '../../refusal';
import type { Probe } from './probe';
import { rowsOf, TITLE, type Scratch } from './scratch';

/** About as many as a campaign of all five rulebooks has. */
const TABS = 90;
const STEM = `${TITLE} (временный лист самопроверки)`;

/** With spares, in case the GM has kept some of a run that was cut short. */
const ids = () => range(1, 2 * TABS).map((at) => tabIdOf({ id: `self-check.${at}` }));

export function extraTabsAmong(tabs: readonly Tab[]): Tab[] {
  const named = tabs.filter(({ title }) => title.startsWith(STEM));
  const own = new Set(named.length > 0 ? ids() : []);
  return named.filter(({ id }) => own.has(id));
}

export const manyTabs = (): Probe => ({
  id: 'read-of-many-long-named-tabs',
  expected: { intact: TABS },
  look(scratch) {
    const tabs = ids()
      .filter((id) => !scratch.others.some((tab) => tab.id === id))
      .slice(0, TABS)
      .map((id) => ({ id, title: `${STEM} ${id}`, hidden: true, rowCount: 1, columnCount: 1 }));
    scratch.write(...tabs.flatMap(adding));
    const seen = readOf(scratch, tabs);
    scratch.write(...tabs.map(({ id }) => ({ deleteSheet: { sheetId: id } })));
    return seen;
  },
});

/** Each holds its own id. */
function adding({ id: sheetId, title, hidden, rowCount, columnCount }: Tab) {
  const properties = { sheetId, title, hidden, gridProperties: { rowCount, columnCount } };
  const rows = rowsOf([[{ value: sheetId }]]);
  return [
    { addSheet: { properties } },
    { updateCells: { start: { sheetId }, rows, fields: 'userEnteredValue' } },
  ];
}

/** A cap on size may come with no status. It shows by failing twice, while a small read works. */
function readOf(scratch: Scratch, tabs: readonly Tab[]) {
  const count = () => {
    const grids = scratch.platform.read(tabs.map((tab) => ({ tab })));
    return { intact: grids.filter(({ tab, cells }) => cells[0]?.[0]?.value === tab.id).length };
  };
  try {
    return count();
  } catch {
    scratch.read();
  }
  try {
    return count();
  } catch (error) {
    if (scratch.platform.failureKindOf(error) === 'quota') throw error;
    return { intact: 0, said: messageOf(error) };
  }
}
