/** The names that the start, the demo and the autopilot give. */
import { term } from '../../../engine';

export const ISLAND_NAMES = [
  term('Skyhold', 'Поднебесье', '하늘성', 'Hautciel'),
  term('Cinder Rock', 'Горелая Скала', '잿불바위', 'Roc-Cendré'),
  term('Mistwood', 'Туманный Бор', '안개숲', 'Boisbrume'),
  term('Stormreach', 'Грозовой Предел', '폭풍곶', 'Cap-Orage'),
  term('Glass Atoll', 'Стеклянный Атолл', '유리환초', 'Atoll-Vitré'),
  term('Ravenspire', 'Вороний Шпиль', '까마귀탑', 'Corbepic'),
  term('Amber Shoal', 'Янтарная Отмель', '호박여울', 'Banc-Ambré'),
  term('Frostcrown', 'Ледяной Венец', '서리관', 'Givrecime'),
  term('Dawnstone', 'Камень Зари', '새벽돌', 'Pierraube'),
  term('Last Lantern', 'Последний Фонарь', '끝등불', 'Dernier-Fanal'),
] as const;

export const CHAMPION_NAMES = [
  term('Aria', 'Ария', '아리아', 'Aria'),
  term('Grom', 'Гром', '그롬', 'Grom'),
  term('Selene', 'Селена', '셀레네', 'Sélène'),
  term('Torvald', 'Торвальд', '토르발드', 'Torvald'),
  term('Mirabel', 'Мирабель', '미라벨', 'Mirabel'),
  term('Kazimir', 'Казимир', '카지미르', 'Casimir'),
] as const;

export const KIND_NAMES = [
  term('Islander', 'Островитянин', '섬사람', 'Insulaire'),
  term('Wolf', 'Волк', '늑대', 'Loup', 'wolves, волки'),
  term('Golem', 'Голем', '골렘', 'Golem'),
  term('Griffin', 'Грифон', '그리핀', 'Griffon'),
  term('Harpy', 'Гарпия', '하피', 'Harpie', 'harpies'),
  term('Troll', 'Тролль', '트롤', 'Troll'),
  term('Dryad', 'Дриада', '드라이어드', 'Dryade'),
  term('Wyvern', 'Виверна', '와이번', 'Vouivre'),
  term('Gnome', 'Гном', '노움', 'Gnome'),
  term('Sylph', 'Сильф', '실프', 'Sylphe'),
  term('Basilisk', 'Василиск', '바실리스크', 'Basilic'),
  term('Centaur', 'Кентавр', '켄타우로스', 'Centaure'),
  term('Gargoyle', 'Горгулья', '가고일', 'Gargouille'),
  term('Imp', 'Бес', '임프', 'Diablotin'),
  term('Minotaur', 'Минотавр', '미노타우로스', 'Minotaure'),
  term('Naga', 'Нага', '나가', 'Naga'),
  term('Ogre', 'Огр', '오우거', 'Ogre'),
  term('Pegasus', 'Пегас', '페가수스', 'Pégase'),
  term('Sphinx', 'Сфинкс', '스핑크스', 'Sphinx'),
  term('Salamander', 'Саламандра', '샐러맨더', 'Salamandre'),
] as const;

export const ITEM_NAMES = {
  blade: term('Blade', 'Клинок', '칼날', 'Lame'),
  amulet: term('Amulet', 'Амулет', '부적', 'Amulette'),
  mail: term('Mail', 'Кольчуга', '사슬갑옷', 'Haubert'),
};
