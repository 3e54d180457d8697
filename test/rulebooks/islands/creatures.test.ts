import { decisions } from '../../../src/engine/common/decisions';
import { sheets } from '../../../src/rulebooks/islands/creatures/sheet-table';
import { traitPrices } from '../../../src/rulebooks/islands/tables/content';
import { creatures, items, skills, traits } from '../../../src/rulebooks/islands/tables/creatures';
import { surplusLost } from '../../../src/rulebooks/islands/tables/house-rules';
import { knowing, sky, spent } from './sky';

const ordered = (at, ...lines) => at.order('Arden', ...lines).advance();
const aria = (at) => at.get(creatures, 'Aria', 'Arden');

describe('islands/create', () => {
  test('shares 10 points beyond 10 in each base stat', () => {
    const after = ordered(
      sky(),
      'create 20 Dire wolves vitality 14 agility 13 magic 2 physical defence 3',
    );
    expect(after.get(creatures, 'Dire wolves', 'Arden')).toMatchObject({
      count: 20,
      vitality: 14,
      agility: 13,
      intellect: 10,
      magic: 2,
      physicalDefence: 3,
    });
  });

  test.each([
    ['create Wolf vitality 15 magic 0 magic defence 6', /shares out 11 points/],
    ['create Wolf intellect 11', /Intellect is 10 at most/],
    ['create 2 champion Bran', /one at a time/],
    ['create Aria', /another name/],
  ])('%s is rejected, and costs nothing', (line, reason) => {
    const after = ordered(sky(), line);
    expect([after.rejections(), spent(after)]).toEqual([[expect.stringMatching(reason)], 0]);
  });

  test('more may join a kind until it has been improved', () => {
    const after = ordered(
      sky(),
      'create 2 Wolf agility 20',
      'create 3 wolves',
      'raise Wolf magic',
      'create Wolf',
    );
    expect(after.get(creatures, 'Wolf', 'Arden').count).toBe(5);
    expect(after.rejections()).toHaveLength(1);
  });

  test('later orders of the turn can name what was just created', () => {
    const after = ordered(
      sky(),
      'create champion Old Bran',
      'grant Old Bran Wings',
      'train Old Bran Bows 3',
      'craft Long bow for accuracy by Aria',
      'equip Long bow on Old Bran',
    );
    expect(after.rejections()).toEqual([]);
    expect(after.get(sheets, 'Old Bran', 'Arden')).toMatchObject({
      traits: 'Wings',
      skills: 'Bows 2 (0/3)',
      items: 'Long bow (accuracy +0)',
    });
  });

  test('another island’s names are neither in the way nor suggested', () => {
    const [reason] = ordered(sky(), 'raise Grum vitality').rejections();
    expect(reason).toContain('Grum');
    expect(reason).not.toContain('Grom');
    expect(ordered(sky(), 'raise Arya vitality').rejections()).toEqual([
      expect.stringContaining('“Arya” is taken to mean Aria.'),
    ]);
    expect(ordered(sky(), 'create grom').where(creatures, 'creature', 'Grom')).toHaveLength(2);
  });
});

test('islands/health: the sheet has Vitality x 5 + Magic', () => {
  expect(sky({ vitality: 12, magic: 8 }).advance().get(sheets, 'Aria', 'Arden').hitPoints).toBe(68);
});

describe('islands/raise', () => {
  test.each([
    ['raise Aria vitality', 11, 11],
    ['raise Aria vitality to 13', 13, 11 + 12 + 13],
    ['raise Aria vitality by 2', 12, 11 + 12],
    ['повысить Арии ЖС на 2', 12, 11 + 12],
    ['raise Aria vitality with the rest', 17, 98],
  ])('%s', (line, vitality, cost) => {
    const after = ordered(sky(), line);
    expect([aria(after).vitality, spent(after)]).toEqual([vitality, cost]);
  });

  test('is paid for each creature of a kind', () => {
    expect(spent(ordered(sky({ count: 3 }), 'raise Aria physical defence to 2'))).toBe(3 * (1 + 2));
  });

  test('stops at 100, and at the points left', () => {
    const after = ordered(sky({ magic: 100 }), 'raise Aria magic', 'raise Aria agility to 18');
    expect(after.rejections()).toEqual([
      'Stats and skills stop at 100.',
      'That costs 116 action points, with 101 left.',
    ]);
    expect(spent(after)).toBe(0);
  });
});

describe('islands/traits', () => {
  test('a new trait holds up nothing, is paid for once priced, and is remembered', () => {
    const asked = ordered(sky(), 'grant Aria fire breath', 'grant Aria Wings');
    expect(spent(asked)).toBe(5);
    expect(asked.advance().get(traits, 'Aria', 'Arden', 'fire breath').awaited).toBe(true);

    const priced = asked
      .edit(decisions, ['islands/traits', 'fire breath'], { answer: '12' })
      .advance();
    expect([spent(priced), priced.get(traits, 'Aria', 'Arden', 'fire breath').awaited]).toEqual([
      12,
      false,
    ]);
    const again = priced.order('Brenn', 'grant Fire Breath to Grom').advance();
    expect([spent(again), again.rows(decisions)]).toEqual([12, []]);
  });

  test('one that costs more than the island has is dropped, with the reason', () => {
    const after = ordered(sky(), 'grant Aria godhood')
      .with(traitPrices, { trait: 'Godhood', price: 500 })
      .advance();
    expect(after.told('islands/traits')).toEqual([
      expect.stringMatching(/costs 500 action points, with 101 left/),
    ]);
    expect([after.rows(traits), after.rows(decisions)]).toEqual([[], []]);
  });
});

describe('islands/training', () => {
  test('a part-paid step carries over, and unassigned points do not', () => {
    const first = ordered(sky(), 'train Aria Swords 8');
    expect(first.get(skills, 'Aria', 'Arden', 'Swords')).toMatchObject({ level: 3, progress: 2 });
    const second = ordered(first, 'train Aria Swords to 4', 'train Aria Bows 19');
    expect(second.get(skills, 'Aria', 'Arden', 'Swords')).toMatchObject({ level: 4, progress: 0 });
    expect(second.rejections()).toEqual(['That takes 19 learning points, and Aria has 18 left.']);
  });

  test('is for champions', () => {
    expect(ordered(sky({ champion: false }), 'train Aria Swords').rejections()).toEqual([
      expect.stringMatching(/^Only champions/),
    ]);
  });
});

describe('islands/pluses', () => {
  const nearly = () => sky({ magicPluses: 9 });

  test('keeps halves and the surplus, unless the switch says not', () => {
    expect(aria(ordered(nearly(), 'train Aria Fire 7'))).toMatchObject({
      magic: 11,
      magicPluses: 1.5,
    });
    expect(aria(ordered(nearly().houseRule(surplusLost, true), 'train Aria Fire 7'))).toMatchObject(
      { magic: 11, magicPluses: 0 },
    );
  });

  test('only a weapon leaves the player a choice', () => {
    const after = ordered(
      sky(),
      'train Aria Swords 4 agility',
      'train Aria Spears 6 strength',
      'train Aria Fire 2 agility',
    );
    expect(aria(after)).toMatchObject({ agilityPluses: 2, vitalityPluses: 3 });
    expect(after.rejections()).toEqual(['Fire gives its pluses to: Magic.']);
  });
});

test('islands/crafts: training stops at Intellect', () => {
  const smith = knowing(sky(), 'Aria', { Smithing: 9 });
  expect(ordered(smith, 'train Aria Smithing 11').rejections()).toEqual([
    'A craft cannot pass Intellect, which is 10.',
  ]);
  const after = ordered(smith, 'train Aria Smithing the rest', 'train Aria Bows the rest');
  expect(after.rows(skills)).toMatchObject([
    { skill: 'Bows', level: 4, progress: 0 },
    { skill: 'Smithing', level: 10, progress: 0 },
  ]);
});

describe('islands/items', () => {
  test('the bonus is craft + artifice + the GM’s number', () => {
    const made = ordered(
      knowing(sky(), 'Aria', { Smithing: 7, Alchemy: 2, Artifice: 3 }),
      'create item Axe for damage by Aria',
      'equip Axe on Aria',
    );
    expect(made.get(items, 'Axe', 'Arden').bonus).toBe(10);
    expect(
      made.edit(items, ['Axe', 'Arden'], { extra: 4 }).advance().get(sheets, 'Aria', 'Arden')
        .weaponDamage,
    ).toBe(10 + 10 + 4);
  });

  test('each creature of a kind needs its own', () => {
    const after = ordered(
      sky(),
      'create 3 Wolf',
      'craft 2 Collar for dodge by Aria',
      'equip Collar on Wolf',
    );
    expect(after.rejections()).toEqual([
      expect.stringMatching(/^Wolf needs 3 of Collar, with 2 to spare/),
    ]);
  });
});
