import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

export const tooLong = phrase(
  'A paste may have {most} characters at most. Paste it in parts.',
  'Предел для одной вставки — {most} знаков. Вставьте текст по частям.',
  '한 번에 {most}자까지 붙여 넣을 수 있습니다. 나누어 붙여 넣으세요.',
  'On peut coller {most} caractères au plus. Collez en plusieurs fois.',
);
export const tooMuchHtml = phrase(
  'A page may have {most} characters of HTML at most. Paste it in parts, or as plain text.',
  'Предел для страницы — {most} знаков HTML. Вставьте её по частям или как обычный текст.',
  'HTML은 {most}자까지 읽을 수 있습니다. 나누어 붙여 넣거나 일반 텍스트로 붙여 넣으세요.',
  'Une page compte au plus {most} caractères de HTML. Collez-la en plusieurs fois, ou en texte brut.',
);
export const tooManyOrders = phrase(
  'A paste may give {most} orders at most. Paste it in parts.',
  'Предел приказов в одной вставке — {most}. Вставьте текст по частям.',
  '한 번에 명령을 {most}개까지 붙여 넣을 수 있습니다. 나누어 붙여 넣으세요.',
  'On peut coller {most} ordres au plus. Collez en plusieurs fois.',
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
export const repeated = words(
  'The same order is already listed.',
  'Такой приказ уже есть в списке.',
  '같은 명령이 이미 있습니다.',
  'Le même ordre figure déjà dans la liste.',
);

export const whoIs = phrase(
  'Nobody in Players is called {author}. Say who this is.',
  'На листе «Игроки» нет имени {author}. Укажите, кто это.',
  '플레이어 탭에 없는 이름입니다: {author}. 누구인지 정하세요.',
  'Personne ne s’appelle {author} dans Joueurs. Dites de qui il s’agit.',
);
export const noAuthor = words(
  'This text names no author. Say whom it is from.',
  'У этого текста не указан автор. Укажите, от кого он.',
  '작성자가 없는 글입니다. 보낸 사람을 정하세요.',
  'Ce texte ne nomme aucun auteur. Dites de qui il vient.',
);
export const notAPlayer = words(
  'Its author does not play.',
  'Автор не играет.',
  '플레이어가 아닌 사람의 글입니다.',
  'Son auteur ne joue pas.',
);
export const ownPost = words(
  'Your own post.',
  'Ваш собственный пост.',
  'GM 본인의 글입니다.',
  'Votre propre message.',
);
export const partOfAReport = words(
  'This seems to be part of one of your own reports or replies.',
  'Похоже, это часть вашего отчёта или ответа.',
  'GM의 보고나 답글의 일부로 보입니다.',
  'Cela semble faire partie d’un de vos rapports ou réponses.',
);
export const pastedBefore = phrase(
  'Pasted before, in turn {turn}.',
  'Уже вставлено на ходу {turn}.',
  '{turn}턴에 이미 붙여 넣었습니다.',
  'Déjà collé au tour {turn}.',
);
export const sameAsBefore = phrase(
  'The same text was pasted in turn {turn}. Is this a new post?',
  'Такой же текст вставляли на ходу {turn}. Это новый пост?',
  '{turn}턴에도 같은 글을 붙여 넣었습니다. 새 글인가요?',
  'Le même texte a été collé au tour {turn}. Est-ce un nouveau message ?',
);
export const editedSince = phrase(
  'This post was pasted in turn {turn}, and has changed since.',
  'Этот пост вставляли на ходу {turn}, и с тех пор он изменился.',
  '{turn}턴에 붙여 넣은 뒤 수정된 글입니다.',
  'Ce message a été collé au tour {turn}, et a changé depuis.',
);
export const beforeThisTurn = phrase(
  'It was posted before turn {turn} opened.',
  'Это написано до начала хода {turn}.',
  '{turn}턴이 시작되기 전에 올린 글입니다.',
  'Cela a été écrit avant l’ouverture du tour {turn}.',
);
export const outvoted = words(
  'Its author has voted again further down.',
  'Ниже автор проголосовал заново.',
  '작성자가 아래에서 다시 투표했습니다.',
  'Son auteur a revoté plus bas.',
);
export const supportsNoPost = words(
  'This seems to be a vote, but it does not say for which post. Rewrite it as the order.',
  'Похоже на голос, но не сказано, за какой пост. Перепишите его как приказ.',
  '투표로 보이지만 어느 글에 대한 것인지 알 수 없습니다. 명령으로 고쳐 쓰세요.',
  'Cela ressemble à un vote, mais sans dire pour quel message. Réécrivez-le comme un ordre.',
);
export const supportsMissingPost = phrase(
  'It supports post {post}, which is not above it in this paste. Paste them together.',
  'Это голос за пост {post}, которого выше в этой вставке нет. Вставьте их вместе.',
  '{post}번 글에 찬성하지만 붙여 넣은 내용의 위쪽에 그 글이 없습니다. 함께 붙여 넣으세요.',
  'Il soutient le message {post}, qui ne figure pas plus haut. Collez-les ensemble.',
);
export const supportsNoOrder = phrase(
  'It supports post {post}, where something could not be read as an order of this side.',
  'Это голос за пост {post}, в котором не удалось прочитать приказ этой стороны.',
  '{post}번 글에 찬성하지만 그 글에서 이 진영의 명령을 읽지 못했습니다.',
  'Il soutient le message {post}, où un ordre de ce camp n’a pas pu être lu.',
);
export const supportsOldPost = phrase(
  'It supports a post from before turn {turn}.',
  'Это голос за пост, написанный до хода {turn}.',
  '{turn}턴 이전의 글에 찬성합니다.',
  'Il soutient un message antérieur au tour {turn}.',
);
export const perhapsSupports = phrase(
  'It says more than a plain yes. Is it a vote for post {post}?',
  'Здесь не только «за». Это голос за пост {post}?',
  '찬성 외에 다른 말도 있습니다. {post}번 글에 대한 찬성표인가요?',
  'Il dit plus qu’un simple oui. Est-ce une voix pour le message {post} ?',
);
export const tooManyVotes = words(
  'This post supports too many orders to count. Rewrite it as those that it means.',
  'Пост поддерживает слишком много приказов. Перепишите его, указав нужные.',
  '찬성하는 명령이 너무 많아 셀 수 없습니다. 해당하는 명령으로 고쳐 쓰세요.',
  'Ce message soutient trop d’ordres pour être compté. Réécrivez-le avec ceux qu’il vise.',
);
export const opposes = words(
  'This seems to be a vote against. The tally counts only support, so weigh it yourself.',
  'Похоже на голос против. Считаются только голоса «за», поэтому учтите его сами.',
  '반대표로 보입니다. 집계에는 찬성만 들어가므로 직접 판단하세요.',
  'Cela ressemble à un vote contre. Seuls les soutiens sont comptés : à vous d’en tenir compte.',
);
export const alreadyApproved = words(
  'You have already approved this order.',
  'Этот приказ вы уже одобрили.',
  '이미 승인한 명령입니다.',
  'Vous avez déjà approuvé cet ordre.',
);
export const forTurn = phrase(
  'It waits for turn {turn}.',
  'Ждёт хода {turn}.',
  '{turn}턴까지 기다립니다.',
  'Il attend le tour {turn}.',
);
export const withdrawn = {
  edited: phrase(
    '{name} has edited their post, so “{line}” is taken out of Orders.',
    '{name}: пост изменён, поэтому «{line}» убирается из приказов.',
    '{name} 님이 글을 수정하여 “{line}” 명령을 뺍니다.',
    '{name} a modifié son message : « {line} » est retiré des ordres.',
  ),
  revoted: phrase(
    '{name} has voted again, so their vote for “{line}” is taken out.',
    '{name}: подан новый голос, поэтому голос за «{line}» снимается.',
    '{name} 님이 다시 투표하여 “{line}”에 준 표를 뺍니다.',
    '{name} a revoté : sa voix pour « {line} » est retirée.',
  ),
};
export const priceIt = phrase(
  'A free action of {side}: “{typed}”. Answer “{yes}”, “{no}”, or with terms such as “{example}”.',
  'Свободное действие стороны {side}: «{typed}». Ответьте «{yes}», «{no}» или условиями вроде «{example}».',
  '{side}의 자유 행동: “{typed}”. “{yes}”, “{no}” 또는 “{example}” 같은 조건으로 답하세요.',
  'Action libre de {side} : « {typed} ». Répondez « {yes} », « {no} », ou par des conditions comme « {example} ».',
);
export const noted = phrase(
  'A note from {side}: “{typed}”',
  'Заметка от стороны {side}: «{typed}»',
  '{side}의 메모: “{typed}”',
  'Note de {side} : « {typed} »',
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
export const withTheGm = words(
  'Passed to the GM to decide:',
  'Передано на решение ГМ:',
  'GM의 판단에 맡긴 내용:',
  'Transmis au MJ, qui tranchera :',
);
export const leftOut = words(
  'Read, but not taken:',
  'Прочитано, но не принято:',
  '읽었지만 접수하지 않은 줄:',
  'Lu, mais non retenu :',
);
