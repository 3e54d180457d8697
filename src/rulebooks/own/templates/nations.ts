/** A nation game. Wealth pays taxes and eats grain, and high taxes cost the people's goodwill. */
import { phrase, words } from '../../../engine';
import { nthOf, template } from './template';

const tax = phrase('set taxes to {n}');
const build = phrase('build {project} in {place}');
const festival = words('hold a festival');
const giveGold = phrase('give {n} gold to {friend}');
const sendGrain = phrase('ship {n} grain to {friend}');
const decree = phrase('decree {plan}');

const farm = words('Farm');
const market = words('Market');

const PROVINCES = [
  words('Alderby'),
  words('Saltmarsh'),
  words('Brackenhill'),
  words('Gullhaven'),
  words('Millford'),
  words('Pinecrest'),
  words('Quarrytown'),
  words('Rushwater'),
  words('Stonebridge'),
  words('Windmoor'),
];
const capitalOf = (side: number) => nthOf(PROVINCES, 2 * side);
const countrysideOf = (side: number) => nthOf(PROVINCES, 2 * side + 1);

export const nations = template({
  id: 'nations',
  name: words('Bread and Banners'),
  about: words(
    'A nation game. Set taxes, build over several turns, send gifts and keep the people content. The country with the most renown after ten turns wins.',
  ),
  columns: {
    Countries: [
      ['Country', 'side', 'everyone'],
      ['Gold', 'stock', 'owner', { least: '0' }],
      ['Grain', 'stock', 'owner', { least: '0', most: '[Granary size] * COUNT(Provinces)' }],
      ['Renown', 'stock', 'everyone', { least: '0' }],
      ['Tax rate', 'percent', 'owner'],
      ['Mood', 'one of: Furious, Restless, Calm, Content, Jubilant', 'everyone'],
      ['Income', 'computed', 'owner', { formula: 'FLOOR(SUM(Provinces, Wealth) * [Tax rate])' }],
      ['Upkeep', 'computed', 'owner', { formula: '5 * COUNT(Provinces)' }],
      ['Rations', 'computed', 'owner', { formula: 'CEILING(SUM(Provinces, Wealth) / 20)' }],
    ],
    Provinces: [
      ['Province', 'name', 'everyone'],
      ['Owner', 'owner', 'everyone'],
      ['Wealth', 'number', 'everyone'],
      ['Fields', 'number', 'everyone'],
      ['Busy', 'yes/no', 'everyone'],
    ],
    Projects: [
      ['Project', 'name', 'everyone'],
      ['Price', 'number', 'everyone'],
      ['Turns', 'number', 'everyone'],
      ['Wealth needed', 'number', 'everyone'],
      ['Wealth', 'number', 'everyone'],
      ['Fields', 'number', 'everyone'],
      ['Renown', 'number', 'everyone'],
    ],
    Tidings: [
      ['Event', 'name', 'everyone'],
      ['Weight', 'number', 'everyone'],
      ['Gold', 'number', 'everyone'],
      ['Grain', 'number', 'everyone'],
      ['Cheer', 'number', 'everyone'],
      ['Story', 'text', 'everyone'],
    ],
  },
  constants: [
    { name: 'Fair tax', is: 'percent', value: 0.2 },
    { name: 'Granary size', is: 'number', value: 15 },
  ],
  rules: [
    {
      rule: words('Founding'),
      when: 'joining',
      forEach: 'Countries',
      do: [
        'add Provinces(Owner = Country, Wealth = 100, Fields = 4)',
        'add Provinces(Owner = Country, Wealth = 60, Fields = 6)',
        'Gold = 60; Grain = 20; [Tax rate] = [Fair tax]; Mood = "Calm"',
      ],
      seenBy: 'owner',
    },
    {
      rule: words('News'),
      when: 'opening',
      forEach: 'Countries',
      do: [
        'let news = PICK(Tidings, Weight)',
        'Gold += news.Gold; Grain += news.Grain; Mood += news.Cheer',
      ],
      say: phrase('{country}: {event}. {story}')({
        country: '{Country}',
        event: '{news}',
        story: '{news.Story}',
      }),
      seenBy: 'everyone',
    },
    {
      rule: words('Taxes'),
      forEach: 'Countries',
      do: ['Gold += Income - Upkeep'],
      say: phrase('Taxes bring {Income} gold, and the provinces cost {Upkeep}.').template,
      seenBy: 'owner',
    },
    {
      rule: words('Goodwill'),
      forEach: 'Countries',
      if: '[Tax rate] <> [Fair tax]',
      do: ['Mood -= CEILING(([Tax rate] - [Fair tax]) / 10%)'],
      say: phrase('The people have counted their taxes. Their mood: {Mood}.').template,
      seenBy: 'owner',
    },
    {
      rule: words('Hunger'),
      forEach: 'Countries',
      if: 'Grain + SUM(Provinces, Fields) < Rations',
      do: ['Mood -= 2'],
      say: phrase('{Country}: the granaries are empty, and the people go hungry.').template,
      seenBy: 'everyone',
    },
    {
      rule: words('Harvest'),
      forEach: 'Countries',
      do: ['Grain += SUM(Provinces, Fields) - Rations'],
      seenBy: 'owner',
    },
    {
      rule: words('Riots'),
      when: 'end of turn',
      forEach: 'Countries',
      if: 'Mood = "Furious"',
      do: ['Gold -= CEILING(Gold / 2); Renown -= 2; Mood += 1'],
      say: phrase('{Country}: rioters carry off half the treasury.').template,
      seenBy: 'everyone',
    },
    {
      rule: words('Golden age'),
      when: 'end of turn',
      forEach: 'Countries',
      if: 'Mood = "Jubilant"',
      do: ['Renown += 3; Mood -= 1'],
      say: phrase('{Country}: the poets sing of a golden age. Renown: {Renown}.').template,
      seenBy: 'everyone',
    },
  ],
  orders: [
    {
      order: [tax({ n: '{n: number}%' })],
      if: 'n <= 50',
      otherwise: words('Nobody will pay more than 50%.'),
      do: ['[Tax rate] = n / 100'],
      say: phrase('Taxes are now {n}%.').template,
      perTurn: '1',
    },
    {
      order: [build({ project: '{work: Projects}', place: '{site: own Provinces}' })],
      if: 'AND(NOT(site.Busy), site.Wealth >= work.[Wealth needed])',
      otherwise: phrase('It takes a province with idle builders and a wealth of {needed} or more.')(
        {
          needed: '{work.[Wealth needed]}',
        },
      ),
      cost: ['Gold -= work.Price', 'site.Busy = TRUE'],
      do: [
        'site.Wealth += work.Wealth; site.Fields += work.Fields; Renown += work.Renown',
        'site.Busy = FALSE',
      ],
      say: phrase('{site}: the builders have finished ({work}).').template,
      takes: 'work.Turns',
    },
    {
      order: [festival, words('celebrate')],
      cost: ['Gold -= 20; Grain -= 5'],
      do: ['Mood += 1'],
      say: phrase('There is dancing in the streets. The mood: {Mood}.').template,
      perTurn: '1',
    },
    {
      order: [giveGold({ n: '{n: number}', friend: '{friend: Countries}' })],
      if: 'friend <> Country',
      otherwise: words('Name another country.'),
      cost: ['Gold -= n'],
      do: ['friend.Gold += n'],
    },
    {
      order: [sendGrain({ n: '{n: number}', friend: '{friend: Countries}' })],
      if: 'friend <> Country',
      otherwise: words('Name another country.'),
      cost: ['Grain -= n'],
      do: ['friend.Grain += n'],
    },
    {
      order: [decree({ plan: '{plan: text}' })],
      cost: ['Gold -= 10'],
      ask: phrase('{Country} decrees: {plan}. What comes of it?').template,
      perTurn: '1',
    },
  ],
  rows: (sides) => ({
    Countries: sides.map((side) => [side, 60, 20, 0, '20%', 'Calm']),
    Provinces: sides.flatMap((side, at) => [
      [capitalOf(at), side, 100, 4, false],
      [countrysideOf(at), side, 60, 6, false],
    ]),
    Projects: [
      [farm, 20, 1, 0, 0, 3, 0],
      [market, 30, 1, 0, 40, 0, 1],
      [words('Harbour'), 60, 2, 100, 90, 0, 3],
      [words('Cathedral'), 120, 3, 180, 0, 0, 12],
    ],
    Tidings: [
      [words('A quiet season'), 4, 0, 0, 0, words('The chronicler takes a holiday.')],
      [words('A caravan'), 2, 15, 0, 0, words('It pays every toll without haggling.')],
      [words('Gentle rains'), 2, 0, 8, 0, words('The barley stands shoulder high.')],
      [words('Mice'), 2, 0, -10, 0, words('The granary cat has been dismissed.')],
      [words('A royal wedding'), 1, -10, 0, 1, words('It is dear, and everyone is invited.')],
      [words('A scandal'), 1, 0, 0, -1, words('The treasurer has built a third palace.')],
    ],
  }),
  sample: [
    {
      side: words('Avelon'),
      orders: [build({ project: market, place: capitalOf(0) }), festival],
    },
    {
      side: words('Borovia'),
      orders: [tax({ n: 30 }), build({ project: farm, place: countrysideOf(1) })],
    },
    {
      side: words('Corvenia'),
      orders: [tax({ n: 10 }), giveGold({ n: 15, friend: words('Avelon') })],
    },
  ],
});
