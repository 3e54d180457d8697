import { words } from '../../../engine/text/language';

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
