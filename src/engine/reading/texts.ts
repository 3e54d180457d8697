import { words } from '../text/language';
import { phrase } from '../text/phrase';

export const story = words(
  'Not an order.',
  'Не приказ.',
  '명령이 아닙니다.',
  'Ce n’est pas un ordre.',
);
export const heading = words('A heading.', 'Заголовок.', '제목입니다.', 'Un titre.');
export const noOrder = words(
  'This may be meant as an order, but none of the game’s orders fits it.',
  'Похоже на приказ, но ни один из приказов игры не подходит.',
  '명령처럼 보이지만 이 게임의 어떤 명령에도 맞지 않습니다.',
  'Cela ressemble à un ordre, mais aucun de ceux du jeu ne convient.',
);
export const takesAway = words(
  'This takes something back or away, and no order does that here. If it changes an order, correct that one.',
  'Здесь что-то отменяют или убавляют, а такого приказа нет. Если это поправка к приказу, исправьте сам приказ.',
  '무언가를 취소하거나 줄이는 내용인데, 그런 명령은 없습니다. 앞선 명령을 바꾸는 것이라면 그 명령을 고치세요.',
  'Cela retire ou annule quelque chose, et aucun ordre ne le fait ici. S’il s’agit de modifier un ordre, corrigez celui-ci.',
);
export const unknownWords = phrase(
  'Not a known word: “{typed}”.',
  'Незнакомое слово: «{typed}».',
  '모르는 말이 있습니다: “{typed}”.',
  'Mot inconnu : « {typed} ».',
);
export const leftOver = phrase(
  'This reading leaves out “{typed}”.',
  'В этом прочтении не учтено: «{typed}».',
  '이 해석에서는 “{typed}” 부분이 빠집니다.',
  'Cette lecture laisse de côté « {typed} ».',
);
export const misspelt = phrase(
  '“{typed}” is taken to mean {meant}.',
  '«{typed}» понято как «{meant}».',
  '“{typed}” 부분을 “{meant}”의 뜻으로 읽었습니다.',
  '« {typed} » est lu comme « {meant} ».',
);
export const inferred = phrase(
  '{label} is not given, and is a guess.',
  'Не указано и подставлено наугад: {label}.',
  '적혀 있지 않아 추측했습니다: {label}.',
  'Non précisé, donc deviné : {label}.',
);
export const noVerb = words(
  'It does not say what to do.',
  'Не сказано, что нужно сделать.',
  '무엇을 할지 적혀 있지 않습니다.',
  'L’action n’est pas précisée.',
);
export const unlikely = words(
  'As things stand, this side is unlikely to mean that.',
  'При нынешнем положении дел вряд ли имелось в виду это.',
  '지금 상황으로 보아 이런 뜻이 아닐 수 있습니다.',
  'En l’état du jeu, ce n’est sans doute pas ce qui est voulu.',
);
export const severalMeanings = words(
  'It could mean more than one thing.',
  'Это можно понять по-разному.',
  '여러 뜻으로 읽힙니다.',
  'Plusieurs lectures sont possibles.',
);
export const unevenList = words(
  'It is not clear what in this list goes with what.',
  'Неясно, что в этом списке к чему относится.',
  '나열한 것 중 무엇이 무엇과 짝인지 분명하지 않습니다.',
  'On ne sait pas bien ce qui va avec quoi dans cette liste.',
);
export const mayBeOutcome = words(
  'It may only describe the order before it.',
  'Возможно, это лишь пояснение к предыдущему приказу.',
  '앞선 명령을 설명하는 말일 수도 있습니다.',
  'Cela ne fait peut-être que décrire l’ordre précédent.',
);
export const oddAmount = phrase(
  'It is not clear what “{typed}” counts.',
  'Неясно, что означает число «{typed}».',
  '“{typed}” 수치가 무엇을 뜻하는지 분명하지 않습니다.',
  'On ne sait pas bien ce que compte « {typed} ».',
);
export const takenFrom = phrase(
  'It says “from {typed}”, which may be the opposite.',
  'Сказано «из: {typed}» — возможно, имелось в виду обратное.',
  '“{typed}” 쪽에서 빼라는 뜻일 수도 있습니다.',
  'Il est dit « depuis {typed} », ce qui peut signifier l’inverse.',
);
export const ownWords = words(
  'Part of it is taken as a name or as free text, and may not be meant so.',
  'Часть строки принята за название или свободный текст — возможно, напрасно.',
  '일부를 이름이나 자유 서술로 읽었는데, 그런 뜻이 아닐 수 있습니다.',
  'Une partie est prise pour un nom ou un texte libre, peut-être à tort.',
);
export const standingUnclear = words(
  '“Every turn” could mean one of these orders, or all.',
  '«Каждый ход» может относиться к одному из приказов или ко всем.',
  '“매 턴”이 명령 하나에 걸리는지 전부에 걸리는지 알 수 없습니다.',
  '« Chaque tour » peut valoir pour un seul de ces ordres, ou pour tous.',
);
export const countsOnWaiting = words(
  'The amount depends on whether the orders already filed stay.',
  'Число зависит от того, останутся ли уже внесённые приказы.',
  '이미 접수된 명령을 그대로 두는지에 따라 수치가 달라집니다.',
  'Le montant dépend du maintien des ordres déjà enregistrés.',
);
export const tooLong = words(
  'Its sentence is too long to be read as a whole.',
  'Предложение слишком длинное, чтобы разобрать его целиком.',
  '문장이 너무 길어 통째로 읽지 못했습니다.',
  'Sa phrase est trop longue pour être lue d’un seul tenant.',
);
export const whichSide = words(
  'It could be for another of this player’s sides.',
  'Приказ может относиться к другой стороне этого игрока.',
  '이 플레이어의 다른 세력에 대한 명령일 수도 있습니다.',
  'Il pourrait concerner un autre camp de ce joueur.',
);
export const takenBack = phrase(
  'It may be taken back further on, by “{typed}”.',
  'Возможно, дальше он отменён словом «{typed}».',
  '뒤에 나오는 “{typed}” 때문에 취소된 것일 수 있습니다.',
  'Il est peut-être retiré plus loin, par « {typed} ».',
);
export const notConfirmed = phrase(
  'It was not played, as its meaning is not certain. It may be: {readings}.',
  'Приказ не исполнен: его смысл неоднозначен. Возможно, имелось в виду: {readings}.',
  '뜻이 확실하지 않아 실행하지 않았습니다. 이런 뜻일 수 있습니다: {readings}.',
  'Il n’a pas été joué, car son sens est incertain. Peut-être : {readings}.',
);

const correction = phrase(
  'It corrects something said before (“{typed}”).',
  'Это поправка к сказанному раньше («{typed}»).',
  '앞서 한 말을 고치는 내용입니다(“{typed}”).',
  'Cela corrige ce qui précède (« {typed} »).',
);

export const moods = {
  condition: phrase(
    'It depends on a condition (“{typed}”).',
    'Здесь есть условие («{typed}»).',
    '조건이 붙어 있습니다(“{typed}”).',
    'Cela dépend d’une condition (« {typed} »).',
  ),
  question: phrase(
    'It is a question (“{typed}”).',
    'Это вопрос («{typed}»).',
    '질문입니다(“{typed}”).',
    'C’est une question (« {typed} »).',
  ),
  negation: phrase(
    'It says not to (“{typed}”).',
    'Здесь есть отрицание («{typed}»).',
    '하지 말라는 뜻이 들어 있습니다(“{typed}”).',
    'Il y a une négation (« {typed} »).',
  ),
  later: phrase(
    'It is a plan for later (“{typed}”).',
    'Это план на будущее («{typed}»).',
    '나중에 할 계획입니다(“{typed}”).',
    'C’est un projet pour plus tard (« {typed} »).',
  ),
  past: phrase(
    'It tells of the past (“{typed}”).',
    'Речь о прошлом («{typed}»).',
    '지난 일을 말하고 있습니다(“{typed}”).',
    'Il s’agit du passé (« {typed} »).',
  ),
  other: phrase(
    'It is about someone else (“{typed}”).',
    'Речь о ком-то другом («{typed}»).',
    '다른 쪽에 대한 이야기입니다(“{typed}”).',
    'Il s’agit de quelqu’un d’autre (« {typed} »).',
  ),
  hedge: phrase(
    'It may be only a thought (“{typed}”).',
    'Возможно, это лишь размышление («{typed}»).',
    '그저 생각일 수도 있습니다(“{typed}”).',
    'Ce n’est peut-être qu’une idée (« {typed} »).',
  ),
  state: phrase(
    'It may only say how things are (“{typed}”).',
    'Возможно, это лишь описание положения дел («{typed}»).',
    '현재 상황을 말하는 것일 수 있습니다(“{typed}”).',
    'Cela décrit peut-être seulement la situation (« {typed} »).',
  ),
  or: phrase(
    'It offers a choice (“{typed}”).',
    'Предложен выбор («{typed}»).',
    '둘 중 하나를 고르라는 말입니다(“{typed}”).',
    'Un choix est laissé (« {typed} »).',
  ),
  instead: correction,
  retract: correction,
  every: phrase(
    'It may be meant for every turn (“{typed}”).',
    'Возможно, приказ задуман на каждый ход («{typed}»).',
    '매 턴 하라는 뜻일 수 있습니다(“{typed}”).',
    'Il vaut peut-être pour chaque tour (« {typed} »).',
  ),
};
