import { PAGE_LIST } from '../campaign/menu/pages';
import type { PageOpening } from '../campaign/protocol';

/** The style and script of src/console, which the build puts here as one string. */
declare const CONSOLE_HTML: string;

export interface PageData extends PageOpening {
  readonly views: typeof PAGE_LIST;
}

/** Nothing from the spreadsheet is in the markup: a page asks for what it shows. */
export function pageFor(opening: PageOpening): string {
  const data: PageData = { ...opening, views: PAGE_LIST };
  const json = JSON.stringify(data).replace(/</g, '\\u003c');
  return [
    `<!doctype html><html lang="${opening.language}"><head><meta charset="utf-8"></head><body>`,
    `<div id="page"></div><script id="opening" type="application/json">${json}</script>`,
    CONSOLE_HTML,
    '</body></html>',
  ].join('');
}
