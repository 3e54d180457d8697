import { term, type Term } from '../../../engine';
import { effect, type Terms } from './effect';
import type { Modifier } from './modifiers';
import type { Resource } from './stocks';

function building(name: Term, cost: Partial<Record<Resource, number>>, gives: Terms<Modifier>) {
  return { name, tied: false, cost: effect<Resource>(cost), effect: effect(gives) };
}

function tied(...parts: Parameters<typeof building>) {
  return { ...building(...parts), tied: true };
}

export const STARTER_BUILDINGS = [
  building(term('Farm', 'Ферма', '농장', 'Ferme', 'ферму'), { funds: 80 }, { foodIncome: 30 }),
  building(
    term('Granary', 'Амбар', '곡창', 'Grenier'),
    { funds: 120 },
    { foodIncome: '5%', upkeep: '-3%' },
  ),
  building(
    term('Workshop', 'Мастерская', '공방', 'Atelier', 'мастерскую'),
    { funds: 80, food: 300 },
    { fundsIncome: 4 },
  ),
  building(
    term('Mint', 'Монетный двор', '조폐소', 'Hôtel des monnaies'),
    { funds: 200 },
    { fundsIncome: '10%', mercantilism: 2 },
  ),
  building(
    term('Barracks', 'Казармы', '병영', 'Caserne'),
    { funds: 100, food: 300 },
    { manpowerIncome: 15, maxManpower: 200 },
  ),
  building(
    term('Library', 'Библиотека', '도서관', 'Bibliothèque', 'библиотеку'),
    { funds: 120 },
    { prosperityIncome: 3 },
  ),
  building(
    term('University', 'Университет', '대학', 'Université'),
    { funds: 300 },
    { prosperityIncome: '10%', researchCost: '-3%' },
  ),
  building(
    term('Monastery', 'Монастырь', '수도원', 'Monastère'),
    { funds: 120, food: 300 },
    { faithIncome: 1, prosperityIncome: 1 },
  ),
  building(
    term('Chancery', 'Канцелярия', '관청', 'Chancellerie', 'канцелярию'),
    { funds: 250 },
    { administrativeIncome: 3, controlDecay: '-1%' },
  ),
  tied(
    term('Gem mine', 'Самоцветная копь', '젬 광산', 'Mine de gemmes', 'самоцветную копь'),
    { funds: 200, manpower: 200 },
    { gemsIncome: 2 },
  ),
  tied(
    term('Market', 'Рынок', '시장', 'Marché'),
    { funds: 100 },
    { fundsIncome: '50%', tradePower: '50%' },
  ),
  tied(
    term('Wall', 'Стена', '장벽', 'Muraille', 'walls, стену, стены, 성벽, rempart'),
    { funds: 150, manpower: 200 },
    { fort: 1, control: 5 },
  ),
  tied(term('Temple', 'Храм', '사원', 'Temple'), { funds: 120 }, { control: 10, faithIncome: 1 }),
  tied(term('Courthouse', 'Суд', '법원', 'Tribunal'), { funds: 150 }, { control: 20 }),
  tied(
    term('Wonder', 'Чудо света', '불가사의', 'Merveille'),
    { funds: 1000, food: 3000, manpower: 1000 },
    { prosperityIncome: 20, fundsIncome: 15, control: 25 },
  ),
];
