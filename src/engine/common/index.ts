/** The tables and rules that every campaign has, whatever its rulebooks. */
import type { HouseRule } from '../tables/house-rule';
import type { Table } from '../tables/table';
import { words } from '../text/language';
import { decisions } from './decisions';
import { effects } from './effects';
import { formerNames } from './former-names';
import { forumNames } from './forum-names';
import {
  diceSyntax,
  openGame,
  ordersAreProposals,
  playersInPublic,
  silenceRepeats,
  threadDice,
} from './house-rules';
import { lastOrders, orders } from './orders';
import { players } from './players';
import { tableDice } from './table-dice';
import { vocabulary } from './vocabulary';

export const COMMON_TABLES: readonly Table[] = [
  players,
  orders,
  decisions,
  effects,
  tableDice,
  vocabulary,
  forumNames,
  lastOrders,
  formerNames,
];

export const COMMON_HOUSE_RULES: readonly HouseRule[] = [
  silenceRepeats,
  ordersAreProposals,
  openGame,
  playersInPublic,
  threadDice,
  diceSyntax,
];

export const COMMON_RULES = {
  'gm/adjust': words('The GM may change any stock, giving a reason.'),
  'gm/special': words('A special order is paid for whether or not it succeeds.'),
  'gm/free-action': words(
    'What a player invents waits until the GM prices it, and then runs as a special order.',
  ),
  'gm/note': words(
    'A player’s condition or plan is kept as a note for the GM, and changes nothing by itself.',
  ),
  'gm/effect': words('An effect changes the stocks that it names in every turn that it lasts.'),
};
