/** A kingdom game. Each venture is a check, and a larger realm is harder to rule and to feed. */
import { phrase, words } from '../../../engine';
import { template } from './template';

const collect = words('collect taxes');
const claim = words('claim land');
const holdCourt = words('hear petitions');
const raise = phrase('erect {structure}');
const buy = phrase('buy {n} food');
const swear = phrase('swear fealty to {lord}');

const hall = words('Hall');
const pasture = words('Pasture');
const barn = words('Barn');
const school = words('School');

const CHECK = 'let result = LOOKUP(Outcomes, 1d20 + Skill - Difficulty)';
const ANGER = 'Unrest += result.Anger';
const OUTCOME = '{result.Outcome}';

export const kingdoms = template({
  id: 'kingdoms',
  name: words('The Uneasy Crown'),
  about: words(
    'A kingdom game. Every venture ends in triumph, success, failure or disaster, while the realm eats and grumbles. The first kingdom of size 10 wins.',
  ),
  columns: {
    Kingdoms: [
      ['Kingdom', 'side', 'everyone'],
      ['Treasury', 'stock', 'owner', { least: '0' }],
      ['Food', 'stock', 'owner', { least: '0', most: '6 + SUM(Holdings, Structure.Storage)' }],
      ['Unrest', 'stock', 'everyone', { least: '0' }],
      ['Size', 'stock', 'everyone', { least: '1' }],
      ['Liege', 'Kingdoms', 'everyone'],
      ['Tribute owed', 'number', 'everyone', { least: '0' }],
      [
        'Skill',
        'computed',
        'everyone',
        { formula: 'SUM(Holdings, Structure.Bonus) - FLOOR(Unrest / 3)' },
      ],
      ['Difficulty', 'computed', 'everyone', { formula: '9 + CEILING(Size / 2)' }],
      ['Consumption', 'computed', 'everyone', { formula: 'Size - SUM(Holdings, Structure.Crop)' }],
    ],
    Holdings: [
      ['Owner', 'owner', 'everyone'],
      ['Structure', 'Structures', 'everyone'],
    ],
    Structures: [
      ['Structure', 'name', 'everyone'],
      ['Price', 'number', 'everyone'],
      ['Needs', 'Structures', 'everyone'],
      ['Bonus', 'number', 'everyone'],
      ['Crop', 'number', 'everyone'],
      ['Storage', 'number', 'everyone'],
    ],
    Outcomes: [
      ['Margin', 'name', 'everyone'],
      ['Outcome', 'text', 'everyone'],
      ['Yield', 'percent', 'everyone'],
      ['Anger', 'number', 'everyone'],
    ],
    Omens: [
      ['Roll', 'name', 'everyone'],
      ['Treasury', 'number', 'everyone'],
      ['Food', 'number', 'everyone'],
      ['Anger', 'number', 'everyone'],
      ['Story', 'text', 'everyone'],
    ],
  },
  constants: [
    { name: 'Omen chance', is: 'percent', value: 0.4 },
    { name: 'Breaking point', is: 'number', value: 10 },
  ],
  rules: [
    {
      rule: words('Founding'),
      when: 'joining',
      forEach: 'Kingdoms',
      do: ['add Holdings(Owner = Kingdom, Structure = "Hall")', 'Treasury = 8; Food = 4; Size = 3'],
      seenBy: 'owner',
    },
    {
      rule: words('Tribute'),
      when: 'before orders',
      forEach: 'Kingdoms',
      if: 'AND(NOT(ISBLANK(Liege)), [Tribute owed] > 0, Treasury >= 2)',
      do: ['Treasury -= 2; Liege.Treasury += 2; [Tribute owed] -= 2'],
      say: phrase('{Kingdom} pays tribute to {Liege}.').template,
      seenBy: 'everyone',
    },
    {
      rule: words('Famine'),
      forEach: 'Kingdoms',
      if: 'Food < Consumption',
      do: ['Unrest += 1d4 + 1'],
      say: phrase('{Kingdom}: the bread has run out. Unrest: {Unrest}.').template,
      seenBy: 'everyone',
    },
    {
      rule: words('Meals'),
      forEach: 'Kingdoms',
      do: ['Food -= Consumption'],
      seenBy: 'owner',
    },
    {
      rule: words('Omen'),
      when: 'end of turn',
      forEach: 'Kingdoms',
      if: 'CHANCE([Omen chance])',
      do: [
        'let sign = LOOKUP(Omens, 2d6)',
        'Treasury += sign.Treasury; Food += sign.Food; Unrest += sign.Anger',
      ],
      say: phrase('An omen for {kingdom}. {story}')({
        kingdom: '{Kingdom}',
        story: '{sign.Story}',
      }),
      seenBy: 'everyone',
    },
    {
      rule: words('Revolt'),
      when: 'end of turn',
      forEach: 'Kingdoms',
      if: 'Unrest >= [Breaking point]',
      do: ['Size -= 1; Unrest -= 5'],
      say: phrase('{Kingdom}: a march rises in revolt and breaks away. Size: {Size}.').template,
      seenBy: 'everyone',
    },
  ],
  orders: [
    {
      order: [collect],
      do: [CHECK, 'Treasury += ROUND((Size + 2) * result.Yield)', ANGER],
      say: phrase('{outcome}. In the treasury: {treasury}.')({
        outcome: OUTCOME,
        treasury: '{Treasury}',
      }),
      perTurn: '1',
    },
    {
      order: [claim],
      cost: ['Treasury -= 3'],
      do: [CHECK, 'Size += FLOOR(result.Yield)', ANGER],
      say: phrase('{outcome}. The size of the realm: {size}.')({
        outcome: OUTCOME,
        size: '{Size}',
      }),
      perTurn: '1',
    },
    {
      order: [holdCourt],
      cost: ['Treasury -= 1'],
      do: [CHECK, 'Unrest -= 2 * result.Yield'],
      say: phrase('{outcome}. Unrest: {unrest}.')({ outcome: OUTCOME, unrest: '{Unrest}' }),
      perTurn: '1',
    },
    {
      order: [raise({ structure: '{work: Structures}' })],
      if: 'AND(COUNT(Holdings, Structure = work.Needs) > 0, COUNT(Holdings, Structure = work) = 0)',
      otherwise: words('Each structure is built once, and only after the one that it needs.'),
      cost: ['Treasury -= work.Price'],
      do: ['add Holdings(Owner = Kingdom, Structure = work)'],
      perTurn: '1',
    },
    {
      order: [buy({ n: '{n: number}' })],
      cost: ['Treasury -= n'],
      do: ['Food += n'],
    },
    {
      order: [swear({ lord: '{lord: Kingdoms}' })],
      if: 'AND(lord <> Kingdom, OR(ISBLANK(Liege), [Tribute owed] = 0))',
      otherwise: words('Name another kingdom, and first pay off any tribute that you owe.'),
      do: ['Liege = lord; [Tribute owed] = 6; Unrest -= 4'],
      say: words('Your liege’s knights restore order. You owe 2 a turn for three turns.'),
    },
  ],
  rows: (sides) => ({
    Kingdoms: sides.map((side) => [side, 8, 4, 0, 3, '', 0]),
    Holdings: sides.map((side) => [side, hall]),
    Structures: [
      [hall, 0, '', 2, 1, 0],
      [pasture, 4, hall, 0, 2, 0],
      [barn, 3, pasture, 0, 1, 6],
      [words('Mill'), 8, barn, 0, 3, 0],
      [school, 5, hall, 2, 0, 0],
      [words('Chancery'), 9, school, 3, 0, 0],
    ],
    Outcomes: [
      [-99, words('Disaster'), '0%', 3],
      [-7, words('Failure'), '50%', 1],
      [0, words('Success'), '100%', 0],
      [8, words('Triumph'), '200%', -1],
    ],
    Omens: [
      [2, 0, -4, 2, words('A comet hangs over the fields, and the crops wither.')],
      [4, -2, 0, 1, words('Bandits have opened a toll booth of their own.')],
      [7, 0, 2, 0, words('The river is thick with salmon.')],
      [9, 3, 0, 0, words('A plough turns up a pot of old coins.')],
      [11, 0, 0, -3, words('A white stag bows to the crown, before witnesses.')],
    ],
  }),
  sample: [
    { side: words('Eastmarch'), orders: [collect, claim] },
    { side: words('Highmark'), orders: [collect, raise({ structure: pasture })] },
    { side: words('Lowland'), orders: [raise({ structure: school }), buy({ n: 2 })] },
  ],
});
