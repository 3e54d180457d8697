import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const noContests = phrase(
  'This game has no rulebook "{rulebook}" with battles.',
  'В этой игре нет правил «{rulebook}» со сражениями.',
  '이 게임에는 전투가 있는 ‘{rulebook}’ 규칙이 없습니다.',
  'Cette partie n’a pas de règles « {rulebook} » avec des batailles.',
);
export const notFree = phrase(
  '"{id}" is gone, or is in a battle already. Press Refresh, and choose again.',
  '«{id}» уже в бою или больше не существует. Нажмите «Обновить» и выберите заново.',
  '‘{id}’: 없어졌거나 이미 전투 중입니다. 새로 고친 뒤 다시 고르세요.',
  '« {id} » n’existe plus, ou combat déjà. Actualisez, puis choisissez de nouveau.',
);
export const starting = phrase(
  'New battle: {attacker} against {defender}',
  'Новый бой: «{attacker}» против «{defender}»',
  '새 전투: {attacker} 대 {defender}',
  'Nouvelle bataille : {attacker} contre {defender}',
);
export const odds = words('Odds', 'Шансы', '승산', 'Chances');
export const winner = words('Winner', 'Победитель', '승자', 'Vainqueur');
export const chance = words('Chance', 'Шанс', '확률', 'Chance');
export const drawn = words('Neither: a draw', 'Никто: ничья', '없음: 무승부', 'Aucun : match nul');
export const goesOn = words(
  'Neither: it goes on',
  'Никто: бой продолжится',
  '없음: 전투 계속',
  'Aucun : elle continue',
);
