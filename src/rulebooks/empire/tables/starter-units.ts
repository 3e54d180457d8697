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
  troops(term('Militia'), 0, [3, 2, 3, 2, 4], 10, 60),
  troops(term('Spearmen'), 0, [5, 2, 5, 3, 9], 20, 100),
  troops(term('Archers'), 0, [4, 9, 2, 4, 3], 20, 80),
  troops(term('Light cavalry'), 1, [5, 4, 6, 11, 2], 35, 100),
  troops(term('Swordsmen'), 2, [6, 3, 10, 5, 8], 35, 120),
  troops(term('Crossbowmen'), 3, [6, 13, 3, 4, 7], 40, 120),
  troops(term('Knights'), 4, [8, 2, 17, 11, 9], 70, 160),
  troops(term('Musketeers'), 6, [8, 19, 7, 6, 10], 75, 160),
  troops(term('Cannon'), 8, [8, 30, 6, 2, 8], 110, 160),
  troops(term('Dragoons'), 10, [10, 18, 17, 18, 10], 130, 200),
  ship(4, term('Cog'), 0, [4, 2, 2, 4, 4], 30, 40),
  ship(1, term('Galley'), 0, [6, 4, 9, 8, 4], 40, 120),
  ship(5, term('Caravel'), 3, [7, 8, 4, 13, 6], 70, 100),
  ship(3, term('Galleon'), 6, [12, 20, 10, 7, 16], 140, 200),
];
