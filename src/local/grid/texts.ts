import type { Words } from '../../engine/text/language';

export const unknownFunction = (name: string): Words => ({
  en: `The function ${name} is misspelt, or works only in Google Sheets.`,
  ru: `В имени функции ${name} опечатка, или она работает только в Google Таблицах.`,
  ko: `${name} 함수는 철자가 틀렸거나 Google 스프레드시트에서만 작동합니다.`,
  fr: `La fonction ${name} est mal écrite, ou ne marche que dans Google Sheets.`,
});

export const unknownTab = (title: string): Words => ({
  en: `There is no tab “${title}”.`,
  ru: `Листа «${title}» нет.`,
  ko: `‘${title}’ 탭이 없습니다.`,
  fr: `Il n’y a pas d’onglet « ${title} ».`,
});

export const circular: Words = {
  en: 'The formula depends on its own result.',
  ru: 'Формула зависит от собственного результата.',
  ko: '수식이 자기 자신의 결과를 참조합니다.',
  fr: 'La formule dépend de son propre résultat.',
};

export const noRoom: Words = {
  en: 'The result needs more empty cells. Clear some, or add rows or columns.',
  ru: 'Результату не хватает пустых ячеек. Очистите их или добавьте строки или столбцы.',
  ko: '결과를 표시할 빈 셀이 부족합니다. 셀을 비우거나 행 또는 열을 추가하세요.',
  fr: 'Le résultat manque de cellules vides. Videz-en, ou ajoutez des lignes ou des colonnes.',
};

export const notCalculated: Words = {
  en: 'The formula could not be calculated.',
  ru: 'Не удалось вычислить формулу.',
  ko: '수식을 계산할 수 없습니다.',
  fr: 'La formule n’a pas pu être calculée.',
};

export const notStored: Words = {
  en: 'The campaign file cannot keep this, so it was not done.',
  ru: 'В файле кампании это не сохранить, поэтому действие не выполнено.',
  ko: '캠페인 파일에 저장할 수 없어 실행하지 않았습니다.',
  fr: 'Le fichier de la campagne ne peut pas garder cela : rien n’a été fait.',
};
