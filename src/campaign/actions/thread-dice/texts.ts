import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const threadMustRoll = phrase(
  'The thread has {n} {n|roll|rolls} to make first. The game has not changed.',
  'Сначала форум должен сделать {n} {n|бросок|броска|бросков}. Игра не изменилась.',
  '스레드에서 먼저 주사위 {n}개를 굴려야 합니다. 게임은 바뀌지 않았습니다.',
  'Le fil doit d’abord faire {n} {n|jet|jets}. La partie n’a pas changé.',
);
export const willAsk = words(
  'Some dice are the thread’s. You will get the lines to post before anything changes.',
  'Часть бросков делает форум. Прежде чем что-то изменится, вы получите строки для поста.',
  '일부 주사위는 스레드에서 굴립니다. 게임이 바뀌기 전에 올릴 글을 먼저 보여 드립니다.',
  'Certains dés reviennent au fil. Vous aurez les lignes à publier avant tout changement.',
);
export const keptFromThread = phrase(
  'Turnwright makes the rolls that not every player may see, under: {names}.',
  'Броски, которые видны не всем игрокам, сделает Turnwright: {names}.',
  '모든 플레이어가 볼 수는 없는 굴림은 Turnwright가 굴립니다: {names}.',
  'Turnwright fait les jets que tous les joueurs ne peuvent pas voir : {names}.',
);
export const heading = phrase(
  'Dice for turn {turn}',
  'Броски для хода {turn}',
  '{turn}턴 주사위',
  'Dés du tour {turn}',
);
export const atMost = phrase(
  '{threshold} or less',
  'не больше {threshold}',
  '{threshold} 이하',
  '{threshold} ou moins',
);
export const modified = phrase(
  'modifier {modifier:+}',
  'модификатор {modifier:+}',
  '수정치 {modifier:+}',
  'modificateur {modifier:+}',
);

export const nothingWanted = words(
  'No roll is waiting for the thread.',
  'Бросков, которых ждут от форума, нет.',
  '스레드에서 굴릴 주사위가 없습니다.',
  'Aucun jet n’attend le fil.',
);
export const noResults = words(
  'No result was found. Paste the posts with the rolls, or type each label and its number.',
  'Результатов не найдено. Вставьте посты с бросками или напишите каждую метку и её число.',
  '결과를 찾지 못했습니다. 주사위를 굴린 글을 붙여 넣거나, 라벨과 숫자를 적으세요.',
  'Aucun résultat trouvé. Collez les messages avec les jets, ou tapez chaque libellé et son nombre.',
);
export const outOfRange = phrase(
  '{label}: {result} is not between {least} and {most}.',
  '{label}: {result} не лежит между {least} и {most}.',
  '{label}: {least}~{most} 사이여야 합니다. 적힌 값: {result}.',
  '{label} : {result} n’est pas entre {least} et {most}.',
);
export const otherDice = phrase(
  '{label}: this was not rolled on the dice asked for, {dice}.',
  '{label}: брошены не те кубики, нужны {dice}.',
  '{label}: 요청한 주사위({dice})로 굴린 결과가 아닙니다.',
  '{label} : ce ne sont pas les dés demandés, {dice}.',
);
export const rolledTwice = phrase(
  '{label} has several results: {results}. Paste only the one that counts.',
  'У броска {label} несколько результатов: {results}. Вставьте только тот, что в силе.',
  '{label}: 결과가 여럿입니다({results}). 유효한 것만 붙여 넣으세요.',
  '{label} a plusieurs résultats : {results}. Ne collez que celui qui compte.',
);
export const notUnderstood = phrase(
  'Left out, as it is not a result of a roll that is waiting: {text}',
  'Пропущено, так как это не результат ожидаемого броска: {text}',
  '기다리는 굴림의 결과가 아니어서 제외했습니다: {text}',
  'Ignoré, car ce n’est pas le résultat d’un jet attendu : {text}',
);
export const wrongCount = phrase(
  'Results without a label: {found}. Needed: {needed}. Put each after its label, or give them all in sequence.',
  'Результатов без метки: {found}, а нужно {needed}. Напишите каждый после его метки или дайте все по порядку.',
  '라벨 없는 결과가 {found}개인데 {needed}개가 필요합니다. 각각 라벨 뒤에 적거나, 전부 순서대로 적으세요.',
  'Résultats sans libellé : {found}. Il en faut {needed}. Mettez chacun après son libellé, ou donnez-les tous dans l’ordre.',
);
export const unlabelled = phrase(
  '{n} {n|result has|results have} no label, and will not be used.',
  'Результаты без метки не учтены: {n}.',
  '라벨 없는 결과 {n}개는 쓰지 않습니다.',
  '{n} {n|résultat sans libellé ne sera pas utilisé|résultats sans libellé ne seront pas utilisés}.',
);

export const pasteOrRoll = words(
  'Post these lines. Yes: paste the results now. No: roll the rest for me. Cancel: come back when the thread has rolled.',
  'Опубликуйте эти строки. «Да» — вставить результаты сейчас. «Нет» — бросить остальное за меня. «Отмена» — вернуться, когда форум бросит.',
  '아래 내용을 올리세요. ‘예’: 지금 결과 붙여 넣기. ‘아니요’: 나머지는 대신 굴리기. ‘취소’: 스레드에서 굴린 뒤에 다시 하기.',
  'Publiez ces lignes. Oui : coller les résultats maintenant. Non : lancer le reste pour moi. Annuler : revenir quand le fil aura lancé.',
);
export const reallyRoll = words(
  'Turnwright will roll the rest itself, without the thread. Go on?',
  'Turnwright бросит остальное сам, без форума. Продолжить?',
  '나머지는 스레드 없이 Turnwright가 굴립니다. 계속할까요?',
  'Turnwright lancera le reste lui-même, sans le fil. Continuer ?',
);
export const pasteResults = words(
  'Paste the posts with the rolls, or type the numbers in sequence.',
  'Вставьте посты с бросками или напишите числа по порядку.',
  '주사위를 굴린 글을 붙여 넣거나, 숫자를 순서대로 적으세요.',
  'Collez les messages avec les jets, ou tapez les nombres dans l’ordre.',
);
export const keepThese = words(
  'Keep these results?',
  'Сохранить эти результаты?',
  '이 결과를 저장할까요?',
  'Garder ces résultats ?',
);
export const pasteTooLong = phrase(
  'Results may have {most} characters at most. Paste them in parts.',
  'Предел для результатов: знаков — {most}. Вставьте их по частям.',
  '결과는 {most}자까지 읽을 수 있습니다. 나누어 붙여 넣으세요.',
  'Les résultats comptent au plus {most} caractères. Collez-les en plusieurs fois.',
);

export const oneMessageEach = words(
  'Send each command as a message of its own.',
  'Отправьте каждую команду отдельным сообщением.',
  '명령어는 메시지 하나에 하나씩 보내 주세요.',
  'Envoyez chaque commande dans un message à part.',
);
export const labelAsReason = words(
  'Throw these dice under a post, and give the words before the colon as the reason.',
  'Бросьте эти кубики под постом и укажите причиной слова до двоеточия.',
  '글 아래에서 이 주사위를 굴리고, 쌍점 앞의 말을 사유로 적어 주세요.',
  'Lancez ces dés sous un message, avec pour motif les mots qui précèdent les deux-points.',
);
export const again = words('again', 'переброс', '다시', 'relance');
export const deskRollWords = {
  'gm/special': words('Special order', 'Особый приказ', '특별 명령', 'Ordre spécial'),
};
export const wrongFaces = phrase(
  '{label}: {n} {n|number does|numbers do} not make a roll of {dice}.',
  '{label}: чисел в ответе — {n}, это не бросок {dice}.',
  '{label}: 눈 {n}개는 {dice} 굴림과 맞지 않습니다.',
  '{label} : {n} {n|nombre ne fait|nombres ne font} pas un jet de {dice}.',
);
export const wrongTotal = phrase(
  '{label}: the dice come to {sum}, but the total given is {total}.',
  '{label}: на кубиках в сумме {sum}, а указано {total}.',
  '{label}: 눈의 합은 {sum}인데 적힌 합계는 {total}입니다.',
  '{label} : les dés font {sum}, mais le total donné est {total}.',
);
export const notOwn = words(
  'Rolls that are only quoted, struck out or hidden were left out.',
  'Броски из цитат, зачёркнутые и скрытые не учтены.',
  '인용되었거나 취소선이 있거나 숨겨진 굴림은 제외했습니다.',
  'Les jets seulement cités, barrés ou cachés ont été ignorés.',
);
export const ofOtherTurns = phrase(
  'Rolls of other turns were left out. These dice are for turn {turn}.',
  'Броски других ходов не учтены. Сейчас нужны броски для хода {turn}.',
  '다른 턴의 굴림은 제외했습니다. 지금은 {turn}턴 주사위입니다.',
  'Les jets des autres tours ont été ignorés. Ces dés sont ceux du tour {turn}.',
);
export const onlyTalk = phrase(
  '{label}: the number after it was taken for talk. If it is the result, delete the words that follow it.',
  '{label}: число после метки принято за часть разговора. Если это результат, удалите слова после него.',
  '{label}: 뒤의 숫자는 잡담으로 보았습니다. 결과가 맞다면 숫자 뒤의 말을 지우세요.',
  '{label} : le nombre qui suit a été pris pour de la conversation. Si c’est le résultat, effacez les mots d’après.',
);
