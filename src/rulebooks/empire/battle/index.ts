import { words } from '../../../engine';
import type { Chapter } from '../shared/chapter';
import { battles } from '../tables/battles';
import { checkBattles } from './check';
import { moraleDamage } from './clash';
import { clashFormula, unitShare } from './damage';
import { largestCut, mostFromVictories, perVictory } from './discipline';
import { battleRound, battlesWait } from './fight';
import { environmentAdvantage } from './phase';
import { retreatChances } from './retreat';
import { roundsATurn } from './round';

export const battle: Chapter = {
  rules: {
    'empire/battle': words(
      'A round is status, phase, commands and clash, and a turn has at most five. A side loses at 0 morale or with no units.',
      'Раунд — это сводка, фаза, приказы и схватка; за ход их не больше пяти. Проигрывает тот, у кого не осталось боевого духа или отрядов.',
      '전투턴은 정보갱신, 페이즈선택, 명령, 접전 순이며 한 턴에 최대 다섯 번입니다. 사기가 0이 되거나 유닛이 전멸하면 패배합니다.',
      'Un round enchaîne état, phase, ordres et mêlée, cinq fois par tour au plus. Un camp perd à 0 de moral ou sans unité.',
    ),
    'empire/retreat': words(
      'Before the phase is rolled a side may try to retreat. The chance falls with each round of the turn.',
      'До броска фазы можно попытаться отступить. С каждым раундом хода шанс падает.',
      '페이즈를 굴리기 전에 퇴각을 시도할 수 있습니다. 전투턴이 지날수록 확률이 낮아집니다.',
      'Avant le jet de phase, un camp peut tenter la retraite. La chance baisse à chaque round du tour.',
    ),
    'empire/phase': words(
      'Units fight with their fire, shock, mobility or defence, as rolled. The environment may favour one side.',
      'Бросок решает, чем сражаются отряды: огнём, натиском, манёвром или обороной. Обстановка может помочь одной из сторон.',
      '유닛은 굴림에 따라 사격, 충격, 기동, 방어 수치로 싸웁니다. 환경이 한쪽에 유리할 수도 있습니다.',
      'Les unités combattent par le feu, le choc, la mobilité ou la défense, selon le jet. Le terrain peut favoriser un camp.',
    ),
    'empire/clash': words(
      'The stronger side deals its power plus its lead, and harms morale; the weaker deals its power minus the lead. Damage costs manpower and units.',
      'Сильнейший наносит урон, равный мощи плюс перевес, и бьёт по духу; слабейший — мощи минус перевес. Урон отнимает резерв и отряды.',
      '우세측은 총전력에 우세분을 더한 피해와 사기피해를, 열세측은 총전력에서 열세분을 뺀 피해를 줍니다. 피해는 인력과 유닛을 깎습니다.',
      'Le plus fort inflige sa puissance plus l’écart, et entame le moral ; le plus faible, sa puissance moins l’écart. Les dégâts coûtent des hommes et des unités.',
    ),
    'empire/discipline': words(
      'Discipline adds to power, and cuts the morale and manpower damage taken. Victories raise it.',
      'Дисциплина прибавляет мощи и снижает урон духу и резерву. Она растёт от побед.',
      '규율은 총전력을 높이고 받는 사기피해와 인력피해를 줄입니다. 승리하면 오릅니다.',
      'La discipline ajoute à la puissance et réduit les dégâts de moral et d’hommes. Les victoires l’augmentent.',
    ),
  },
  tables: [battles],
  houseRules: [
    battlesWait,
    roundsATurn,
    retreatChances,
    environmentAdvantage,
    moraleDamage,
    unitShare,
    largestCut,
    perVictory,
    mostFromVictories,
  ],
  formulas: [clashFormula],
  menuCommands: [battleRound],
  check: checkBattles,
};
