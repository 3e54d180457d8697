import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const unknownFunction = phrase(
  'The function {name} is misspelt, or works only in Google Sheets.',
  'В имени функции {name} опечатка, или она работает только в Google Таблицах.',
  '{name} 함수는 철자가 틀렸거나 Google 스프레드시트에서만 작동합니다.',
  'La fonction {name} est mal écrite, ou ne marche que dans Google Sheets.',
);

export const unknownTab = phrase(
  'There is no tab “{title}”.',
  'Листа «{title}» нет.',
  '‘{title}’ 탭이 없습니다.',
  'Il n’y a pas d’onglet « {title} ».',
);

export const circular = words(
  'The formula depends on its own result.',
  'Формула зависит от собственного результата.',
  '수식이 자기 자신의 결과를 참조합니다.',
  'La formule dépend de son propre résultat.',
);

export const noRoom = words(
  'The result needs more empty cells. Clear some, or add rows or columns.',
  'Результату не хватает пустых ячеек. Очистите их или добавьте строки или столбцы.',
  '결과를 표시할 빈 셀이 부족합니다. 셀을 비우거나 행 또는 열을 추가하세요.',
  'Le résultat manque de cellules vides. Videz-en, ou ajoutez des lignes ou des colonnes.',
);

export const notCalculated = words(
  'The formula could not be calculated.',
  'Не удалось вычислить формулу.',
  '수식을 계산할 수 없습니다.',
  'La formule n’a pas pu être calculée.',
);

export const notStored = words(
  'The campaign file cannot keep this, so it was not done.',
  'В файле кампании это не сохранить, поэтому действие не выполнено.',
  '캠페인 파일에 저장할 수 없어 실행하지 않았습니다.',
  'Le fichier de la campagne ne peut pas garder cela : rien n’a été fait.',
);
