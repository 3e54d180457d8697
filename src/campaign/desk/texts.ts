import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const remarkOnOrder = phrase(
  '{from} “{line}”: {reason}',
  '{from} «{line}»: {reason}',
  '{from} “{line}”: {reason}',
  '{from} « {line} » : {reason}',
);

export const staysOpen = words(
  'Without an answer, the question stays open.',
  'Без ответа вопрос останется открытым.',
  '답이 없으면 미결로 남습니다.',
  'Sans réponse, la question reste ouverte.',
);
export const takesSuggestion = phrase(
  'Without an answer, the next turn takes “{suggested}”.',
  'Без ответа следующий ход примет вариант «{suggested}».',
  '답이 없으면 다음 턴에 제안(“{suggested}”)을 따릅니다.',
  'Sans réponse, le prochain tour retient « {suggested} ».',
);
export const noSuchDecision = phrase(
  'No decision about “{subject}” is open. It may be settled, or its row may have a problem.',
  'Открытого вопроса «{subject}» нет. Возможно, он уже решён или в его строке ошибка.',
  '“{subject}”에 관한 미결 사항이 없습니다. 이미 결정되었거나 그 행에 문제가 있을 수 있습니다.',
  'Aucune décision n’est ouverte sur « {subject} ». Elle est peut-être réglée, ou sa ligne a un problème.',
);
export const answerRefused = words(
  'This answer cannot be read, and was not written.',
  'Ответ не удалось понять, он не записан.',
  '답을 읽을 수 없어 기록하지 않았습니다.',
  'Cette réponse est illisible, et n’a pas été inscrite.',
);
export const editUnknown = phrase(
  'Google did not confirm the write. It was made whole or not at all: look at the tab {tab} before trying again.',
  'Google не подтвердил запись. Она прошла либо целиком, либо никак: проверьте лист «{tab}», прежде чем повторять.',
  'Google이 쓰기 결과를 알려 주지 않았습니다. 전부 반영되었거나 전혀 반영되지 않았습니다. {tab} 탭을 확인하고 다시 시도하세요.',
  'Google n’a pas confirmé l’écriture. Elle est faite en entier ou pas du tout : regardez l’onglet {tab} avant de réessayer.',
);

export const turnHasPassed = phrase(
  'The post was read for turn {read}, and it is now turn {turn}. Nothing was filed: read it again.',
  'Пост прочитан для хода {read}, а сейчас ход {turn}. Ничего не записано: прочитайте его заново.',
  '{read}턴 기준으로 읽은 글인데 지금은 {turn}턴입니다. 접수하지 않았으니 다시 읽으세요.',
  'Le message a été lu pour le tour {read}, et nous sommes au tour {turn}. Rien n’est inscrit : relisez-le.',
);
export const nothingToFile = words(
  'The post has no order that can be read. Nothing was changed.',
  'В посте нет ни одного понятного приказа. Ничего не изменено.',
  '읽을 수 있는 명령이 글에 없습니다. 바뀐 것은 없습니다.',
  'Le message ne contient aucun ordre lisible. Rien n’a changé.',
);
export const alreadyFiled = words(
  'These orders are already filed, and are not added again. If they are meant twice, copy their rows in Orders.',
  'Эти приказы уже записаны и второй раз не добавляются. Если они нужны дважды, скопируйте их строки на листе «Приказы».',
  '이미 접수된 명령이므로 다시 추가하지 않습니다. 두 번 실행하려면 명령 탭에서 행을 복사하세요.',
  'Ces ordres sont déjà inscrits, et ne sont pas ajoutés de nouveau. Pour les doubler, copiez leurs lignes dans Ordres.',
);
export const cannotReplace = words(
  'One of this sender’s rows in Orders cannot be read. Put it right before replacing their orders.',
  'Одна из строк этого отправителя на листе «Приказы» не читается. Исправьте её, прежде чем заменять приказы.',
  '명령 탭에 있는 이 사람의 행 하나를 읽을 수 없습니다. 고친 뒤에 명령을 바꾸세요.',
  'Une ligne de cet expéditeur dans Ordres est illisible. Corrigez-la avant de remplacer ses ordres.',
);
export const notRehearsed = words(
  'Problems stop the turn, so costs are not shown, and a name from a row with a problem is not known.',
  'Ходу мешают ошибки, поэтому расходы не показаны, а названия из строк с ошибками не распознаются.',
  '턴을 막는 문제가 있어 비용을 표시하지 않으며, 문제가 있는 행의 이름은 인식하지 못합니다.',
  'Des problèmes bloquent le tour : les coûts ne sont pas affichés, et le nom d’une ligne en défaut n’est pas reconnu.',
);

export const cost = phrase(
  '{item} {change} ({left} left)',
  '{item} {change} (остаток {left})',
  '{item} {change} (잔여 {left})',
  '{item} {change} (reste {left})',
);
export const gain = phrase(
  '{item} {change} (now {left})',
  '{item} {change} (итого {left})',
  '{item} {change} (합계 {left})',
  '{item} {change} (soit {left})',
);
export const dependsOnDice = words(
  'It depends on the dice.',
  'Зависит от бросков.',
  '주사위에 따라 달라집니다.',
  'Cela dépend des dés.',
);
export const repeated = words(
  'The same order is already listed.',
  'Такой приказ уже есть в списке.',
  '같은 명령이 이미 있습니다.',
  'Le même ordre figure déjà dans la liste.',
);

export const received = phrase(
  '{name}, turn {turn}: received, and understood as:',
  '{name}, ход {turn}: приказы получены и поняты так:',
  '{name} 님, {turn}턴 명령을 받아 다음과 같이 이해했습니다:',
  '{name}, tour {turn} : bien reçu, et compris ainsi :',
);
export const receivedNothing = phrase(
  '{name}, turn {turn}: no order could be read in your post.',
  '{name}, ход {turn}: в вашем посте не удалось прочитать ни одного приказа.',
  '{name} 님, {turn}턴: 글에서 명령을 읽지 못했습니다.',
  '{name}, tour {turn} : aucun ordre n’a pu être lu dans votre message.',
);
export const wouldBeRejected = phrase(
  'As things stand, it will be rejected. {reason}',
  'При нынешнем положении будет отклонён. {reason}',
  '지금 상태로는 거부됩니다. {reason}',
  'En l’état, il sera rejeté. {reason}',
);
export const earlierOrders = {
  add: words(
    'These come after the orders that you sent earlier for this turn.',
    'Они добавлены после ваших прежних приказов на этот ход.',
    '이번 턴에 앞서 보낸 명령 뒤에 추가됩니다.',
    'Ils s’ajoutent après vos ordres précédents pour ce tour.',
  ),
  replace: words(
    'These replace the orders that you sent earlier for this turn.',
    'Они заменяют ваши прежние приказы на этот ход.',
    '이번 턴에 앞서 보낸 명령을 대체합니다.',
    'Ils remplacent vos ordres précédents pour ce tour.',
  ),
};
export const notUnderstood = words(
  'Not understood, so not taken:',
  'Не понято и потому не принято:',
  '이해하지 못해 접수하지 않은 줄:',
  'Non compris, donc non retenu :',
);
export const otherLines = phrase(
  '{n} other {n|line was|lines were} not read as orders.',
  'Прочих строк, не принятых за приказы: {n}.',
  '그 밖의 {n}줄은 명령으로 읽지 않았습니다.',
  '{n} {n|autre ligne n’a pas été lue|autres lignes n’ont pas été lues} comme des ordres.',
);
export const noSuchProposal = phrase(
  '“{typed}” is no longer waiting for approval. Nothing was changed.',
  '«{typed}» уже не ждёт одобрения. Ничего не изменено.',
  '“{typed}” 명령은 더 이상 승인을 기다리지 않습니다. 아무것도 바뀌지 않았습니다.',
  '« {typed} » n’attend plus d’accord. Rien n’a changé.',
);
