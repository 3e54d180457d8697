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
  'gm/adjust': words(
    'The GM may change any stock, giving a reason.',
    'ГМ может изменить любой запас, указав причину.',
    'GM은 사유를 밝히고 어떤 수치든 바꿀 수 있습니다.',
    'Le MJ peut modifier toute réserve, en donnant un motif.',
  ),
  'gm/special': words(
    'A special order is paid for whether or not it succeeds.',
    'Особый приказ оплачивается независимо от успеха.',
    '특별 명령의 비용은 성공 여부와 상관없이 치릅니다.',
    'Un ordre spécial se paie, qu’il réussisse ou non.',
  ),
  'gm/free-action': words(
    'What a player invents waits until the GM prices it, and then runs as a special order.',
    'Выдумка игрока ждёт, пока ГМ назначит ей цену, и затем исполняется как особый приказ.',
    '플레이어가 고안한 행동은 GM이 비용을 정할 때까지 기다렸다가 특별 명령처럼 실행됩니다.',
    'Ce qu’un joueur invente attend que le MJ en fixe le prix, puis s’applique comme un ordre spécial.',
  ),
  'gm/note': words(
    'A player’s condition or plan is kept as a note for the GM, and changes nothing by itself.',
    'Условие или план игрока хранится как заметка для ГМ и само ничего не меняет.',
    '플레이어의 조건이나 계획은 GM을 위한 메모로 남으며, 그 자체로는 아무것도 바꾸지 않습니다.',
    'La condition ou le projet d’un joueur est gardé en note pour le MJ, et ne change rien par lui-même.',
  ),
  'gm/effect': words(
    'An effect changes the stocks that it names in every turn that it lasts.',
    'Эффект меняет названные в нём запасы каждый ход, пока действует.',
    '효과는 이어지는 동안 매 턴 해당 비축량을 바꿉니다.',
    'Un effet modifie les réserves qu’il nomme à chaque tour de sa durée.',
  ),
};
