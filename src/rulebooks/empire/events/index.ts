import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { choose, planChoices } from './agenda';
import { agenda, checkAgenda } from './agenda-table';
import { badUpTo, eventDecision, eventDice, eventsForAll, goodFrom } from './event';
import { checkWritten } from './happenings';
import { moveDecision, moversDice } from './situation';
import { eventTable, foreignMoves, writtenEvents } from './tables';

export const events: Chapter = {
  rules: {
    'empire/calendar': words(
      'A turn is three months, and four make a year.',
      'Ход — это три месяца, четыре хода — год.',
      '1턴은 3개월이고, 4턴이 1년입니다.',
      'Un tour dure trois mois, et quatre font un an.',
    ),
    'empire/event': words(
      'A turn opens with an event roll, which stability sways: a high result is a good event, and a low one a bad event.',
      'Ход начинается с броска события, на который влияет стабильность: высокий результат — хорошее событие, низкий — плохое.',
      '턴은 안정도가 보정하는 이벤트 굴림으로 시작합니다. 높으면 긍정적, 낮으면 부정적 이벤트입니다.',
      'Le tour s’ouvre sur un jet d’événement, où pèse la stabilité : haut, il est heureux ; bas, malheureux.',
    ),
    'empire/situation': words(
      'Each turn a few of the GM’s factions, drawn at random, make a move.',
      'Каждый ход несколько случайных держав ведущего делают свой шаг.',
      '매 턴 무작위로 뽑힌 GM 세력 몇 곳이 움직입니다.',
      'À chaque tour, quelques factions du MJ, tirées au sort, prennent une initiative.',
    ),
    'empire/agenda': words(
      'The GM puts items to a faction, which chooses one option of each.',
      'Ведущий ставит перед державой вопросы, и та выбирает по одному варианту.',
      'GM이 안건을 내면 세력은 안건마다 선택지 하나를 고릅니다.',
      'Le MJ soumet des points à une faction, qui choisit une option pour chacun.',
    ),
  },
  tables: [agenda, writtenEvents, eventTable, foreignMoves],
  houseRules: [eventDice, goodFrom, badUpTo, eventsForAll, moversDice],
  orders: [choose],
  decisions: [eventDecision, moveDecision],
  check: (world) => [...checkWritten(world), ...checkAgenda(world)],
  plan: planChoices,
};
