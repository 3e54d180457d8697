import { words } from '../../../engine/text/language';
import { phrase } from '../../../engine/text/phrase';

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

export const wouldBeRejected = phrase(
  'As things stand, it will be rejected. {reason}',
  'При нынешнем положении будет отклонён. {reason}',
  '지금 상태로는 거부됩니다. {reason}',
  'En l’état, il sera rejeté. {reason}',
);
export const noSuchProposal = phrase(
  '“{typed}” is no longer waiting for approval. Nothing was changed.',
  '«{typed}» уже не ждёт одобрения. Ничего не изменено.',
  '“{typed}” 명령은 더 이상 승인을 기다리지 않습니다. 아무것도 바뀌지 않았습니다.',
  '« {typed} » n’attend plus d’accord. Rien n’a changé.',
);
export const noSuchDoubt = phrase(
  'The row “{typed}” has changed, or no longer reads that way. Nothing was changed.',
  'Строка «{typed}» изменилась или уже читается иначе. Ничего не изменено.',
  '“{typed}” 행이 바뀌었거나 더 이상 그렇게 읽히지 않습니다. 아무것도 바뀌지 않았습니다.',
  'La ligne « {typed} » a changé, ou ne se lit plus ainsi. Rien n’a changé.',
);
export const priceDiffers = phrase(
  'The post puts the price at {noted}, but it is {real}.',
  'В посте указана цена {noted}, а на деле — {real}.',
  '글에 적힌 비용은 {noted}, 실제 비용은 {real}입니다.',
  'Le message annonce un prix de {noted}, mais il est de {real}.',
);
