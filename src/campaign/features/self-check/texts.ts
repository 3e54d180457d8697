import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const selfCheck = words('Self-check', 'Самопроверка', '자가 진단', 'Autodiagnostic');
export const whatItDoes = words(
  'This tries whether Google behaves as Turnwright expects. For about a minute it adds tabs of its own, and one blank spreadsheet to your Drive, and then removes them. Your game is neither read nor changed. Go on?',
  'Проверка покажет, ведёт ли себя Google так, как ожидает Turnwright. Она примерно на минуту добавит свои листы и одну пустую таблицу на вашем Диске, а потом удалит их. Вашу игру она не читает и не меняет. Продолжить?',
  'Google이 Turnwright의 예상대로 동작하는지 확인합니다. 1분쯤 임시 탭과 드라이브의 빈 스프레드시트 하나를 만들었다가 삭제하며, 게임 내용은 읽지도 바꾸지도 않습니다. 계속할까요?',
  'Ce test vérifie que Google se comporte comme Turnwright s’y attend. Pendant une minute environ, il ajoute des onglets, et un classeur vide dans votre Drive, puis les supprime. Votre partie n’est ni lue ni modifiée. Continuer ?',
);
export const busy = words(
  'Something else is working on this spreadsheet, so nothing was tried. Try again in a minute.',
  'С таблицей сейчас идёт другая работа, поэтому проверки не было. Повторите через минуту.',
  '이 스프레드시트에서 다른 작업이 진행 중이어서 진단하지 않았습니다. 1분 뒤에 다시 해 보세요.',
  'Une autre opération est en cours sur ce classeur : rien n’a été testé. Réessayez dans une minute.',
);
export const counts = phrase(
  'As expected (✓): {holds}. Different (✗): {differs}. Could not tell (?): {unknown}.',
  'Как ожидалось (✓): {holds}. Иначе (✗): {differs}. Не удалось выяснить (?): {unknown}.',
  '예상대로(✓): {holds}개. 다름(✗): {differs}개. 확인 못 함(?): {unknown}개.',
  'Comme prévu (✓) : {holds}. Différent (✗) : {differs}. Indéterminé (?) : {unknown}.',
);
export const takeCare = words(
  'Until the differences are explained, make a copy of the spreadsheet before each turn.',
  'Пока расхождения не объяснены, делайте копию таблицы перед каждым ходом.',
  '차이의 원인이 밝혀질 때까지는 턴을 진행하기 전에 스프레드시트 사본을 만들어 두세요.',
  'Tant que ces différences ne sont pas expliquées, copiez le classeur avant chaque tour.',
);
export const tryAgain = words(
  'A “?” may be a passing fault: try again in a few minutes.',
  '«?» может означать временный сбой: повторите через несколько минут.',
  '“?”는 일시적인 오류일 수 있으니 몇 분 뒤에 다시 해 보세요.',
  'Un « ? » peut venir d’une panne passagère : réessayez dans quelques minutes.',
);
export const leftBehind = words(
  'If the tab “Turnwright self-check” is still there, run the self-check again: it deletes that tab and its hidden ones.',
  'Если лист «Turnwright self-check» остался, запустите самопроверку снова: она удалит и его, и свои скрытые листы.',
  '“Turnwright self-check” 탭이 남아 있으면 자가 진단을 다시 실행하세요. 그 탭과 숨겨진 임시 탭이 삭제됩니다.',
  'Si l’onglet « Turnwright self-check » est resté, relancez l’autodiagnostic : il le supprime, avec ses onglets masqués.',
);
export const sendIt = words(
  'Please send the lines below, or a picture of them, to Turnwright’s makers. They hold nothing of your game.',
  'Пожалуйста, отправьте строки ниже или их снимок авторам Turnwright. Данных вашей игры в них нет.',
  '아래 내용을 복사하거나 캡처해 Turnwright 제작자에게 보내 주세요. 게임 데이터는 들어 있지 않습니다.',
  'Merci d’envoyer les lignes ci-dessous, ou leur capture, aux auteurs de Turnwright. Elles ne contiennent rien de votre partie.',
);
