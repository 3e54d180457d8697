import {
  choice,
  contentTable,
  name,
  nicknamesColumn,
  orElse,
  percent,
  reference,
  table,
  term,
  whole,
  withFractionsBelow,
  words,
  type RowOf,
} from '../../engine';
import { publicShares } from './house-rules';
import { patronNames, STARTER_RACES } from './races';

const raceHeader = term('Race');
const patronHeader = term('Patron');
export const incomeHeader = term('Income');

/** Around 100%, so a 1.25 with no format is not taken for 1.25%. */
const multiplier = (least: number) => withFractionsBelow(5, percent({ least }));

export const diasporas = contentTable({
  id: 'diaspora.diasporas',
  name: term('Diasporas'),
  about: words('The peoples of the city. Change them, or add your own.'),
  key: ['race'],
  nicknames: 'nicknames',
  starter: STARTER_RACES,
  columns: {
    race: {
      kind: name(),
      header: raceHeader,
      alsoHeaded: ['Диаспора'],
      note: words('Its name.'),
      audience: 'public',
    },
    population: {
      kind: whole({ least: 0 }),
      header: term('Population'),
      note: words('Heads. A race at 0 is extinct.'),
      audience: 'public',
      role: 'stock',
    },
    income: {
      kind: multiplier(0),
      header: incomeHeader,
      alsoHeaded: ['Экономический бонус'],
      note: words('Money per head and turn: 100% is one.'),
      audience: 'public',
    },
    growth: {
      kind: percent({ least: -1 }),
      header: term('Growth'),
      alsoHeaded: ['Бонус прироста', 'Рост численности'],
      note: words('Growth of the population each turn.'),
      audience: 'public',
    },
    attack: {
      kind: multiplier(0.01),
      header: term('Attack'),
      alsoHeaded: ['Коэффициент атаки'],
      note: words('Strength per head when attacking.'),
      audience: 'public',
    },
    defence: {
      kind: multiplier(0.01),
      header: term('Defence'),
      alsoHeaded: ['Коэффициент защиты', 'Defense'],
      note: words('Strength per head when attacked.'),
      audience: 'public',
    },
    turnOrder: {
      kind: whole(),
      header: term('Turn order'),
      note: words('The lowest attacks first. A tie goes by name.'),
      audience: 'public',
    },
    nicknames: nicknamesColumn,
  },
});

const STANDINGS = {
  playing: term('playing'),
  winner: term('winner'),
  out: term('driven out', { also: 'out' }),
  retired: term('retired'),
};

export const patrons = table({
  id: 'diaspora.patrons',
  name: term('Patrons'),
  about: words('Those who buy influence. Each is a side.'),
  key: ['patron'],
  owner: 'patron',
  nicknames: 'nicknames',
  known: patronNames,
  columns: {
    patron: {
      kind: name(),
      header: patronHeader,
      alsoHeaded: ['Игрок', 'Манипулятор'],
      note: words('Their name.'),
      audience: 'public',
    },
    money: {
      kind: whole({ least: 0 }),
      header: term('Money'),
      note: words('What they can invest in the coming turn.'),
      audience: 'owner',
      role: 'stock',
    },
    standing: {
      kind: orElse(choice(STANDINGS), 'playing'),
      header: term('Standing'),
      note: words('A patron who is driven out or retired gives no orders and cannot win.'),
      audience: 'public',
      role: 'state',
      dispensable: true,
    },
    nicknames: nicknamesColumn,
  },
});

export const influence = table({
  id: 'diaspora.influence',
  name: term('Influence'),
  about: words(
    'Each patron’s share of each race. The elders hold the rest, and a missing row is 0%.',
  ),
  key: ['race', 'patron'],
  owner: 'patron',
  columns: {
    race: {
      kind: reference(diasporas),
      header: raceHeader,
      alsoHeaded: ['Диаспора'],
      note: words('Over whom.'),
      audience: 'owner',
      publicWhen: publicShares,
    },
    patron: {
      kind: reference(patrons),
      header: patronHeader,
      alsoHeaded: ['Игрок', 'Манипулятор'],
      note: words('Whose.'),
      audience: 'owner',
      publicWhen: publicShares,
    },
    share: {
      kind: percent({ least: 0, most: 1 }),
      header: term('Share'),
      alsoHeaded: ['Влияние', 'Influence'],
      note: words('Of the race’s votes and of its income.'),
      audience: 'owner',
      publicWhen: publicShares,
      role: 'stock',
    },
  },
});

export type Race = RowOf<typeof diasporas>;
export type Patron = RowOf<typeof patrons>;
