import { sheets } from '../../../src/rulebooks/islands/creatures/sheet-table';
import { creatures, items, skills } from '../../../src/rulebooks/islands/tables/creatures';
import { cap, mostChampions } from '../../../src/rulebooks/islands/tables/house-rules';
import { islands } from '../../../src/rulebooks/islands/tables/islands';
import { knowing, PLAIN, sky, spent } from './sky';

const ordered = (at, ...lines) => at.order('Arden', ...lines).advance();
const aria = (at) => at.get(creatures, 'Aria', 'Arden');
const wolves = (count = 1) =>
  sky().with(creatures, { creature: 'Wolf', island: 'Arden', count, ...PLAIN });
const item = (boost, bonus, cells = {}) => ({
  item: boost,
  island: 'Arden',
  boost,
  bonus,
  holders: ['Aria'],
  ...cells,
});

describe('islands/create', () => {
  test('with a limit of three champions, there is no fourth', () => {
    const after = ordered(
      sky().houseRule(mostChampions, 3),
      ...['Bran', 'Cora', 'Dagg'].map((name) => `create champion ${name}`),
    );
    expect(after.rejections()).toEqual([expect.stringContaining('may have 3')]);
  });

  test('a stat may start at the cap, and not above', () => {
    const after = ordered(
      sky().houseRule(cap, 15),
      'create Wolf vitality 15',
      'create Bear vitality 16',
    );
    expect(after.rejections()).toEqual(['Stats and skills stop at 15.']);
  });

  test('no more join a kind that has a skill and an item', () => {
    const at = wolves()
      .with(skills, { creature: 'Wolf', island: 'Arden', skill: 'Swords', level: 1 })
      .with(items, item('dodge', 1, { holders: ['Wolf'] }));
    expect(ordered(at, 'create Wolf').rejections()).toEqual([
      expect.stringMatching(/another name/),
    ]);
  });

  test('a later order finds a new name whatever its capitals', () => {
    const after = ordered(sky(), 'create champion Dagg', 'raise dagg vitality');
    expect(after.get(creatures, 'Dagg', 'Arden').vitality).toBe(11);
  });
});

test('islands/size: an island that is over full has room for 0', () => {
  expect(ordered(wolves(150), 'create Bear').rejections()).toEqual([
    'The island houses 100, and has room for 0 more.',
  ]);
});

describe('islands/raise', () => {
  test.each(['raise Aria magic', 'raise Aria magic with the rest'])(
    '“%s” takes 99 to 100, and no further',
    (line) => {
      const after = ordered(sky({ magic: 99 }).edit(islands, 'Arden', { level: 200 }), line);
      expect([aria(after).magic, spent(after)]).toEqual([100, 100]);
    },
  );

  test('to the value that it has is rejected', () => {
    expect(ordered(sky(), 'raise Aria magic to 10').rejections()).toHaveLength(1);
  });

  test('“the rest”, if too little for a step, is told the step’s price', () => {
    expect(ordered(sky(), 'search 95', 'raise Aria magic with the rest').rejections()).toEqual([
      'That costs 11 action points, with 6 left.',
    ]);
  });
});

describe('islands/training', () => {
  const swordsman = (level) => knowing(sky(), 'Aria', { Swords: level });

  test.each([
    ['train Aria Swords to 3', 3],
    ['train Aria Swords 1', 100],
    ['train Aria Swords 0', 3],
  ])('“%s” at level %i is rejected', (line, level) => {
    expect(ordered(swordsman(level), line).rejections()).toHaveLength(1);
  });

  test('a single point may be put in', () => {
    const after = ordered(swordsman(3), 'train Aria Swords 1');
    expect(after.get(skills, 'Aria', 'Arden', 'Swords')).toMatchObject({ level: 3, progress: 1 });
  });

  test('“the rest”, with none left, is told that there is none', () => {
    expect(ordered(sky(), 'train Aria Swords 20', 'train Aria Bows the rest').rejections()).toEqual(
      ['That takes 1 learning point, and Aria has 0 left.'],
    );
  });
});

test.each([
  [10, 9.5, { magic: 10, magicPluses: 10.5 }],
  [10, 10, { magic: 11, magicPluses: 0 }],
  [100, 100, { magic: 100, magicPluses: 101 }],
])('islands/pluses: one more on Magic %i with %d gives %j', (magic, magicPluses, expected) => {
  const after = ordered(sky({ magic, magicPluses }), 'train Aria Fire 2');
  expect(aria(after)).toMatchObject(expected);
  expect(after.told().join().includes('rises')).toBe(expected.magic > magic);
});

describe('islands/items', () => {
  test('those that others carry are not to spare', () => {
    const at = wolves(3).with(items, item('dodge', 1, { item: 'Collar', count: 3 }));
    expect(ordered(at, 'equip Collar on Wolf').rejections()).toEqual([
      expect.stringMatching(/^Wolf needs 3 of Collar, with 2 to spare/),
    ]);
  });

  test('the GM’s number takes a value to 0 at worst', () => {
    const at = sky().with(items, item('dodge', 1, { extra: -30 }));
    expect(at.advance().get(sheets, 'Aria', 'Arden')).toMatchObject({
      dodge: 0,
      items: expect.stringContaining('-29'),
    });
  });
});

test('islands/speed and islands/damage: the sheet keeps weapons and spells apart', () => {
  const at = knowing(sky({ vitality: 12, magic: 20 }), 'Aria', {
    Swords: 4,
    'Battle magic': 3,
    Fire: 5,
  });
  const sheet = at.with(items, item('magicDamage', 2)).advance().get(sheets, 'Aria', 'Arden');
  expect(sheet).toMatchObject({
    meleeSpeed: (10 + 4) * 2,
    spellSpeed: 20 + 3,
    weaponDamage: 12 + 2,
    spellDamage: 20 + 5 + 2,
  });
});

test('islands/crafts: the sheet shows no next step for a craft at Intellect', () => {
  const at = knowing(sky(), 'Aria', { Smithing: 10 });
  expect(at.advance().get(sheets, 'Aria', 'Arden').skills).toBe('Smithing 10');
});
