import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const newGame = words('New game');
export const newGameByPrompts = words('New game, step by step');
export const previewAsText = words('Preview as text');
export const players = words('Players');
export const advanceTurn = words('Advance turn');
export const undo = words('Undo');
export const advanced = words('Advanced');
export const undoTurns = words('Undo several turns');
export const ownRules = words('Own rules');
export const repairLayout = words('Repair layout');

export const whichLanguage = words(
  'Which language? English, Русский, 한국어 or Français. Leave it blank for English.',
);
export const whichRulebooks = phrase(
  'Which rulebook? Name one, or several separated by commas: {choices}.',
);
export const whichPlayers = words(
  'Who plays? Give their names, separated by commas. Leave it blank for a demo with orders waiting.',
);
export const howManyTurns = words('How many turns should be undone?');
export const wantNewDice = words(
  'Do you want new dice? Choose Yes if players may change their orders, since they have seen the rolls. Choose No to correct a mistake and keep the same rolls.',
);
export const moreLines = phrase('…and {n} more {n|line|lines}.');
export const toPost = words('The opening post');
export const playOneBattle = words('Play one battle…');
export const whichBattle = words('Which battle? Give its number or its place.');
export const stopForCommands = words(
  'Stop after the phase roll, to take commands? Choose No to play the whole round.',
);
