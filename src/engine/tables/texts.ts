import { words } from '../text/language';
import { phrase } from '../text/phrase';

export const aName = words('a name', 'название', '이름', 'un nom');
export const someText = words('text', 'текст', '글', 'du texte');
export const aNumber = words('a number', 'число', '숫자', 'un nombre');
export const aWholeNumber = words('a whole number', 'целое число', '정수', 'un nombre entier');
export const aPercentage = words('a percentage', 'проценты', '백분율', 'un pourcentage');
export const yesOrNo = words('yes or no', 'да или нет', '예 또는 아니요', 'oui ou non');
export const someDice = words(
  'dice such as 3d6+1',
  'кубики вида 3d6+1',
  '3d6+1 같은 주사위',
  'des dés comme 3d6+1',
);
export const diceLimits = phrase(
  'A roll has {dice} dice at most, of up to {sides} sides.',
  'Предел для броска: кубиков — {dice}, граней — {sides}.',
  '한 번에 굴리는 주사위는 {dice}개, 면은 {sides}개까지입니다.',
  'Un jet compte au plus {dice} dés, à {sides} faces au plus.',
);
export const aSide = words(
  'the name of a side',
  'название стороны',
  '진영 이름',
  'le nom d’un camp',
);
export const fromTo = phrase(
  '{what} from {least} to {most}',
  '{what} от {least} до {most}',
  '{least} 이상 {most} 이하의 {what}',
  '{what} de {least} à {most}',
);
export const atLeast = phrase(
  '{what}, {least} or more',
  '{what} не меньше {least}',
  '{least} 이상의 {what}',
  '{what}, {least} au moins',
);
export const oneOf = phrase(
  'one of: {choices}',
  'одно из: {choices}',
  '{choices} 중 하나',
  'au choix : {choices}',
);
export const aNameFrom = phrase(
  'a name from the tab {tab}',
  'название с листа «{tab}»',
  '{tab} 탭에 있는 이름',
  'un nom de l’onglet {tab}',
);
export const didYouMean = phrase(
  'Did you mean “{nearest}”?',
  'Может быть, «{nearest}»?',
  '혹시 “{nearest}”인가요?',
  'Vouliez-vous dire « {nearest} » ?',
);
export const couldBe = phrase(
  'It could mean any of: {names}.',
  'Это может означать разное: {names}.',
  '다음 중 어느 것인지 알 수 없습니다: {names}.',
  'Cela peut désigner : {names}.',
);
export const unclearMark = words(
  'Its mark could separate thousands or decimals: type it without one, or as a number rather than text.',
  'Неясно, отделены здесь тысячи или дробная часть: уберите разделитель или введите число, а не текст.',
  '구분 기호가 천 단위인지 소수점인지 알 수 없습니다. 기호를 빼거나 글이 아닌 숫자로 입력하세요.',
  'Le séparateur peut marquer les milliers ou les décimales : retirez-le, ou saisissez un nombre et non du texte.',
);
export const unclearPercent = phrase(
  'It could mean {small:%} or {large:%}: type it with a percent sign.',
  'Это может быть {small:%} или {large:%}: поставьте знак процента.',
  '{small:%}인지 {large:%}인지 알 수 없습니다. % 기호를 붙여 입력하세요.',
  'Cela peut valoir {small:%} ou {large:%} : ajoutez le signe pour cent.',
);
export const isADate = words(
  'The cell holds a date: set its format to Number and type the value again.',
  'В ячейке дата: выберите числовой формат и введите значение заново.',
  '셀에 날짜가 들어 있습니다. 서식을 숫자로 바꾸고 값을 다시 입력하세요.',
  'La cellule contient une date : passez au format Nombre et ressaisissez la valeur.',
);
export const tooLarge = words(
  'A cell cannot hold so large a number exactly.',
  'Такое большое число ячейка не хранит точно.',
  '셀에 정확히 담을 수 없을 만큼 큰 수입니다.',
  'Une cellule ne peut pas garder exactement un si grand nombre.',
);
