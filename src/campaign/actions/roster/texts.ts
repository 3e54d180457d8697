import { words, type Text } from '../../../engine/text/language';
import { phrase, sum } from '../../../engine/text/phrase';
import type { LedgerLine } from '../../../engine/turn/ledger';

export const addTitle = phrase('Add {player}');
export const replaceTitle = phrase('Replace {player} with {by}');
export const retireTitle = phrase('Retire {player}');
export const renameTitle = phrase('Rename {from} to {to}');
export const languageTitle = phrase('Language: {name}');
export const alsoTakenBack = phrase('This is taken back too: {action}.');

export const founds = phrase('{player} joins the game with a new side, {side}.');
export const takesOver = phrase('{player} takes over {side}.');
export const shares = phrase('{player} shares {side} with {others}.');
export const replaces = phrase('{by} takes the place of {player}.');
export const retires = phrase('{player} leaves the game.');
const toAutopilot = phrase('On autopilot from now on: {sides}.');
const toTheGm = phrase('Played by the GM from now on: {sides}.');
const toNobody = phrase('Out of play from now on: {sides}.');
export const fates = { autopilot: toAutopilot, gm: toTheGm, leave: toNobody };
export const ordersDropped = phrase('Queued and standing orders removed: {n}.');
export const playerRenamed = phrase('The player {from} is now called {to}.');
export const sideRenamed = phrase('The side {from} is now called {to}.');
export const diceStay = phrase(
  'No roll changes: the labels of the rolls of {to} keep the name {first}.',
);
export const languageChanged = phrase('The campaign’s language is now {name}.');
export const openingStock = words('on joining the game');
export const leftPlay = words('on leaving play');

export const willSeeSecrets = phrase(
  '{player} will see the secrets, past and present, of: {sides}.',
);
export const notInherited = phrase(
  'Queued orders stay. The e-mail, language and missed turns of {player} are not passed on.',
);
export const referencesFollow = words(
  'The name changes on every tab of the game, queued orders included. Past reports and your own tabs and columns keep the old one.',
);
export const whatIsReworded = words(
  'Tab names, headers, notes, choices, the report and starter names are reworded. Your own wording stays, and no number or roll changes. The menu follows when you reload.',
);
export const formulasReplaced = phrase(
  'On the tab {tab}, these formulas will be replaced by values: {cells}.',
);
export const sameName = words('That is the name already.');
export const sameLanguage = words('The campaign is in that language already.');

export const noSuchPlayer = phrase('There is no player “{name}”.');
export const noSuchSide = phrase('“{name}” is not the name of one side.');
export const blankName = words('A name cannot be blank.');
export const unreadableName = phrase(
  'In a cell, “{name}” would pass for a failed formula. Choose another name.',
);
export const takenBySide = phrase('“{name}” already names the side {side}. Choose another name.');
export const takenByPlayer = phrase('“{name}” is already the name of another player.');
export const readsAsAList = phrase(
  '“{name}” would read as a list of other sides. Choose another name.',
);
export const playsItAlready = phrase('{player} already plays {side}.');
export const replacesThemself = phrase('Choose somebody other than {player}.');
export const outOfPlay = phrase(
  '{side} is out of play. Bring it back on its tab first, or found a new side.',
);
export const whichRulebook = phrase(
  '{side} is a new side. Choose its rulebook among: {rulebooks}.',
);
export const noNewcomers = phrase(
  '{rulebook} has no rule for a new side. Add it on its tab by hand, then give it to the player.',
);
export const cannotLeave = phrase(
  'The rules give {side} no way to leave play. Give it to the autopilot or the GM.',
);
export const orderWouldChange = phrase(
  'With a side called “{name}”, this order would no longer mean the same. Choose another name, or take the order out first.',
);
export const spilled = words(
  'This cell must change, but a formula elsewhere fills it. Paste it as a value first.',
);

export function stockLine({ key, item, percent, before, after }: LedgerLine): Text {
  const values = { whose: key.join(', '), item, before, after };
  return percent
    ? sum('{whose} · {item}: {before:%} → {after:%}', values)
    : sum('{whose} · {item}: {before} → {after}', values);
}

export const finishRename = words('Finish a rename');
export const finishTitle = phrase('Finish renaming: {names}');
export const typedOver = phrase(
  'A side’s name seems to have been typed over: {names}. Choose Players > {item}, so that its rows, orders and dice go with it.',
);
export const nothingTypedOver = words('No side’s name has been typed over since the last action.');
export const namesGuessed = phrase(
  'The names in these cells could mean either side, so check them afterwards: {cells}.',
);

export const nameTooLong = phrase('The name “{name}…” is longer than {most} characters.');
export const nameWithSemicolon = phrase(
  'The name “{name}” has a semicolon, which separates names in a list.',
);
export const nameIsGm = phrase('“{name}” stands for the GM in Orders. Choose another name.');
export const nameTwice = phrase('“{name}” is named twice.');
export const namedInOwnRules = phrase(
  'Your own rules say “{name}”, which names another row too. That is left as it is: change it wherever it means the side.',
);
export const ownRulesFollow = words(
  'The columns that Own columns lists are the game’s, so it changes there, and wherever your rules have it in quotation marks.',
);
