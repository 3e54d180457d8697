import { phrase, words } from '../../engine';

export const raceLabel = words('RACE', 'РАСА', '종족', 'PEUPLE');

export const isExtinct = phrase(
  '{race} are extinct. Choose a race that survives.',
  'Диаспоры «{race}» больше нет. Выберите уцелевшую.',
  '{race:은/는} 멸종했습니다. 살아남은 종족을 고르세요.',
  'Le peuple {race} est éteint. Choisissez un peuple survivant.',
);
export const noMoney = words(
  'You have no money left this turn.',
  'В этот ход у вас не осталось денег.',
  '이번 턴에 쓸 자금이 남지 않았습니다.',
  'Il ne vous reste pas d’argent ce tour-ci.',
);
export const nothingInvested = words(
  'Invest 1 at least.',
  'Вложите хотя бы 1.',
  '1 이상을 투자하세요.',
  'Investissez au moins 1.',
);
export const cannotAfford = phrase(
  'It needs {amount}, and you have {left}. Invest less, or “the rest”.',
  'Нужно {amount}, а у вас {left}. Вложите меньше или напишите «остаток».',
  '{amount:이/가} 필요하지만 {left}뿐입니다. 금액을 줄이거나 “나머지”라고 적으세요.',
  'Il faut {amount}, et vous avez {left}. Investissez moins, ou « le reste ».',
);
export const invested = phrase(
  '{amount} paid, {left} left.',
  'вложено {amount}, осталось {left}.',
  '{amount:을/를} 내고 {left:이/가} 남았습니다.',
  '{amount} versés, il reste {left}.',
);
export const investmentLost = phrase(
  '{amount} paid and lost, for {race} have died out.',
  'вложено и потеряно {amount}: диаспора «{race}» погибла.',
  '{race:이/가} 멸종해 투자한 {amount:을/를} 잃었습니다.',
  '{amount} versés et perdus, car le peuple {race} s’est éteint.',
);

export const warOrPeace = words(
  'Write “vote RACE attack TARGET” or “vote RACE peace”.',
  'Пишите «голос РАСА атака ЦЕЛЬ» или «голос РАСА мир».',
  '“종족 대상 공격 투표” 또는 “종족 평화 투표”로 적으세요.',
  'Écrivez « voter PEUPLE attaque CIBLE » ou « voter PEUPLE paix ».',
);
export const attacksItself = words(
  'A race cannot attack itself. Name another as the target.',
  'Диаспора не может напасть на себя. Назовите другую цель.',
  '자기 종족은 공격할 수 없습니다. 다른 대상을 고르세요.',
  'Un peuple ne peut pas s’attaquer lui-même. Nommez une autre cible.',
);
export const voted = phrase(
  'cast with {share:%} of the votes.',
  'отдано {share:%} голосов.',
  '{share:%}의 표를 던졌습니다.',
  'compté pour {share:%} des voix.',
);
export const voteReplaced = words(
  'replaced by your later vote in that race.',
  'заменён вашим более поздним голосом в этой диаспоре.',
  '같은 종족에서 나중에 던진 표로 대체되었습니다.',
  'remplacé par votre dernier vote chez ce peuple.',
);
export const tally = phrase(
  '{race} vote {peace:%} for peace, {wars}: {result}.',
  '{race} голосуют: {peace:%} за мир, {wars}. {result}.',
  '{race} 투표: 평화 {peace:%}, {wars}. {result}.',
  'Vote des {race} : {peace:%} pour la paix, {wars}. {result}.',
);
export const forWar = phrase(
  '{share:%} for war on {target}',
  '{share:%} за войну (цель — {target})',
  '{target:와/과}의 전쟁 {share:%}',
  '{share:%} pour la guerre aux {target}',
);
export const warCarried = phrase(
  'they march on {target}',
  'Война объявлена, цель — {target}',
  '{target:을/를} 공격합니다',
  'Ils marchent sur les {target}',
);
export const peaceHolds = words(
  'peace holds',
  'Мир сохранён',
  '평화가 유지됩니다',
  'La paix tient',
);
export const allForPeace = phrase(
  '100% for peace: {races}.',
  '100% за мир: {races}.',
  '평화 100%: {races}.',
  '100 % pour la paix : {races}.',
);

export const battle = phrase(
  '{attacker} attack {defender}, strength {attack} against {defence}. {attacker} lose {lost}; {defender} lose {killed}.',
  'Сражение: {attacker} нападают, {defender} обороняются, сила {attack} против {defence}. {attacker} теряют {lost}, {defender} — {killed}.',
  '{attacker:이/가} {defender:을/를} 공격합니다. 전력은 {attack} 대 {defence}. {attacker:은/는} {lost}명, {defender:은/는} {killed}명을 잃었습니다.',
  'Les {attacker} attaquent les {defender}, force {attack} contre {defence}. Les {attacker} perdent {lost} des leurs ; les {defender}, {killed}.',
);
export const noBattle = phrase(
  'There is no battle between {attacker} and {defender}: one of them is already gone.',
  'Сражения «{attacker} — {defender}» не будет: одной из сторон уже нет.',
  '{attacker:와/과} {defender}의 전투는 없습니다. 한쪽이 이미 사라졌습니다.',
  'Pas de bataille entre {attacker} et {defender} : l’un des deux a déjà disparu.',
);
export const diesOut = phrase(
  '{race} are no more, and all shares in them are void.',
  'Диаспора «{race}» погибла, и всё влияние на неё пропало.',
  '{race:이/가} 멸종해 그 지분이 모두 사라졌습니다.',
  'Les {race} ne sont plus, et toute influence sur eux est perdue.',
);
export const extinct = words('extinct', 'диаспора погибла', '멸종', 'peuple éteint');
export const census = phrase(
  'The city now holds: {races}.',
  'Теперь в городе: {races}.',
  '현재 도시의 인구: {races}.',
  'La ville compte désormais : {races}.',
);

export const eldersInvest = phrase(
  'The elders of {race} invest {elders}, of {all} in all.',
  '{race}: внутренние авторитеты вкладывают {elders}, всего вложено {all}.',
  '{race}의 원로들이 {elders:을/를} 투자했습니다. 전체 투자액은 {all}입니다.',
  'Les anciens des {race} investissent {elders}, sur {all} en tout.',
);
export const shareMoves = phrase(
  '{patron} holds {share:%} of {race} (was {old:%}).',
  '{patron}: влияние на диаспору «{race}» — {share:%} (было {old:%}).',
  '{patron}의 {race} 지분은 {share:%}입니다(이전 {old:%}).',
  '{patron} détient {share:%} d’influence sur les {race} (contre {old:%} auparavant).',
);
export const fromEffects = phrase(
  'effects {extra:+}',
  'эффекты {extra:+}',
  '효과 {extra:+}',
  'effets {extra:+}',
);
export const earns = phrase(
  '{patron} earns {earned}{from} and now has {money}.',
  '{patron} получает {earned}{from}; теперь денег — {money}.',
  '{patron}의 수입은 {earned}{from}, 현재 자금은 {money}입니다.',
  '{patron} gagne {earned}{from} et possède désormais {money}.',
);

export const drivenOut = phrase(
  '{patron} is driven out of the city.',
  '{patron} покидает город: ни денег, ни влияния.',
  '{patron:이/가} 도시에서 쫓겨났습니다.',
  '{patron} doit quitter la ville.',
);
export const outOfTheGame = words(
  'This patron is out of the game. The GM can change that in the Standing column.',
  'Этот покровитель выбыл. ГМ может вернуть его в столбце «Положение».',
  '이 후원자는 게임에서 빠졌습니다. GM이 상태 열에서 되돌릴 수 있습니다.',
  'Ce mécène est hors jeu. Le MJ peut le rétablir dans la colonne Situation.',
);
export const winsByMajority = phrase(
  '{patron} wins, with a majority in every surviving race.',
  '{patron} побеждает, получив большинство в каждой уцелевшей диаспоре.',
  '{patron:이/가} 살아남은 모든 종족에서 과반을 얻어 승리했습니다.',
  '{patron} l’emporte, avec la majorité dans chaque peuple survivant.',
);
export const winsAsLast = phrase(
  '{patron} wins, as the last patron in the city.',
  '{patron} побеждает: конкурентов в городе не осталось.',
  '{patron:이/가} 도시의 마지막 후원자로 남아 승리했습니다.',
  '{patron} l’emporte : il ne reste aucun autre mécène.',
);
export const playOnOrStop = phrase(
  '{patron} has won. Answer “play on” or “stop”.',
  '{patron} побеждает. Ответьте «играть дальше» или «закончить».',
  '{patron:이/가} 승리했습니다. “계속” 또는 “종료”로 답하세요.',
  '{patron} a gagné. Répondez « continuer » ou « arrêter ».',
);
export const gameOver = phrase(
  'You ended the game when {patron} won. Clear this answer to play on.',
  'Вы закончили игру (победитель — {patron}). Очистите ответ, чтобы играть дальше.',
  '{patron}의 승리로 게임을 종료했습니다. 계속하려면 이 답을 지우세요.',
  'Vous avez arrêté la partie à la victoire de {patron}. Effacez cette réponse pour continuer.',
);
