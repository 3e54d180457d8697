import { say, words, type Text } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const beforeTurn = phrase(
  'Standings before turn {turn}',
  'Положение перед ходом {turn}',
  '{turn}턴을 앞둔 순위',
  'Classement avant le tour {turn}',
);

export const noChartsYet = words(
  'The charts appear here after the next turn.',
  'Графики появятся здесь после следующего хода.',
  '다음 턴을 진행하면 여기에 차트가 나타납니다.',
  'Les graphiques apparaîtront ici après le prochain tour.',
);

export const holdsSecrets = words(
  'Figures in italics are secret.',
  'Числа курсивом — секретные.',
  '기울임꼴 수치는 비밀입니다.',
  'Les chiffres en italique sont secrets.',
);

export const secret = words(
  'Secret: not for posting',
  'Секретно: не для публикации',
  '비밀: 게시 금지',
  'Secret : à ne pas publier',
);

export const highest = phrase(
  'Top {n} of {all}',
  'Первые {n} из {all}',
  '전체 {all} 중 상위 {n}',
  'Les {n} premiers sur {all}',
);

export const against = phrase(
  '{solid} (solid) and {dashed} (dashed)',
  '{solid} (сплошная) и {dashed} (пунктир)',
  '{solid}(실선) 대 {dashed}(점선)',
  '{solid} (trait plein) et {dashed} (tirets)',
);

export const afterTurn = words('After turn', 'После хода', '턴 종료 시', 'Après le tour');

export const charts = words('Charts', 'Графики', '차트', 'Graphiques');

export function inLowerCase(text: Text): Text {
  return (language) => say(text, language).toLowerCase();
}
