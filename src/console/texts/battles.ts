import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const notHere = words(
  'None of this game’s rulebooks has battles to play round by round.',
  'В правилах этой игры нет сражений по раундам.',
  '이 게임의 규칙에는 전투턴별로 진행하는 전투가 없습니다.',
  'Les règles de cette partie n’ont pas de batailles à jouer round par round.',
);
export const noneOpen = words(
  'No battle is open.',
  'Сейчас боёв нет.',
  '진행 중인 전투가 없습니다.',
  'Aucune bataille en cours.',
);
export const nextRound = words(
  'Play the next round',
  'Сыграть раунд',
  '다음 전투턴 진행',
  'Jouer le round suivant',
);
export const lastRound = words('Last round', 'Последний раунд', '지난 전투턴', 'Dernier round');
export const commandsHint = words(
  'Click a command to change it in its cell. It holds from the next round.',
  'Нажмите на приказ, чтобы изменить его в ячейке. Он действует со следующего раунда.',
  '명령을 누르면 해당 셀로 이동합니다. 바꾼 명령은 다음 전투턴부터 적용됩니다.',
  'Cliquez sur un ordre pour le changer dans sa cellule. Il vaut dès le round suivant.',
);
export const none = words('none', 'нет', '없음', 'aucun');
export const goToRow = words('Go to its row', 'К строке', '행으로 이동', 'Voir sa ligne');
export const plan = words('Plan a battle', 'Новый бой', '전투 계획', 'Préparer une bataille');
export const tooFew = words(
  'It takes two that are not fighting already.',
  'Нужны две стороны, не занятые в бою.',
  '전투 중이 아닌 두 편이 필요합니다.',
  'Il faut deux camps qui ne combattent pas déjà.',
);
export const attacker = words('Attacker', 'Нападающий', '공격측', 'Assaillant');
export const defender = words('Defender', 'Защитник', '방어측', 'Défenseur');
export const start = words('Start the battle', 'Начать бой', '전투 시작', 'Lancer la bataille');
export const showOdds = words('Show the odds', 'Оценить шансы', '승산 보기', 'Voir les chances');
export const fromTrials = phrase(
  'From {n} {n|trial|trials} of one turn’s fighting, on throwaway dice. Losses are averages over them all. For your eyes only.',
  'По {n} {n|пробе|пробам|пробам} боя за один ход, на пробных кубиках. Потери — средние по всем пробам. Только для вас.',
  '임시 주사위로 한 턴의 전투를 {n}번 시험한 결과입니다. 손실은 전체 평균입니다. GM만 보세요.',
  'D’après {n} {n|essai|essais} d’un tour de combat, avec des dés jetables. Les pertes sont la moyenne de tous. Pour vous seul.',
);
export const fromWholeFights = phrase(
  'From {n} {n|trial|trials} of the fight to its end, on throwaway dice. Losses are averages over them all. For your eyes only.',
  'По {n} {n|пробе|пробам|пробам} боя до конца, на пробных кубиках. Потери — средние по всем пробам. Только для вас.',
  '임시 주사위로 결투를 끝까지 {n}번 시험한 결과입니다. 손실은 전체 평균입니다. GM만 보세요.',
  'D’après {n} {n|essai|essais} du combat jusqu’au bout, avec des dés jetables. Les pertes sont la moyenne de tous. Pour vous seul.',
);
