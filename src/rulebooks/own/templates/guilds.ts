/** A faction game. Crews take districts from each other, and must be paid. */
import { phrase, words } from '../../../engine';
import { nthOf, template } from './template';

const hire = phrase('hire {trade} in {place} as {title}');
const move = phrase('move {crew} to {place}');
const attack = phrase('attack {target} with {crew}');
const seize = phrase('seize {place}');
const train = words('train');
const scheme = phrase('scheme {plan}');

const bruisers = words('Bruisers');
const lookouts = words('Lookouts');
const docks = words('Docks');

const HOMES = [
  words('Tanneries'),
  words('Ropewalk'),
  words('Belltower'),
  words('Foundries'),
  words('Gardens'),
  words('Catacombs'),
];
const CREWS = [
  words('Magpies'),
  words('Ferrets'),
  words('Jackdaws'),
  words('Badgers'),
  words('Hornets'),
  words('Otters'),
];
const homeOf = (side: number) => nthOf(HOMES, side);
const crewOf = (side: number) => nthOf(CREWS, side);

const ACTION = 'Actions -= 1';

export const guilds = template({
  id: 'guilds',
  name: words('Knives in the Fog'),
  about: words(
    'A faction game. Hire crews, fight over a city’s districts with opposed rolls, and find the wages. The first guild with 20 sway wins.',
  ),
  columns: {
    Guilds: [
      ['Guild', 'side', 'everyone'],
      ['Coin', 'stock', 'owner', { least: '0' }],
      ['Actions', 'stock', 'owner', { least: '0' }],
      ['Might', 'stock', 'everyone', { least: '1', most: '5' }],
      ['Sway', 'stock', 'everyone'],
      ['Income', 'computed', 'owner', { formula: 'SUM(Districts, Takings)' }],
      ['Upkeep', 'computed', 'owner', { formula: 'SUM(Assets, Trade.Wage)' }],
    ],
    Districts: [
      ['District', 'name', 'everyone'],
      ['Owner', 'owner', 'everyone'],
      ['Takings', 'number', 'everyone'],
    ],
    Assets: [
      ['Asset', 'name', 'everyone'],
      ['Owner', 'owner', 'everyone'],
      ['Trade', 'Hirelings', 'everyone'],
      ['Place', 'Districts', 'everyone'],
      ['Health', 'stock', 'everyone', { least: '0', most: 'Trade.Toughness' }],
    ],
    Hirelings: [
      ['Trade', 'name', 'everyone'],
      ['Price', 'number', 'everyone'],
      ['Wage', 'number', 'everyone'],
      ['Might needed', 'number', 'everyone'],
      ['Toughness', 'number', 'everyone'],
      ['Attack', 'number', 'everyone'],
      ['Defence', 'number', 'everyone'],
    ],
  },
  constants: [{ name: 'Actions per turn', is: 'number', value: 2 }],
  rules: [
    {
      rule: words('Founding'),
      when: 'joining',
      forEach: 'Guilds',
      do: [
        'add Districts(Owner = Guild, Takings = 4)',
        'Coin = 10; Actions = [Actions per turn]; Might = 1',
      ],
      seenBy: 'owner',
    },
    {
      rule: words('Dues'),
      forEach: 'Guilds',
      do: ['Coin += Income; Sway += COUNT(Districts)'],
      say: phrase('The districts pay {Income} coin. Wages come to {Upkeep}.').template,
      seenBy: 'owner',
    },
    {
      rule: words('Wages'),
      forEach: 'Assets by -Trade.Wage',
      if: 'Health > 0',
      do: [
        'let paid = Owner.Coin >= Trade.Wage',
        'if paid: Owner.Coin -= Trade.Wage',
        'if NOT(paid): Health -= 3',
      ],
      seenBy: 'owner',
    },
    {
      rule: words('Losses'),
      forEach: 'Assets',
      if: 'Health = 0',
      do: ['remove Asset'],
      say: phrase('{Asset} ({Owner}): the last of them slips away into the fog.').template,
      seenBy: 'everyone',
    },
    {
      rule: words('Rest'),
      when: 'end of turn',
      forEach: 'Assets',
      if: 'AND(Place.Owner = Owner, Health < Trade.Toughness)',
      do: ['Health += 1'],
      seenBy: 'everyone',
    },
    {
      rule: words('A new night'),
      when: 'end of turn',
      forEach: 'Guilds',
      do: ['Actions = [Actions per turn]'],
      seenBy: 'owner',
    },
  ],
  orders: [
    {
      order: [
        hire({
          trade: '{sort: Hirelings}',
          place: '{site: own Districts}',
          title: '{title: text}',
        }),
      ],
      if: 'Might >= sort.[Might needed]',
      otherwise: phrase('They serve only a guild with a might of {needed} or more.')({
        needed: '{sort.[Might needed]}',
      }),
      cost: [ACTION, 'Coin -= sort.Price'],
      do: [
        'add Assets(Asset = title, Owner = Guild, Trade = sort, Place = site, Health = sort.Toughness)',
      ],
    },
    {
      order: [move({ crew: '{crew: own Assets}', place: '{site: Districts}' })],
      cost: [ACTION],
      do: ['crew.Place = site'],
    },
    {
      order: [attack({ target: '{target: Assets}', crew: '{crew: own Assets}' })],
      if: 'AND(target.Owner <> Guild, target.Place = crew.Place, crew.Health > 0)',
      otherwise: words('It takes a crew that is on its feet, and a rival in the same district.'),
      cost: [ACTION],
      do: [
        'let blow = 1d10 + Might + crew.Trade.Attack',
        'let parry = 1d10 + target.Owner.Might + target.Trade.Defence',
        'if blow > parry: target.Health -= blow - parry',
        'if blow < parry: crew.Health -= 1',
      ],
      say: phrase('{blow} against {parry}. Health left: {crew} {ours}, {target} {theirs}.')({
        blow: '{blow}',
        parry: '{parry}',
        crew: '{crew}',
        ours: '{crew.Health}',
        target: '{target}',
        theirs: '{target.Health}',
      }),
    },
    {
      order: [seize({ place: '{site: Districts}' })],
      if: 'SUM(Assets, Health, Place = site) > SUM(ALL(Assets), Health, Place = site) / 2',
      otherwise: words('Your crews there need more health than all the others together.'),
      cost: [ACTION],
      do: ['site.Owner = Guild'],
      say: phrase('{site}: your sign is chalked on every door.').template,
    },
    {
      order: [train],
      if: 'Might < 5',
      otherwise: words('Your guild has nothing left to learn.'),
      cost: [ACTION, 'Coin -= 5 * Might'],
      do: ['Might += 1'],
      perTurn: '1',
    },
    {
      order: [scheme({ plan: '{plan: text}' })],
      cost: [ACTION],
      ask: phrase('{Guild} schemes: {plan}. What comes of it?').template,
    },
  ],
  rows: (sides) => ({
    Guilds: sides.map((side) => [side, 10, 2, 1, 0]),
    Districts: [
      [docks, '', 5],
      [words('Bazaar'), '', 3],
      [words('Shambles'), '', 2],
      ...sides.map((side, at) => [homeOf(at), side, 4]),
    ],
    Assets: sides.map((side, at) => [crewOf(at), side, bruisers, docks, 6]),
    Hirelings: [
      [lookouts, 3, 1, 1, 4, 0, 2],
      [bruisers, 5, 2, 1, 6, 2, 1],
      [words('Duellists'), 8, 3, 2, 6, 4, 3],
      [words('Alchemists'), 12, 4, 3, 5, 7, 1],
    ],
  }),
  sample: [
    {
      side: words('Lamplighters'),
      orders: [attack({ target: crewOf(1), crew: crewOf(0) }), train],
    },
    {
      side: words('Ratcatchers'),
      orders: [hire({ trade: lookouts, place: homeOf(1), title: words('Owls') })],
    },
    {
      side: words('Ferrymen'),
      orders: [
        move({ crew: crewOf(2), place: words('Bazaar') }),
        seize({ place: words('Bazaar') }),
      ],
    },
  ],
});
