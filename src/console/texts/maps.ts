import { words } from '../../engine/text/language';

export const map = words('Map', 'Карта', '지도', 'Carte');
export const save = words(
  'Save as picture',
  'Сохранить картинкой',
  '그림으로 저장',
  'Enregistrer l’image',
);
export const enlarge = words('Enlarge', 'Крупнее', '크게 보기', 'Agrandir');
export const noMaps = words(
  'The rulebooks of this game have no map.',
  'В правилах этой игры нет карты.',
  '이 게임의 룰북에는 지도가 없습니다.',
  'Les règles de cette partie n’ont pas de carte.',
);
export const notForTheForum = words(
  'This view may show secrets. For the forum, choose the public view.',
  'Здесь могут быть видны секреты. Для форума выберите общий вид.',
  '이 시점에는 비밀이 보일 수 있습니다. 게시판에는 공개 시점을 고르세요.',
  'Cette vue peut montrer des secrets. Pour le forum, choisissez la vue publique.',
);
