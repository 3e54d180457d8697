import { PAGE_LIST } from '../campaign/menu/pages';
import type { Menu, Screen } from '../campaign/platform';
import { pageFor } from './page';

const DIALOGS = { wide: { width: 860, height: 580 }, narrow: { width: 460, height: 480 } };

const ui = () => SpreadsheetApp.getUi();

function built({ label, entries }: Menu): GoogleAppsScript.Base.Menu {
  const menu = ui().createMenu(label);
  for (const entry of entries) {
    if (entry === 'separator') menu.addSeparator();
    else if ('entries' in entry) menu.addSubMenu(built(entry));
    else menu.addItem(entry.label, entry.handler);
  }
  return menu;
}

export const screen: Screen = {
  // In a bound script this is a menu of its own; once published, Google moves it under Extensions.
  showMenu(menu) {
    built(menu).addToUi();
  },
  tell(title, text) {
    ui().alert(title, text, ui().ButtonSet.OK);
  },
  confirm: (title, text) => ui().alert(title, text, ui().ButtonSet.YES_NO) === ui().Button.YES,
  choose(title, text) {
    const { YES, NO } = ui().Button;
    const button = ui().alert(title, text, ui().ButtonSet.YES_NO_CANCEL);
    return button === YES || button === NO ? button === YES : undefined;
  },
  ask(title, text) {
    const response = ui().prompt(title, text, ui().ButtonSet.OK_CANCEL);
    return response.getSelectedButton() === ui().Button.OK ? response.getResponseText() : undefined;
  },
  showPage(title, opening) {
    const output = HtmlService.createHtmlOutput(pageFor(opening));
    const { frame } = PAGE_LIST[opening.view];
    if (frame === 'sidebar') {
      ui().showSidebar(output.setTitle('Turnwright'));
      return;
    }
    const { width, height } = DIALOGS[frame];
    ui().showModalDialog(output.setWidth(width).setHeight(height), title);
  },
  selection() {
    const range = SpreadsheetApp.getActiveSpreadsheet().getActiveRange();
    if (!range) return undefined;
    const [row, column] = [range.getRow() - 1, range.getColumn() - 1];
    return { tabId: range.getSheet().getSheetId(), row, column };
  },
  select(tabId, cell) {
    SpreadsheetApp.getActiveSpreadsheet()
      .getSheetById(tabId)
      ?.showSheet()
      .getRange(cell)
      .activate();
  },
};

/** The event is missing when `onOpen` is run by hand, which is fully authorised. */
export function isAuthorised(event?: { readonly authMode?: unknown }): boolean {
  return event?.authMode !== ScriptApp.AuthMode.NONE;
}
