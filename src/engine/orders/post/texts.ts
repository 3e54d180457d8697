import { words } from '../../text/language';
import { phrase } from '../../text/phrase';

export const tooLong = phrase(
  'A post may have {characters} characters and {lines} lines or orders at most. Paste it in parts.',
  'Предел для поста: знаков — {characters}, строк или приказов — {lines}. Вставьте его по частям.',
  '글은 {characters}자, {lines}줄(명령)까지 읽을 수 있습니다. 나누어 붙여 넣으세요.',
  'Un message compte au plus {characters} caractères et {lines} lignes ou ordres. Collez-le en plusieurs fois.',
);
export const asides = {
  quoted: words('A quotation.', 'Цитата.', '인용문입니다.', 'Une citation.'),
  struck: words('Struck out.', 'Зачёркнуто.', '취소선이 그어져 있습니다.', 'Texte barré.'),
};
export const prose = words(
  'Not an order.',
  'Не приказ.',
  '명령이 아닙니다.',
  'Ce n’est pas un ordre.',
);
export const onePerLine = words(
  'Put each order on a line of its own.',
  'Пишите каждый приказ с новой строки.',
  '명령은 한 줄에 하나씩 적으세요.',
  'Mettez un ordre par ligne.',
);
export const frameAlone = words(
  'This does not apply to the lines below it. Write it on the line of each order.',
  'На строки ниже это не распространяется. Пишите это в строке каждого приказа.',
  '이 말은 아래 줄에 적용되지 않습니다. 명령마다 같은 줄에 적으세요.',
  'Cela ne vaut pas pour les lignes suivantes. Écrivez-le sur la ligne de chaque ordre.',
);
export const spoiltBy = phrase(
  'Nothing in this line is taken, because of “{part}”.',
  'Из-за «{part}» не принята вся строка.',
  '“{part}” 부분 때문에 이 줄 전체를 받지 않았습니다.',
  'Rien n’est retenu de cette ligne, à cause de « {part} ».',
);
