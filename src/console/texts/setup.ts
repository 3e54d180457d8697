import { words } from '../../engine/text/language';

export const haveASheet = words('Do you keep a game in this spreadsheet already?');
export const gameName = words('Name of the game');
export const language = words('Language');
export const rulebooks = words('Rulebooks (one or more)');
export const template = words('Or a template, whose rules you can rewrite');
export const noTemplate = words('No template');
export const onePerLine = words('One name on each line, or with commas between.');
export const blankForDemo = words('Leave it blank for a demo with orders waiting.');
export const alreadyStarted = words(
  'This spreadsheet already has a game, and it will not be reset. You can add a rulebook to it here. For another game, use a new spreadsheet.',
);
export const startGame = words('Set up the game');
export const startDemo = words('Set up a demo');
export const openConsole = words('Open the console');
export const proceed = words('Continue');
export const player = words('Player');
export const side = words('Side');
export const sideHint = words(
  'Type a new name to found a side, or pick one to take over or share.',
);
export const rulebook = words('Rulebook');
export const details = words('Details (optional)');
export const detailsHint = words(
  'Whatever the rulebook asks of a newcomer, such as a place to start.',
);
export const whoLeaves = words('Who leaves');
export const whoTakesOver = words('Who takes over');
export const theirSides = words('A side that nobody else plays');
export const FATES = {
  autopilot: words('Goes on autopilot'),
  gm: words('Passes to the GM'),
  leave: words('Leaves the game'),
};
export const playerOrSide = words('Player or side');
export const newName = words('New name');
export const referencesFollow = words('It changes in every table of the game.');
export const changeLanguage = words('Change the language');
export const whatIsReworded = words(
  'The menu, tabs, headers, notes and starter content are reworded. Orders are still understood in all four languages.',
);
