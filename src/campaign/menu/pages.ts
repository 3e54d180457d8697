import { words, type Words } from '../../engine/text/language';
import type { PageName } from '../protocol';

export type PageFrame = 'sidebar' | 'wide' | 'narrow';

/** Each page's name, in the menu and above the page, and where it opens. */
export const PAGE_LIST: Readonly<
  Record<PageName, { readonly title: Words; readonly frame: PageFrame }>
> = {
  console: { title: words('Console'), frame: 'sidebar' },
  explain: { title: words('Why this number?'), frame: 'sidebar' },
  battles: { title: words('Battles'), frame: 'sidebar' },
  newGame: { title: words('New game'), frame: 'narrow' },
  adopt: { title: words('Use my own sheet'), frame: 'wide' },
  rules: { title: words('Rule editor'), frame: 'wide' },
  paste: { title: words('Paste orders'), frame: 'wide' },
  preview: { title: words('Preview'), frame: 'wide' },
  post: { title: words('Post the turn'), frame: 'wide' },
  maps: { title: words('Maps'), frame: 'wide' },
  pastTurn: { title: words('Show turn…'), frame: 'wide' },
  addPlayer: { title: words('Add a player'), frame: 'narrow' },
  replacePlayer: { title: words('Replace a player'), frame: 'narrow' },
  retirePlayer: { title: words('Retire a player'), frame: 'narrow' },
  rename: { title: words('Rename'), frame: 'narrow' },
  viewAs: { title: words('View as…'), frame: 'wide' },
  remind: { title: words('Remind'), frame: 'narrow' },
  share: { title: words('Board and player files'), frame: 'wide' },
  forecast: { title: words('Forecast'), frame: 'wide' },
  verify: { title: words('Verify'), frame: 'wide' },
  deadline: { title: words('Set the deadline'), frame: 'narrow' },
  language: { title: words('Language'), frame: 'narrow' },
};

export const pageNames = () => Object.keys(PAGE_LIST) as PageName[];
