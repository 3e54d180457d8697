import { orders } from '../../../src/engine/common/orders';
import { players } from '../../../src/engine/common/players';
import { islands as rulebook } from '../../../src/rulebooks/islands';
import { finds } from '../../../src/rulebooks/islands/tables/content';
import { creatures, items } from '../../../src/rulebooks/islands/tables/creatures';
import { fighters } from '../../../src/rulebooks/islands/tables/fights';
import { islands } from '../../../src/rulebooks/islands/tables/islands';
import { readPost, verdicts } from '../../engine/reading/post';
import { gameAt } from '../../support/game';
import { sky, spent } from './sky';

describe('islands/items', () => {
  test.each([
    ['create champion Smith', 'craft Sword for damage by Smith', 'create item Boat'],
    ['créer champion Smith', 'fabriquer Sword pour dégâts par Smith', 'create item Boat'],
    ['create champion Bran', 'Bran crafts a "Sword" for damage', 'create item Boat'],
  ])('a creature makes an item in the turn that it is created: %s, %s', (...lines) => {
    const after = sky()
      .order('Arden', ...lines)
      .advance();
    expect(after.rejections()).toEqual([]);
    expect(after.rows(items).map(({ item }) => item)).toEqual(['Boat', 'Sword']);
    expect(spent(after)).toBe(3);
  });

  test('a maker that nobody has created makes nothing', () => {
    const after = sky().order('Arden', 'craft Sword for damage by Smith').advance();
    expect([after.rejections().length, after.rows(items), spent(after)]).toEqual([1, [], 0]);
  });
});

test('islands/annex lets a new champion lead the attack', () => {
  const after = sky().order('Arden', 'create champion Vex', 'attack Brenn with Vex').advance();
  expect(after.rows(fighters).map(({ creature }) => creature)).toEqual(['Grom', 'Vex']);
});

describe('islands/create', () => {
  const five = sky().order(
    'Arden',
    ...['Bo', 'Cyr', 'Dax', 'Eld'].map((it) => `create champion ${it}`),
  );
  const champions = (game) => game.advance().where(creatures, 'island', 'Arden').length;

  test('an island has any number of champions, unless the house rule sets a cap', () => {
    expect(champions(five)).toBe(5);
    expect(champions(five.houseRule({ id: 'islands/create.champions' }, 2))).toBe(2);
  });

  test('a turn of the first rules still stops at three', () => {
    expect(champions(gameAt([rulebook], { ...five.position, rulesVersion: 1 }))).toBe(3);
  });
});

test('islands/asteroids add less in a turn than annexing an equal does at the worst loss', () => {
  // At level 1 there are 101 points, and an equal gives at least 1 x (100% - 50%).
  const largest = Math.max(
    ...sky()
      .rows(finds)
      .map(({ level }) => level),
  );
  expect(101 * largest).toBeLessThan(0.5);
});

describe('islands/move', () => {
  const approved = (game, from, order) => game.with(orders, { from, order, status: 'approved' });
  const played = sky().with(players, { player: 'Ann', sides: ['Arden'] });
  const cellOf = (after) => after.get(islands, 'Arden').cell;

  test('waits until the GM approves it', () => {
    const after = played.order('Arden', 'move to B2').advance();
    expect(cellOf(after)).toBe('A1');
    expect(after.rows(orders)).toMatchObject([{ status: 'proposed' }]);
  });

  test.each(['move to B2', 'переместиться на b2', 'B2로 이동', 'dériver vers B2'])(
    'once approved, %j moves the island for no points',
    (order) => {
      const after = approved(played, 'Arden', order).advance();
      expect([cellOf(after), spent(after)]).toEqual(['B2', 0]);
      expect(after.told('islands/move')).toEqual(['Arden drifts into the cell B2.']);
    },
  );

  test('can name an island, but cannot attack it before the next turn', () => {
    const apart = played.edit(islands, 'Brenn', { cell: 'C3' });
    const after = approved(apart, 'Arden', 'move to Brenn')
      .order('Arden', 'attack Brenn')
      .advance();
    expect(cellOf(after)).toBe('C3');
    expect(after.rejections()).toEqual(['Brenn is not another island in play in your cell.']);
  });

  test('is made once in a turn, and to another cell', () => {
    const after = ['move A1', 'move B2', 'move C3']
      .reduce((game, order) => approved(game, 'Arden', order), played)
      .advance();
    expect(cellOf(after)).toBe('B2');
    expect(after.rejections()).toHaveLength(2);
  });

  test.each(['We sail to B2.', 'Остров плывёт на B2', 'Notre île vogue vers B2'])(
    'is read from %j',
    (line) => {
      expect(verdicts(readPost(played, 'Arden', line))[0]).toMatch(/^(\? )?move B2$/);
    },
  );
});
