import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const about = words(
  'Checks History against the dice and the rules, and changes nothing. The lists are for you: they may hold players’ secrets.',
  'Сверяет историю с кубиками и правилами и ничего не меняет. Списки только для вас: в них могут быть секреты игроков.',
  '기록을 주사위와 규칙에 맞춰 보며, 아무것도 바꾸지 않습니다. 목록에는 플레이어의 비밀이 있을 수 있으니 GM만 보세요.',
  'Confronte l’historique aux dés et aux règles, sans rien changer. Ces listes sont pour vous : elles peuvent contenir des secrets de joueurs.',
);
export const checked = phrase(
  'Entries checked: {done} of {total}',
  'Проверено записей: {done} из {total}',
  '확인한 기록: {total}개 중 {done}개',
  'Entrées vérifiées : {done} sur {total}',
);
export const unfinished = words(
  'Stopped before the end.',
  'Остановлено, не дойдя до конца.',
  '끝나기 전에 멈췄습니다.',
  'Arrêté avant la fin.',
);
export const again = words('Verify again', 'Проверить снова', '다시 검증', 'Vérifier à nouveau');
