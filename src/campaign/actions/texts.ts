import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const overtaken = phrase(
  'The game moved on while you were confirming: a second click, or another GM. It is now turn {turn}. Nothing more was changed.',
  'Пока вы подтверждали, игра изменилась: повторный щелчок или другой ведущий. Сейчас ход {turn}. Больше ничего не изменено.',
  '확인하는 사이에 게임이 진행되었습니다. 두 번 눌렀거나 다른 GM이 진행했을 수 있습니다. 지금은 {turn}턴이며, 추가로 바뀐 것은 없습니다.',
  'La partie a avancé pendant la confirmation : un second clic, ou un autre MJ. C’est maintenant le tour {turn}. Rien d’autre n’a changé.',
);
export const editedMeanwhile = words(
  'The tables were edited while you were confirming. Nothing was changed: start again to see them as they are now.',
  'Пока вы подтверждали, таблицы изменились. Ничего не записано: начните заново, чтобы учесть правки.',
  '확인하는 사이에 표가 수정되었습니다. 아무것도 바뀌지 않았으니 처음부터 다시 진행하세요.',
  'Les tableaux ont été modifiés pendant la confirmation. Rien n’a changé : recommencez pour en tenir compte.',
);

export const playTurn = phrase(
  'Play turn {turn}?',
  'Сыграть ход {turn}?',
  '{turn}턴을 진행할까요?',
  'Jouer le tour {turn} ?',
);
export const turnPlayed = phrase('Turn {turn}', 'Ход {turn}', '{turn}턴', 'Tour {turn}');
export const previewOf = phrase(
  'Preview of turn {turn}',
  'Предпросмотр хода {turn}',
  '{turn}턴 미리 보기',
  'Aperçu du tour {turn}',
);
export const previewOnly = words(
  'Nothing has been changed.',
  'Ничего не изменено.',
  '아무것도 바뀌지 않았습니다.',
  'Rien n’a été modifié.',
);
export const previewWithDice = words(
  'Nothing has been changed. These are practice dice: whatever depends on chance will differ in the real turn.',
  'Ничего не изменено. Броски пробные: всё, что зависит от случая, в настоящем ходе выйдет иначе.',
  '아무것도 바뀌지 않았습니다. 연습용 주사위이므로 운에 달린 결과는 실제 턴에서 달라집니다.',
  'Rien n’a été modifié. Ces dés sont d’essai : tout ce qui tient au hasard différera au vrai tour.',
);

export const ordersCounted = phrase(
  '{n} {n|order|orders} will be carried out.',
  'Будет исполнено приказов: {n}.',
  '명령 {n}개가 실행됩니다.',
  '{n} {n|ordre sera exécuté|ordres seront exécutés}.',
);
export const willBeARerun = words(
  'This turn was played before and undone. The report will mark it as a rerun.',
  'Этот ход уже был сыгран и отменён. В отчёте он будет помечен как переигровка.',
  '이미 진행했다가 되돌린 턴입니다. 보고서에 재진행으로 표시됩니다.',
  'Ce tour a déjà été joué, puis annulé. Le rapport le signalera comme rejoué.',
);
export const silent = phrase(
  'No answer yet from: {names}.',
  'Ещё не ответили: {names}.',
  '아직 응답하지 않은 플레이어: {names}.',
  'Pas encore de réponse de : {names}.',
);
export const onAutopilot = phrase(
  'On autopilot: {names}.',
  'На автопилоте: {names}.',
  '자동 진행: {names}.',
  'En pilote automatique : {names}.',
);
export const repeating = phrase(
  'Repeating their last orders: {names}.',
  'Повторяют прошлые приказы: {names}.',
  '지난 명령을 반복하는 진영: {names}.',
  'Reconduisent leurs derniers ordres : {names}.',
);
export const proposalsWaiting = phrase(
  '{n} proposed {n|order waits|orders wait} for your approval, and will not run.',
  'Ждут вашего одобрения и не будут исполнены: {n} {n|приказ|приказа|приказов}.',
  '제안된 명령 {n}개는 승인을 기다리고 있어 실행되지 않습니다.',
  '{n} {n|ordre proposé attend votre accord, et ne sera pas exécuté|ordres proposés attendent votre accord, et ne seront pas exécutés}.',
);
export const decisionsOpen = phrase(
  '{n} {n|decision has|decisions have} no answer. Each takes its suggestion or waits, as its row says.',
  'Решений без ответа: {n}. Каждое примет предложенный исход или подождёт, как указано в его строке.',
  '답하지 않은 결정이 {n}개 있습니다. 각 행에 적힌 대로 제안을 따르거나 대기합니다.',
  '{n} {n|décision est|décisions sont} sans réponse. Chacune suit sa suggestion ou attend, selon sa ligne.',
);
export const tableDiceUnused = phrase(
  'These Table dice matched no roll in a rehearsal. Check their labels: {names}.',
  'При пробном прогоне эти свои броски не понадобились. Проверьте метки: {names}.',
  '시험 진행에서 쓰이지 않은 직접 굴린 주사위가 있습니다. 라벨을 확인하세요: {names}.',
  'Ces dés de table n’ont servi à aucun jet lors d’un essai. Vérifiez leurs libellés : {names}.',
);
export const formulasAtRisk = phrase(
  'The tab {tab} has formulas in cells that may be written: {cells}. One whose value changes is replaced by that value.',
  'На листе «{tab}» есть формулы в ячейках, куда может идти запись: {cells}. Если значение изменится, оно заменит формулу.',
  '{tab} 탭에서 값을 쓸 수 있는 셀에 수식이 있습니다: {cells}. 값이 바뀌면 수식 대신 그 값이 들어갑니다.',
  'L’onglet {tab} a des formules dans des cellules qui peuvent être écrites : {cells}. Si la valeur change, elle remplace la formule.',
);
export const willBeRejected = phrase(
  '{where}: “{line}” will be rejected. {reason}',
  '{where}: приказ «{line}» будет отклонён. {reason}',
  '{where}: “{line}” 명령은 거부됩니다. {reason}',
  '{where} : « {line} » sera rejeté. {reason}',
);
export const carriesAWarning = phrase(
  '{where}: “{line}”. {warning}',
  '{where}: «{line}». {warning}',
  '{where}: “{line}”. {warning}',
  '{where} : « {line} ». {warning}',
);
export const listedTwice = phrase(
  '{where}: “{line}” is listed more than once, and each will be carried out.',
  '{where}: приказ «{line}» записан не один раз, и каждый будет исполнен.',
  '{where}: “{line}” 명령이 여러 번 적혀 있으며 모두 실행됩니다.',
  '{where} : « {line} » figure plusieurs fois, et sera exécuté autant de fois.',
);

export const rerun = phrase(
  'Turn {turn} was undone and has been played again, with the same dice.',
  'Ход {turn} был отменён и сыгран заново, с теми же бросками.',
  '{turn}턴을 되돌린 뒤 같은 주사위로 다시 진행했습니다.',
  'Le tour {turn} a été annulé, puis rejoué avec les mêmes dés.',
);
export const rerunOnNewDice = phrase(
  'Turn {turn} was undone and has been played again, with new dice.',
  'Ход {turn} был отменён и сыгран заново, с новыми бросками.',
  '{turn}턴을 되돌린 뒤 새 주사위로 다시 진행했습니다.',
  'Le tour {turn} a été annulé, puis rejoué avec de nouveaux dés.',
);
export const changedSince = phrase(
  'Changed since it was last played: {what}.',
  'Изменилось с прошлого раза: {what}.',
  '지난번 진행 이후 바뀐 것: {what}.',
  'Modifié depuis la dernière fois : {what}.',
);
export const nothingChanged = words(
  'No table or order has changed since it was last played.',
  'С прошлого раза ни таблицы, ни приказы не менялись.',
  '지난번 진행 이후 표와 명령은 그대로입니다.',
  'Aucun tableau ni aucun ordre n’a changé depuis la dernière fois.',
);
export const ordersFrom = phrase(
  'the orders from {from}',
  'приказы ({from})',
  '{from}의 명령',
  'les ordres de {from}',
);

export const notInThisCampaign = phrase(
  'This campaign does not play a rulebook that has “{rulebook}/{errand}”.',
  'В этой кампании нет правил с действием «{rulebook}/{errand}».',
  '이 캠페인에는 “{rulebook}/{errand}” 작업이 있는 규칙서가 없습니다.',
  'Cette campagne ne joue aucune règle qui propose « {rulebook}/{errand} ».',
);
export const withoutAdvancing = phrase(
  'This is done now, and it stays turn {turn}. Undo takes it back.',
  'Это произойдёт сейчас, а ход останется прежним: {turn}. Действие можно отменить.',
  '지금 실행되며 턴은 {turn}턴 그대로입니다. 되돌리기로 취소할 수 있습니다.',
  'Cela se fait maintenant, et l’on reste au tour {turn}. Annuler permet de revenir en arrière.',
);

export const returnToTurn = phrase(
  'Go back to before turn {turn}?',
  'Вернуться к началу хода {turn}?',
  '{turn}턴 진행 전으로 돌아갈까요?',
  'Revenir avant le tour {turn} ?',
);
export const returnedToTurn = phrase(
  'Undone. Turn {turn} is ready to be played again.',
  'Отменено. Ход {turn} можно сыграть заново.',
  '되돌렸습니다. {turn}턴을 다시 진행할 수 있습니다.',
  'Annulé. Le tour {turn} peut être rejoué.',
);
export const takeBack = phrase(
  'Undo “{action}”?',
  'Отменить «{action}»?',
  '“{action}” 작업을 되돌릴까요?',
  'Annuler « {action} » ?',
);
export const takenBack = phrase(
  'Undone: “{action}”.',
  'Отменено: «{action}».',
  '“{action}” 작업을 되돌렸습니다.',
  'Annulé : « {action} ».',
);
export const editsWillGo = words(
  'These edits were made since. They will be taken out of the tabs, and kept in History:',
  'С тех пор внесены эти правки. Они исчезнут с листов, но сохранятся в истории:',
  '그 뒤에 다음과 같이 수정되었습니다. 탭에서는 사라지고 기록에는 남습니다:',
  'Ces modifications ont été faites depuis. Elles quitteront les onglets, mais resteront dans l’historique :',
);
export const editedAfter = phrase(
  'After “{action}”, edits in: {tabs}.',
  'После «{action}» правки на листах: {tabs}.',
  '“{action}” 뒤에 수정된 탭: {tabs}.',
  'Après « {action} », des modifications dans : {tabs}.',
);
export const ordersWillReturn = words(
  'The tabs go back to how they were, and the orders return to Orders. Orders for later turns stay queued.',
  'Листы вернутся в прежний вид, а приказы — на лист приказов. Приказы на следующие ходы останутся в очереди.',
  '탭이 이전 상태로 돌아가고 명령도 명령 탭에 복원됩니다. 이후 턴의 명령은 그대로 대기합니다.',
  'Les onglets redeviennent ce qu’ils étaient, et les ordres reviennent. Ceux des tours suivants restent en attente.',
);
export const tabsWillReturn = words(
  'The tabs go back to how they were.',
  'Листы вернутся в прежний вид.',
  '탭이 이전 상태로 돌아갑니다.',
  'Les onglets redeviennent ce qu’ils étaient.',
);
export const newDice = phrase(
  'The GM has taken new dice, from turn {turn} on.',
  'ГМ взял новые кубики, начиная с хода {turn}.',
  'GM이 {turn}턴부터 새 주사위를 쓰기로 했습니다.',
  'Le MJ a pris de nouveaux dés, à partir du tour {turn}.',
);
export const nothingToUndo = words(
  'There is nothing to undo.',
  'Отменять нечего.',
  '되돌릴 것이 없습니다.',
  'Il n’y a rien à annuler.',
);
export const tooFewTurns = phrase(
  'History holds only {n} {n|turn|turns} to undo. Nothing was changed.',
  'В истории можно отменить только {n} {n|ход|хода|ходов}. Ничего не изменено.',
  '기록에서 되돌릴 수 있는 턴은 {n}개뿐입니다. 아무것도 바뀌지 않았습니다.',
  'L’historique ne permet d’annuler que {n} {n|tour|tours}. Rien n’a changé.',
);
export const damagedEntry = phrase(
  'The History entry of turn {turn} (revision {revision}) is damaged, so it cannot be undone. Nothing was changed. File > Version history in Google Sheets can bring back an earlier state.',
  'Запись истории о ходе {turn} (редакция {revision}) повреждена, и отменить её нельзя. Ничего не изменено. Прежнее состояние можно вернуть через «Файл > История версий» в Google Таблицах.',
  '{turn}턴의 기록(리비전 {revision})이 손상되어 되돌릴 수 없습니다. 아무것도 바뀌지 않았습니다. Google 스프레드시트의 파일 > 버전 기록에서 이전 상태를 복원할 수 있습니다.',
  'L’entrée d’historique du tour {turn} (révision {revision}) est abîmée : impossible de l’annuler. Rien n’a changé. Fichier > Historique des versions, dans Google Sheets, peut rétablir un état antérieur.',
);
export const missingEntry = phrase(
  'Revision {revision} has been deleted from History, so Undo cannot go back that far. Nothing was changed. File > Version history in Google Sheets can bring back an earlier state.',
  'Редакция {revision} удалена из истории, поэтому вернуться так далеко нельзя. Ничего не изменено. Прежнее состояние можно вернуть через «Файл > История версий» в Google Таблицах.',
  '기록에서 {revision}번 리비전이 삭제되어 거기까지 되돌릴 수 없습니다. 아무것도 바뀌지 않았습니다. Google 스프레드시트의 파일 > 버전 기록에서 이전 상태를 복원할 수 있습니다.',
  'La révision {revision} a été supprimée de l’historique : impossible de remonter si loin. Rien n’a changé. Fichier > Historique des versions, dans Google Sheets, peut rétablir un état antérieur.',
);
export const rulebookOff = phrase(
  'This was played with rulebooks that the Campaign tab no longer lists: {names}. List them again, then undo. Nothing was changed.',
  'Тогда действовали правила, которых больше нет на листе «Кампания»: {names}. Впишите их снова и повторите отмену. Ничего не изменено.',
  '당시 쓰던 규칙서가 캠페인 탭에 없습니다: {names}. 다시 적은 뒤 되돌리세요. 아무것도 바뀌지 않았습니다.',
  'Cela s’est joué avec des règles que l’onglet Campagne ne cite plus : {names}. Remettez-les, puis annulez. Rien n’a changé.',
);
export const noHistory = words(
  'History is missing or empty. A new one will be started, and nothing before it can be undone or verified. To get it back, use Ctrl+Z or File > Version history before you go on.',
  'История удалена или пуста. Будет начата новая, и ни отменить, ни проверить то, что было до неё, не получится. Чтобы вернуть её, сначала нажмите Ctrl+Z или откройте «Файл > История версий».',
  '기록이 없거나 비어 있습니다. 새 기록을 시작하며, 그 이전의 일은 되돌리거나 검증할 수 없습니다. 되살리려면 계속하기 전에 Ctrl+Z나 파일 > 버전 기록을 쓰세요.',
  'L’historique manque ou est vide. Un nouveau sera commencé, et rien de ce qui précède ne pourra être annulé ni vérifié. Pour le retrouver, utilisez d’abord Ctrl+Z ou Fichier > Historique des versions.',
);
export const historyLost = words(
  'The History tab is missing or empty, and Undo works from it. Nothing was changed. To get it back, use Ctrl+Z or File > Version history.',
  'Лист «История» удалён или пуст, а без него отмена невозможна. Ничего не изменено. Чтобы вернуть его, нажмите Ctrl+Z или откройте «Файл > История версий».',
  '기록 탭이 없거나 비어 있어 되돌릴 수 없습니다. 아무것도 바뀌지 않았습니다. 되살리려면 Ctrl+Z나 파일 > 버전 기록을 쓰세요.',
  'L’onglet Historique manque ou est vide, et l’annulation en dépend. Rien n’a changé. Pour le retrouver, utilisez Ctrl+Z ou Fichier > Historique des versions.',
);
export const alreadyPlayed = phrase(
  'Turn {turn} was already played, and the tabs hold its result. It would be played on top of that, with any dice that the players have seen. To go back, use Undo. To go on, set Turn in the Campaign tab to {next}.',
  'Ход {turn} уже сыгран, и на листах его итоги. Он будет сыгран поверх них, причём с кубиками, которые игроки уже видели. Чтобы вернуться назад, отмените ход. Чтобы продолжить, впишите {next} в строку «Ход» на листе «Кампания».',
  '{turn}턴은 이미 진행되었고 탭에 그 결과가 들어 있습니다. 지금 진행하면 그 결과 위에, 플레이어들이 이미 본 주사위로 다시 진행됩니다. 돌아가려면 되돌리기를 쓰세요. 계속하려면 캠페인 탭의 턴을 {next}턴으로 고치세요.',
  'Le tour {turn} a déjà été joué, et les onglets en contiennent le résultat. Il serait rejoué par-dessus, avec les dés que les joueurs ont déjà vus. Pour revenir en arrière, utilisez Annuler. Pour continuer, mettez Tour à {next} dans l’onglet Campagne.',
);
export const columnLost = phrase(
  '{tab}: the column “{column}” has been renamed or deleted, so what it held is not read. If you did not mean that, put it back under that heading.',
  '{tab}: столбец «{column}» переименован или удалён, и его содержимое не учитывается. Если это вышло случайно, верните его под этим заголовком.',
  '{tab}: “{column}” 열의 이름이 바뀌었거나 열이 삭제되어 그 내용을 읽지 않습니다. 뜻한 것이 아니라면 그 머리글로 되돌려 놓으세요.',
  '{tab} : la colonne « {column} » a été renommée ou supprimée, et son contenu n’est plus lu. Si ce n’est pas voulu, rétablissez-la sous cet en-tête.',
);

export const tabRestored = phrase(
  'The tab {tab} was missing. It is back as the last action left it, without any edits made since.',
  'Листа «{tab}» не было. Он восстановлен таким, каким остался после последнего действия, без более поздних правок.',
  '{tab} 탭이 없어 마지막 작업 직후의 상태로 복원했습니다. 그 뒤의 수정은 들어 있지 않습니다.',
  'L’onglet {tab} manquait. Il est rétabli tel que la dernière action l’avait laissé, sans les modifications ultérieures.',
);
export const columnRestored = phrase(
  'The tab {tab} had no column “{column}”. It is back, with the values that the last action left, without any edits made since.',
  'На листе «{tab}» не было столбца «{column}». Он восстановлен со значениями после последнего действия, без более поздних правок.',
  '{tab} 탭에 “{column}” 열이 없어 마지막 작업 직후의 값으로 복원했습니다. 그 뒤의 수정은 들어 있지 않습니다.',
  'L’onglet {tab} n’avait plus de colonne « {column} ». Elle est rétablie, avec les valeurs laissées par la dernière action, sans les modifications ultérieures.',
);
export const columnPartlyRestored = phrase(
  'The tab {tab} had no column “{column}”. It is back, but blank in the rows that History does not know, and without any edits made since the last action.',
  'На листе «{tab}» не было столбца «{column}». Он восстановлен, но пуст в строках, которых нет в истории, и без правок после последнего действия.',
  '{tab} 탭에 “{column}” 열이 없어 복원했습니다. 기록에 없는 행은 비어 있고, 마지막 작업 뒤의 수정은 들어 있지 않습니다.',
  'L’onglet {tab} n’avait plus de colonne « {column} ». Elle est rétablie, mais vide aux lignes que l’historique ignore, et sans les modifications faites depuis la dernière action.',
);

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

export const editUnknown = phrase(
  'Google did not confirm the write. It was made whole or not at all: look at the tab {tab} before trying again.',
  'Google не подтвердил запись. Она прошла либо целиком, либо никак: проверьте лист «{tab}», прежде чем повторять.',
  'Google이 쓰기 결과를 알려 주지 않았습니다. 전부 반영되었거나 전혀 반영되지 않았습니다. {tab} 탭을 확인하고 다시 시도하세요.',
  'Google n’a pas confirmé l’écriture. Elle est faite en entier ou pas du tout : regardez l’onglet {tab} avant de réessayer.',
);
