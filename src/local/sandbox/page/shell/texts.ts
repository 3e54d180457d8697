import { say, words, type Language } from '../../../../engine/text/language';
import { phrase } from '../../../../engine/text/phrase';

const TEXTS = {
  OK: words('OK'),
  CANCEL: words('Cancel'),
  YES: words('Yes'),
  NO: words('No'),
  CLOSE: words('Close'),

  menus: words('Menus (F10)'),
  game: words('Game'),
  language: words('Language'),
  demo: words('Demo:'),
  all: words('all rulebooks'),
  openAs: words('Open as a player…'),
  byLink: words('anyone with the link'),
  viewOnly: words('View only'),
  forbidden: words('You may not change this, so it has been put back.'),
  blank: words('My own game'),
  blankAdvice: words('This spreadsheet is yours. To begin a game, choose Turnwright › New game.'),
  emptyQuestion: words(
    'Start again with an empty spreadsheet? What you have played is kept in a file of its own.',
  ),
  restart: words('Start again'),
  restartQuestion: words(
    'Start this demo from its first turn? What you have played is kept in a file of its own.',
  ),
  keptAt: words('The game that you played is kept in'),
  demoKept: words('Each demo is kept as you left it, in each language. Switch back to play on.'),

  running: words('Running the script…'),
  scriptFailed: words('The script stopped:'),
  saved: words('Saved'),
  saving: words('Saving…'),
  failed: words('Not saved'),
  gone: words('Not connected'),
  failedAdvice: words('Edits cannot be saved. Keep this page open: it goes on trying.'),
  goneAdvice: words(
    'The sandbox has stopped. Keep this page open and start it again in the terminal: your edits will then be saved.',
  ),
  conflict: words(
    'The game changed while you were editing, so your last edit was not saved. This is the newer game: please make the edit again.',
  ),

  install: words('Install in Google Sheets'),
  openEditor: words('Open your spreadsheet, and choose Extensions → Apps Script.'),
  pasteCode: words(
    'Paste this file over everything in Code.gs, and save. If you have code of your own there, add a new script file with + and paste into that.',
  ),
  showManifest: words(
    'Click the cog, Project Settings, and tick the box that shows “appsscript.json” in the editor.',
  ),
  pasteManifest: words(
    'Back in the editor, paste this file over everything in appsscript.json, and save.',
  ),
  reloadSheet: words(
    'Reload the spreadsheet, and start a new game from the Turnwright menu. Google asks you to allow the script.',
  ),
  untried: words(
    'Turnwright is tested on a model of Google Sheets, not on Google itself. Try it on a new spreadsheet, or on a copy of your game.',
  ),
  viewFile: words('View the file'),
  copied: words('Copied'),
  notCopied: words('The browser would not copy it. View the file, and copy all of it.'),
};

const copyFile = phrase('Copy {name}');

export type Texts = Readonly<Record<keyof typeof TEXTS, string>> & { copy(name: string): string };

export function textsIn(language: Language): Texts {
  const entries = Object.entries(TEXTS).map(([key, text]) => [key, text[language]]);
  const copy = (name: string) => say(copyFile({ name }), language);
  return { ...Object.fromEntries(entries), copy } as Texts;
}
