import { words } from '../../../../src/engine';
import { say } from '../../../../src/engine/text/language';
import { empire } from '../../../../src/rulebooks/empire';
import * as starting from '../../../../src/rulebooks/empire/founding/house-rules';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { armies } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { colonies } from '../../../../src/rulebooks/empire/tables/colonies';
import { estates } from '../../../../src/rulebooks/empire/tables/estates';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { blockades } from '../../../../src/rulebooks/empire/tables/navy';
import { price } from '../../../../src/rulebooks/empire/tables/prices';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { game } from '../../../support/game';
import { changeBy, twoRealms } from '../realm';
import { frontLine } from './front-line';
import { founding, newGame, reachable } from './new-game';

const cause = { rule: 'campaign/roster', working: words('roster') };

function joined(before, details = '') {
  let refusal;
  const after = before.run((turn) => {
    refusal = empire.setup.join(turn, { side: 'Corin', details, cause, random: founding().random });
  });
  return { after, refusal: refusal && say(refusal.reason, 'en') };
}
const left = (before, side) => before.run((turn) => empire.setup.leave(turn, { side, cause }));
const landOf = (world, side) => world.where(regions, 'faction', side).map(({ region }) => region);

describe('empire/start: a newcomer', () => {
  const two = newGame('Arden', 'Brenn');

  test('gets a homeland that adjoins the map, and its stocks through the ledger', () => {
    const { after } = joined(two);
    const land = landOf(after, 'Corin');
    expect(after.problems()).toEqual([]);
    expect(land).toHaveLength(10);
    expect(reachable(after.rows(regions), land[0], ({ kind }) => kind === 'land').size).toBe(30);
    expect(changeBy(after, cause.rule, 'Corin', 'funds')).toBe(300);
    expect(after.get(factions, 'Corin')).toMatchObject({ food: 1000, mercantilism: 0.2 });
  });

  test('gets the figures in the house rules', () => {
    const { after } = joined(
      two
        .houseRule(starting.startingStocks, price({ funds: 7 }))
        .houseRule(starting.startingSupport, 81),
    );
    expect(after.get(factions, 'Corin')).toMatchObject({ funds: 7, food: 0 });
    expect(after.get(estates, 'Corin', 'Nobles').support).toBe(81);
  });

  test('can be the first faction of an empty game', () => {
    const { after } = joined(game(empire));
    expect(after.advance().problems()).toEqual([]);
    expect(landOf(after, 'Corin')).toHaveLength(10);
  });

  test('takes the unowned regions that the GM names, and no others', () => {
    const wanted = landOf(two, 'Brenn').slice(0, 2);
    const { after } = joined(left(two, 'Brenn'), wanted.join(', ').toUpperCase());
    expect(landOf(after, 'Corin')).toEqual(wanted);
    expect(after.rows(regions)).toHaveLength(two.rows(regions).length);
  });

  test.each(['Stonehaven', 'Great Ocean', 'Cape Hope', 'Nowhere'])('is refused %s', (details) => {
    const { after, refusal } = joined(two, details);
    expect(refusal).toContain(`“${details}” is not an unowned land region`);
    expect(after.sides(empire)).toEqual(['Arden', 'Brenn']);
  });
});

describe('a faction that leaves', () => {
  test('leaves its land on the map, and no cell that names it, after years of play', () => {
    let played = newGame('Arden', 'Brenn', 'Corin');
    while (played.turn <= 12) played = played.advance({}, { autopilot: true });
    const after = left(played, 'Brenn');
    const naming = empire.tables.filter((table) =>
      after.rows(table).some((row) => Object.values(row).flat().includes('Brenn')),
    );
    expect(naming.map(({ id }) => id)).toEqual([]);
    expect(landOf(after, null)).toEqual(expect.arrayContaining(landOf(played, 'Brenn')));
    expect(changeBy(after, cause.rule, 'Brenn', 'food')).toBe(-played.get(factions, 'Brenn').food);
  });

  test('sends foreign agents home', () => {
    const spy = { faction: 'Arden', agent: 'spy', number: 1, host: 'Brenn' };
    const after = left(newGame('Arden', 'Brenn').with(agents, spy), 'Brenn');
    expect(after.rows(agents)).toEqual([]);
    expect(after.advance().problems()).toEqual([]);
  });
});

describe('in the middle of a war', () => {
  const { game: before, besieged, occupied, colony } = frontLine();

  test.each(['Arden', 'Brenn'])('%s leaves no battle, blockade or occupation behind', (side) => {
    expect(before.problems()).toEqual([]);
    const after = left(before, side);
    expect([wars, battles, blockades].flatMap((table) => after.rows(table))).toEqual([]);
    expect(after.rows(regions).filter(({ occupier }) => occupier)).toEqual([]);
    expect(after.advance().problems()).toEqual([]);
  });

  test('a garrison whose besieger leaves returns to the reserves', () => {
    const after = left(before, 'Arden');
    expect(after.rows(armies)).toEqual([]);
    expect(after.get(units, 'Brenn', 'Militia', besieged).count).toBe(2);
  });

  test('a besieger whose foe leaves goes home, and the foe’s colony is empty again', () => {
    const after = left(before, 'Brenn');
    expect(landOf(after, 'Arden')).toContain(after.get(armies, 'Arden', 1).region);
    expect(after.get(regions, colony).faction).toBeNull();
    expect(after.rows(colonies)).toEqual([]);
  });

  test('a newcomer’s land is clear of foreign armies and occupiers', () => {
    const squatted = left(before, 'Brenn')
      .edit(regions, occupied, { occupier: 'Arden' })
      .with(armies, { faction: 'Arden', army: 3, region: occupied });
    const { after } = joined(squatted, occupied);
    expect(after.get(regions, occupied)).toMatchObject({ faction: 'Corin', occupier: null });
    expect(landOf(after, 'Arden')).toContain(after.get(armies, 'Arden', 3).region);
  });
});

test.each(['Arden', 'Brenn'])(
  'empire/start: a battle and an occupation typed with no war end when %s leaves',
  (side) => {
    const staged = twoRealms()
      .with(factions, { faction: 'Cael' })
      .with(regions, { region: 'Moor', faction: 'Cael', occupier: 'Dun' })
      .with(factions, { faction: 'Dun' })
      .edit(regions, 'Fenwick', { occupier: 'Arden' })
      .with(armies, { faction: 'Arden', army: 1, region: 'Fenwick' })
      .with(armies, { faction: 'Brenn', army: 1, region: 'Fenwick', garrison: true })
      .with(battles, { attacker: 'Arden', defender: 'Brenn', region: 'Fenwick', kind: 'siege' });
    const after = left(staged, side);
    expect([after.rows(battles), after.where(armies, 'garrison', true)]).toEqual([[], []]);
    expect(after.rows(regions).flatMap(({ occupier }) => occupier ?? [])).toEqual(['Dun']);
  },
);
