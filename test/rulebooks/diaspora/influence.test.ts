import { effects } from '../../../src/engine/common/effects';
import { exact } from '../../../src/engine/numbers/exact';
import { eldersRate, keptShare } from '../../../src/rulebooks/diaspora/house-rules';
import { checkShares, storable } from '../../../src/rulebooks/diaspora/shares';
import { diasporas, influence, patrons } from '../../../src/rulebooks/diaspora/tables';
import { city, cityWith, money, population, share } from './city';

const example = (game = city()) =>
  game.order('Vasya', 'invest Goblins 30 000').order('Petya', 'invest Goblins 15 000');

/** Vasya's orcs fall on the goblins. */
const atWar = (goblins) =>
  cityWith(['Orcs', 'Vasya', 0.6], ['Goblins', 'Petya', 0.4])
    .edit(diasporas, 'Goblins', { population: goblins })
    .order('Vasya', 'vote Orcs attack Goblins');

describe('diaspora/invest', () => {
  test('is paid from the opening money, as listed; one that is too dear is rejected alone and whole', () => {
    const played = city()
      .order(
        'Vasya',
        'invest Orcs 40k',
        'invest Elves 10001',
        'invest Dwarves the rest',
        'invest Humans all',
      )
      .advance();
    expect(played.rejections()).toEqual([
      'It needs 10,001, and you have 10,000. Invest less, or “the rest”.',
      'You have no money left this turn.',
    ]);
    expect(played.ledger('diaspora/invest')).toMatchObject([
      { after: 0, working: '40,000 → Orcs; 10,000 → Dwarves' },
    ]);
  });

  test('several in one race add up', () => {
    const played = city().order('Vasya', 'invest Goblins 5k', 'invest Goblins 10k').advance();
    expect(share(played, 'Goblins', 'Vasya')).toBe(0.375);
  });

  test('money put into a race that dies this turn is lost', () => {
    const played = atWar(1000).order('Petya', 'invest Goblins 20k').advance();
    expect(money(played, 'Petya')).toBe(30_000);
    expect(played.told()).toContain(
      'Order “invest Goblins 20,000”: 20,000 paid and lost, for Goblins have died out.',
    );
  });

  test('nothing, or anything in an extinct race, is rejected', () => {
    const played = city()
      .edit(diasporas, 'Elves', { population: 0 })
      .order('Vasya', 'invest Orcs 0', 'invest Elves 5')
      .advance();
    expect(played.rejections()).toEqual([
      'Invest 1 at least.',
      'Elves are extinct. Choose a race that survives.',
    ]);
  });
});

describe('diaspora/elders', () => {
  test('invest a tenth of the income before growth', () => {
    expect(example().advance().told('diaspora/elders')).toEqual([
      'The elders of Goblins invest 5,000, of 50,000 in all.',
    ]);
  });

  test('invest after battles, without rounding', () => {
    // 100,001 goblins lose 12,000 x 120,000 / 80,000.8 / 80% = 22,499 and keep 77,502.
    const played = atWar(100_001).order('Petya', 'invest Goblins 100').advance();
    expect(played.told('diaspora/elders')).toEqual([
      'The elders of Goblins invest 3,875.1, of 3,975.1 in all.',
    ]);
  });

  test('invest at the rate of the house rule', () => {
    expect(share(example(city().houseRule(eldersRate, 0.3)).advance(), 'Goblins', 'Vasya')).toBe(
      0.25,
    );
  });
});

describe('diaspora/influence', () => {
  test('the rulebook’s example gives 30% and 15%', () => {
    const played = example().advance();
    expect([share(played, 'Goblins', 'Vasya'), share(played, 'Goblins', 'Petya')]).toEqual([
      0.3, 0.15,
    ]);
  });

  test('half the old share is kept, and the ledger shows the working', () => {
    const played = example(cityWith(['Goblins', 'Vasya', 0.3])).advance();
    expect(played.ledger('diaspora/influence').find(({ key }) => key[1] === 'Vasya')).toMatchObject(
      {
        after: 0.45,
        working: '30% / 2 + 50% x 30,000 / 50,000',
      },
    );
  });

  test('a house rule sets how much is kept', () => {
    const game = cityWith(['Goblins', 'Vasya', 0.5]).houseRule(keptShare, 0.8);
    expect(share(example(game).advance(), 'Goblins', 'Vasya')).toBe(0.52);
  });

  test('a share keeps at least twelve decimals', () => {
    const played = city().order('Vasya', 'invest Goblins 2000').advance();
    expect(share(played, 'Goblins', 'Vasya')).toBeCloseTo(1 / 7, 13);
  });

  test('shares stay when nobody invests, the elders included', () => {
    const game = cityWith(['Goblins', 'Vasya', 0.3]).edit(diasporas, 'Goblins', { income: 0 });
    expect(share(game.advance(), 'Goblins', 'Vasya')).toBe(0.3);
  });

  test('shares of more than 100% are a problem, and three rounded thirds are not', () => {
    const held = (...shares) =>
      cityWith(...['Vasya', 'Petya', 'Kolya'].map((patron, at) => ['Orcs', patron, shares[at]]))
        .with(patrons, { patron: 'Kolya', money: 0 })
        .problems();
    expect(held(0.5, 0.5, 0.01)).toEqual([
      'The shares in Orcs add up to 101%, which is more than 100%.',
    ]);
    expect(held(0.333333333333334, 0.333333333333334, 0.333333333333334)).toEqual([]);
  });
});

describe('diaspora/growth', () => {
  test('each printed race grows by its own rate', () => {
    const played = city().advance();
    expect(
      ['Humans', 'Elves', 'Dwarves', 'Hobbits', 'Orcs', 'Goblins'].map((race) =>
        population(played, race),
      ),
    ).toEqual([110_000, 105_000, 107_500, 110_000, 112_500, 115_000]);
  });

  test('is rounded down', () => {
    expect(
      population(city().edit(diasporas, 'Goblins', { population: 13 }).advance(), 'Goblins'),
    ).toBe(14);
  });

  test('a race at 0 stays extinct, and its shares are void', () => {
    const played = atWar(1000).advance();
    expect(played.find(influence, 'Goblins', 'Petya')).toBeUndefined();
    expect(played.ledger('diaspora/growth')).toContainEqual(
      expect.objectContaining({ key: ['Goblins', 'Petya'], change: -0.4 }),
    );
    expect(population(played.advance(), 'Goblins')).toBe(0);
  });

  test('money put into a race that dwindles to nothing is lost too', () => {
    const played = city()
      .edit(diasporas, 'Elves', { growth: -1 })
      .order('Vasya', 'invest Elves 5k')
      .advance();
    expect([money(played, 'Vasya'), played.rows(influence)]).toEqual([45_000, []]);
    expect(played.told()).toContain(
      'Order “invest Elves 5,000”: 5,000 paid and lost, for Elves have died out.',
    );
    expect(played.told('diaspora/influence')).toEqual([]);
  });
});

describe('diaspora/income', () => {
  test('the rulebook’s example pays 17,250 and 8,625', () => {
    const played = example().advance();
    expect([money(played, 'Vasya'), money(played, 'Petya')]).toEqual([37_250, 43_625]);
  });

  test('each payout is rounded down by itself', () => {
    // 0.05% of 57,500 is 28.75, and of 131,250 is 65.625.
    const played = cityWith(['Goblins', 'Vasya', 0.001], ['Elves', 'Vasya', 0.001]).advance();
    expect(money(played, 'Vasya')).toBe(50_000 + 28 + 65);
  });

  test('a share that no cell holds exactly still pays in full', () => {
    // 3,000 against the elders' 6,000 buys a sixth of 60,000, and a twelfth the turn after.
    const game = city().edit(diasporas, 'Humans', { population: 60_000, growth: 0 });
    const first = game.order('Vasya', 'invest Humans 3000').advance();
    expect([money(first, 'Vasya'), money(first.advance(), 'Vasya')]).toEqual([57_000, 62_000]);
  });

  test.each([
    [['income +25%', 'income +10%'], 23_287],
    [['income -150%'], 0],
    [['income -20000'], 0],
  ])('effects %j make 17,250 into %d', (terms, earned) => {
    const game = city().with(
      effects,
      ...terms.map((effect) => ({ side: 'Vasya', name: effect, effect })),
    );
    expect(money(example(game).advance(), 'Vasya')).toBe(20_000 + earned);
  });

  test('the report’s parts add up to the income, effects included', () => {
    const game = city().with(effects, { side: 'Vasya', name: 'Fair', effect: 'income +10%' });
    expect(example(game).advance().told('diaspora/income')).toContain(
      'Vasya earns 18,975 (Goblins 17,250; effects +1,725) and now has 38,975.',
    );
  });
});

describe('diaspora/influence in the tab', () => {
  test('a share is cut short, so that the shares of a race never pass 100%', () => {
    expect(storable(exact(2).over(3))).toBe(0.666666666666666);
  });

  test('of shares that pass 100%, the largest is pointed at', () => {
    const [{ place }] = checkShares(cityWith(['Orcs', 'Petya', 0.2], ['Orcs', 'Vasya', 0.9]));
    expect(place.row.patron).toBe('Vasya');
  });
});
