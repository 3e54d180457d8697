import { term, type Term } from '../../../engine';
import type { Modifier, Terms } from '../tables/modifiers';

type Target = Modifier | 'population' | 'unrest' | 'resource' | 'points' | 'soldiers';

export const REVOLUTION = term('Revolution', 'Революция', '혁명', 'Révolution');

/** Name, weight, effect, and the turns for which its modifiers last. */
export const STARTER_EVENTS: readonly (readonly [Term, number, Terms<Target>, number?])[] = [
  [REVOLUTION, 0, { population: '-10%', soldiers: '-25%', unrest: -5, tax: '-50%' }, 1],
  [term('Rich harvest', 'Богатый урожай', '풍작', 'Riche moisson'), 3, { tax: '25%' }, 1],
  [term('Parched fields', 'Иссохшие поля', '메마른 들', 'Champs brûlés'), 2, { tax: '-20%' }, 2],
  [term('Pestilence', 'Моровое поветрие', '돌림병', 'Pestilence'), 1, { population: '-15%' }],
  [
    term('Many births', 'Всплеск рождаемости', '출산 증가', 'Vague de naissances'),
    2,
    { growth: '50%' },
    2,
  ],
  [term('Wandering tribe', 'Кочевое племя', '떠돌이 부족', 'Tribu errante'), 2, { population: 25 }],
  [
    term('Gold in the river', 'Золото в реке', '강의 사금', 'Or dans la rivière'),
    2,
    { resource: 30 },
  ],
  [
    term('Highway robbers', 'Разбой на дорогах', '노상강도', 'Bandits de grand chemin'),
    2,
    { trade: '-50%' },
    2,
  ],
  [term('Great fair', 'Большая ярмарка', '큰 장', 'Grande foire'), 2, { trade: '50%' }, 2],
  [
    term('Travelling sage', 'Странствующий мудрец', '떠돌이 현자', 'Sage voyageur'),
    2,
    { points: 25 },
  ],
  [
    term('Age of wonder', 'Век открытий', '발견의 시대', 'Âge des merveilles'),
    1,
    { science: '50%' },
    3,
  ],
  [
    term('Burnt archives', 'Сгоревшие архивы', '불탄 서고', 'Archives brûlées'),
    1,
    { science: '-25%' },
    2,
  ],
  [term('Games and feasts', 'Игры и пиры', '경기와 잔치', 'Jeux et festins'), 2, { unrest: -2 }],
  [term('False prophet', 'Лжепророк', '거짓 예언자', 'Faux prophète'), 2, { unrest: 2 }],
  [
    term('Greedy governors', 'Алчные наместники', '탐관오리', 'Gouverneurs avides'),
    2,
    { tax: '-10%', unrest: 1 },
    3,
  ],
  [
    term('Spring flood', 'Весенний паводок', '봄 홍수', 'Crue de printemps'),
    2,
    { population: '-5%', resource: -5 },
  ],
  [
    term('Trembling earth', 'Дрожь земли', '흔들리는 땅', 'Terre qui tremble'),
    1,
    { population: '-5%', defence: '-25%' },
    2,
  ],
  [
    term('Camp fever', 'Лагерная лихорадка', '군영 열병', 'Fièvre des camps'),
    1,
    { soldiers: '-20%' },
  ],
  [term('Eager volunteers', 'Добровольцы', '의용병', 'Volontaires'), 2, { recruiting: '-50%' }, 2],
  [
    term('Gifted general', 'Даровитый полководец', '명장', 'Général de talent'),
    1,
    { strength: '20%' },
    3,
  ],
  [term('Dry roads', 'Сухие дороги', '마른 길', 'Chemins secs'), 1, { speed: 1 }, 1],
  [
    term('Bitter winter', 'Лютая зима', '모진 겨울', 'Hiver glacial'),
    2,
    { upkeep: '50%', growth: '-25%' },
    1,
  ],
];
