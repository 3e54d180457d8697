import { term, type Term } from '../../../engine';
import { price } from './prices';

type Ratings = [strength: number, fire: number, shock: number, mobility: number, defence: number];

function troops(name: Term, technology: number, ratings: Ratings, funds: number, manpower: number) {
  const [strength, fire, shock, mobility, defence] = ratings;
  return {
    name,
    technology,
    strength,
    fire,
    shock,
    mobility,
    defence,
    service: 'land' as 'land' | 'naval',
    wealth: 0,
    cost: price({ funds, manpower }),
  };
}

function ship(wealth: number, ...rest: Parameters<typeof troops>): ReturnType<typeof troops> {
  return { ...troops(...rest), service: 'naval', wealth };
}

export const STARTER_UNITS = [
  troops(term('Militia', 'Ополчение', '민병', 'Milice'), 0, [3, 2, 3, 2, 4], 10, 60),
  troops(term('Spearmen', 'Копейщики', '창병', 'Lanciers'), 0, [5, 2, 5, 3, 9], 20, 100),
  troops(term('Archers', 'Лучники', '궁병', 'Archers'), 0, [4, 9, 2, 4, 3], 20, 80),
  troops(
    term('Light cavalry', 'Лёгкая конница', '경기병', 'Cavalerie légère'),
    1,
    [5, 4, 6, 11, 2],
    35,
    100,
  ),
  troops(term('Swordsmen', 'Мечники', '검병', 'Épéistes'), 2, [6, 3, 10, 5, 8], 35, 120),
  troops(
    term('Crossbowmen', 'Арбалетчики', '석궁병', 'Arbalétriers'),
    3,
    [6, 13, 3, 4, 7],
    40,
    120,
  ),
  troops(term('Knights', 'Рыцари', '기사', 'Chevaliers'), 4, [8, 2, 17, 11, 9], 70, 160),
  troops(term('Musketeers', 'Мушкетёры', '총병', 'Mousquetaires'), 6, [8, 19, 7, 6, 10], 75, 160),
  troops(term('Cannon', 'Пушки', '포병', 'Canons'), 8, [8, 30, 6, 2, 8], 110, 160),
  troops(term('Dragoons', 'Драгуны', '용기병', 'Dragons'), 10, [10, 18, 17, 18, 10], 130, 200),
  ship(4, term('Cog', 'Когг', '코그선', 'Cogue'), 0, [4, 2, 2, 4, 4], 30, 40),
  ship(1, term('Galley', 'Галера', '갤리선', 'Galère'), 0, [6, 4, 9, 8, 4], 40, 120),
  ship(5, term('Caravel', 'Каравелла', '캐러벨', 'Caravelle'), 3, [7, 8, 4, 13, 6], 70, 100),
  ship(3, term('Galleon', 'Галеон', '갤리온', 'Galion'), 6, [12, 20, 10, 7, 16], 140, 200),
];
