/** The names of a generated world. Each is one name in four languages, so it rolls the same dice. */
import { inEveryLanguage, joined, term, type Language, type Term } from '../../../engine';

export const factionNames = [
  term('Anatolin', 'Анатолин', '아나톨린', 'Anatolin'),
  term('Velmark', 'Вельмарк', '벨마르크', 'Velmark'),
  term('Sarkesh', 'Саркеш', '사르케시', 'Sarkesh'),
  term('Ostrel', 'Острель', '오스트렐', 'Ostrel'),
  term('Caldria', 'Кальдрия', '칼드리아', 'Caldrie'),
  term('Thurvik', 'Турвик', '투르비크', 'Thurvik'),
  term('Ilmere', 'Ильмер', '일미어', 'Ilmère'),
  term('Drossany', 'Дроссания', '드로사니', 'Drossanie'),
  term('Quessar', 'Кессар', '케사르', 'Quessar'),
  term('Norhelm', 'Норхельм', '노르헬름', 'Norhelm'),
  term('Belisca', 'Белиска', '벨리스카', 'Bélisca'),
  term('Zemrud', 'Земруд', '젬루드', 'Zemroud'),
];

const HEADS = [
  term('Stone', 'Камне', '바위', 'Roche'),
  term('Wolf', 'Волко', '늑대', 'Loup'),
  term('Gold', 'Злато', '황금', 'Aure'),
  term('Birch', 'Берёзо', '자작', 'Boule'),
  term('Raven', 'Вороно', '까마귀', 'Corbe'),
  term('White', 'Бело', '하얀', 'Blanche'),
  term('Wind', 'Ветро', '바람', 'Vente'),
  term('Red', 'Красно', '붉은', 'Rouge'),
  term('Bright', 'Светло', '밝은', 'Claire'),
  term('Black', 'Черно', '검은', 'Noire'),
  term('Thorn', 'Терно', '가시', 'Épine'),
  term('Frost', 'Хладо', '서리', 'Froide'),
  term('Green', 'Зелено', '푸른', 'Verte'),
];

const TAILS = [
  term('haven', 'морск', '항', 'port'),
  term('shore', 'бережье', '해안', 'rive'),
  term('cliff', 'яр', '벼랑', 'cap'),
  term('field', 'полье', '들', 'champ'),
  term('castle', 'град', '성', 'castel'),
  term('bridge', 'мостье', '다리', 'pont'),
  term('ford', 'брод', '여울', 'gué'),
  term('wood', 'лесье', '숲', 'bois'),
  term('mount', 'горье', '산', 'mont'),
  term('dale', 'дол', '골', 'val'),
];

/** Ten to a homeland, from its shore inland. No two of one homeland begin alike. */
export const landNames = HEADS.flatMap((_, homeland) =>
  TAILS.map((tail, at) => {
    const head = HEADS[(homeland + at * 4) % HEADS.length] ?? tail;
    return inEveryLanguage(joined([head, tail], ''));
  }),
);

export const seaNames = [
  term('Amber Sea', 'Янтарное море', '호박해', 'Mer d’Ambre'),
  term('Gull Bay', 'Залив Чаек', '갈매기만', 'Baie des Mouettes'),
  term('Misty Strait', 'Туманный пролив', '안개해협', 'Détroit des Brumes'),
  term('Coral Sea', 'Коралловое море', '산호해', 'Mer de Corail'),
  term('Whale Bay', 'Китовый залив', '고래만', 'Baie des Baleines'),
  term('Siren Strait', 'Пролив Сирен', '세이렌해협', 'Détroit des Sirènes'),
  term('Quiet Sea', 'Тихое море', '고요해', 'Mer Calme'),
  term('Crescent Bay', 'Лунный залив', '초승달만', 'Baie du Croissant'),
  term('Storm Strait', 'Пролив Бурь', '폭풍해협', 'Détroit des Tempêtes'),
  term('Emerald Sea', 'Изумрудное море', '비취해', 'Mer d’Émeraude'),
  term('Seal Bay', 'Тюлений залив', '물범만', 'Baie des Phoques'),
  term('Serpent Strait', 'Змеиный пролив', '뱀해협', 'Détroit du Serpent'),
];

export const oceanName = term('Great Ocean', 'Великий океан', '대양', 'Grand Océan');

export const newWorldNames = [
  term('Cape Hope', 'Мыс Надежды', '희망곶', 'Cap de l’Espoir'),
  term('Parrot Coast', 'Берег Попугаев', '앵무해안', 'Côte des Perroquets'),
  term('Turtle Island', 'Черепаший остров', '거북섬', 'Île des Tortues'),
  term('Sunset Land', 'Земля Заката', '노을땅', 'Terre du Couchant'),
  term('Cape Thunder', 'Мыс Грома', '천둥곶', 'Cap du Tonnerre'),
  term('Palm Coast', 'Пальмовый берег', '야자해안', 'Côte des Palmes'),
  term('Smoke Island', 'Дымный остров', '연기섬', 'Île des Fumées'),
  term('Bison Land', 'Земля Бизонов', '들소땅', 'Terre des Bisons'),
  term('Cape Farewell', 'Мыс Прощания', '작별곶', 'Cap des Adieux'),
  term('Jaguar Coast', 'Берег Ягуаров', '재규어해안', 'Côte des Jaguars'),
  term('Orchid Island', 'Остров Орхидей', '난초섬', 'Île des Orchidées'),
  term('Giant Land', 'Земля Великанов', '거인땅', 'Terre des Géants'),
];

export const regionNames = [...landNames, ...seaNames, oceanName, ...newWorldNames];

export const routeNames = [
  term('Amber Road', 'Янтарный путь', '호박길', 'Route de l’Ambre'),
  term('Pilgrim Road', 'Путь паломников', '순례길', 'Route des Pèlerins'),
  term('Caravan Road', 'Караванный путь', '대상길', 'Route des Caravanes'),
  term('River Road', 'Речной путь', '강변길', 'Route du Fleuve'),
  term('Royal Road', 'Царский путь', '왕의길', 'Route Royale'),
  term('Tin Road', 'Оловянный путь', '주석길', 'Route de l’Étain'),
  term('Incense Road', 'Путь благовоний', '유향길', 'Route de l’Encens'),
  term('Winter Road', 'Зимний путь', '겨울길', 'Route d’Hiver'),
  term('Steppe Road', 'Степной путь', '초원길', 'Route des Steppes'),
  term('Lantern Road', 'Путь фонарей', '등불길', 'Route des Lanternes'),
  term('Herring Road', 'Сельдяной путь', '청어길', 'Route du Hareng'),
  term('Old Road', 'Старый путь', '옛길', 'Vieille Route'),
];

export const religionNames = [
  term('Church of the Sun', 'Церковь Солнца', '태양교', 'Église du Soleil'),
  term('Old Gods', 'Старые боги', '옛 신앙', 'Anciens Dieux'),
  term('Way of the Stars', 'Путь звёзд', '성신교', 'Voie des Étoiles'),
];

/** Past the end of a list its names come round again with a number, the same in every language. */
export function nthName(names: readonly Term[], index: number, language: Language): string {
  const round = Math.floor(index / names.length);
  const name = names[index % names.length];
  if (!name) throw new RangeError(`No name at ${index}`);
  return round === 0 ? name[language] : `${name.en} ${round + 1}`;
}
