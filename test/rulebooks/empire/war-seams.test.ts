import { effects } from '../../../src/engine';
import { pregnancies } from '../../../src/rulebooks/empire/characters/pregnancies';
import { makeMischief } from '../../../src/rulebooks/empire/espionage/mischief';
import { loseCommander } from '../../../src/rulebooks/empire/forces/commander';
import { meetArmies } from '../../../src/rulebooks/empire/forces/movement';
import { laySieges } from '../../../src/rulebooks/empire/siege/siege';
import { armies, troops } from '../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../src/rulebooks/empire/tables/battles';
import { characters } from '../../../src/rulebooks/empire/tables/characters';
import { colonies } from '../../../src/rulebooks/empire/tables/colonies';
import { tradeShips } from '../../../src/rulebooks/empire/tables/navy';
import { regions } from '../../../src/rulebooks/empire/tables/regions';
import { storyWaits, SYSTEMS } from '../../../src/rulebooks/empire/tables/systems';
import { units } from '../../../src/rulebooks/empire/tables/units';
import { engaged, facing, round, STEADY } from './battle/lines';
import { answered, heardBy } from './diplomacy/court';
import { atWar, withArmy } from './field';
import { CALM, changeBy } from './realm';

const DICE = { ...CALM, ...STEADY };

describe('empire/siege: a relief army', () => {
  /** Arden's 10 besiege 2 behind a fort, whose morale is down to 40. */
  const relievedBy = (count) => {
    const map = atWar()
      .edit(regions, 'Fenwick', { fort: 2 })
      .with(regions, { region: 'Marsh', faction: 'Brenn', neighbours: ['Fenwick'] })
      .with(units, { faction: 'Brenn', unit: 'Company', region: 'Fenwick', count: 2 });
    const siege = withArmy(map, 'Arden', 'Fenwick', 10, { food: 50_000 })
      .run(laySieges)
      .edit(armies, 'Brenn,1', { morale: 40 });
    const marching = { army: 2, food: 50_000, destination: 'Fenwick' };
    return withArmy(siege, 'Brenn', 'Marsh', count, marching);
  };

  test('that wins lifts the siege, and the garrison goes back to the reserves', () => {
    const after = relievedBy(20).advance(DICE);
    expect(after.rows(battles)).toEqual([]);
    expect(after.get(regions, 'Fenwick').occupier).toBeNull();
    expect(after.get(armies, 'Arden', 1).region).toBe('Oakvale');
    expect(after.rows(units)).toMatchObject([{ region: 'Fenwick', count: 2 }]);
  });

  test('that loses does not restore the garrison’s morale', () => {
    const after = relievedBy(1).advance(DICE);
    const siege = after.told().slice(after.told().indexOf('Siege of Fenwick, round 1.'));
    expect(siege[2]).toBe('Brenn garrison: 2 units, strength 20, morale 40.');
    expect(after.get(regions, 'Fenwick').occupier).toBe('Arden');
  });

  test('leaves the garrison in place for as long as it fights', () => {
    const after = relievedBy(10)
      .edit(armies, 'Brenn,2', { region: 'Fenwick' })
      .run(meetArmies)
      .run(laySieges);
    expect(after.rows(battles)).toMatchObject([{ kind: 'field', defendingArmy: 2 }]);
    expect(after.get(armies, 'Brenn', 1)).toMatchObject({ garrison: true, morale: 40 });
  });
});

test('empire/supply: in a battle, 400 food at 20% efficiency is 320 a round', () => {
  const wagons = { side: 'Arden', name: 'Wagons', effect: 'supply efficiency +20%' };
  const start = engaged(facing(8, 8)).with(effects, wagons);
  const eaten = (after) =>
    ['Arden,1', 'Brenn,1'].map((army) => changeBy(after, 'empire/supply', army, 'food'));
  expect(eaten(round(start))).toEqual([-320, -400]);
});

test('empire/battle: the tabs for staging one are shown while empty', () => {
  expect([armies, troops, battles].filter(({ hidden }) => hidden)).toEqual([]);
});

describe('empire/duel: a fallen commander', () => {
  const fallen = () =>
    withArmy(atWar(), 'Arden', 'Oakvale', 1, { commander: 'Ada' })
      .with(characters, { character: 'Ada', faction: 'Arden', role: 'commander' })
      .with(units, { faction: 'Arden', unit: 'Company', region: 'Oakvale' })
      .houseRule(storyWaits, true)
      .run((turn) => loseCommander(turn, turn.get(armies, 'Arden', 1), 'Brenn'));

  test('is given no command while their fate is undecided', () => {
    const after = fallen().order('Arden', 'reinforce army 1 under Ada', 'muster').advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining('Ada fell in battle')]);
    expect(after.rows(armies).map(({ commander }) => commander)).toEqual([null, null]);
  });

  test('who is captured takes an unborn child along', () => {
    const start = fallen().with(pregnancies, { mother: 'Ada', faction: 'Arden', due: 4 });
    const after = answered(start, 'empire/duel', 'captured').advance(CALM);
    expect(after.get(pregnancies, 'Ada').faction).toBe('Brenn');
  });
});

describe('a colony in a war', () => {
  const cape = { kind: 'newWorld', faction: 'Brenn', vitality: 2, control: 25 };
  const offshore = () =>
    withArmy(
      atWar().with(
        regions,
        { region: 'Cape', ...cape },
        { region: 'Ocean', kind: 'sea', neighbours: ['Cape'] },
      ),
      'Arden',
      'Ocean',
      1,
      { service: 'naval' },
    );
  const dice = { ...CALM, 'empire/colony-growth': 100, 'empire/colony-control': 100 };

  test('empire/blockade stops its output', () => {
    const stored = (start) => start.advance(dice).get(colonies, 'Cape').food;
    expect([offshore(), offshore().order('Arden', 'blockade Cape')].map(stored)).toEqual([200, 0]);
  });

  test('empire/blockade leaves it alone while colonies are off', () => {
    const off = offshore().houseRule(SYSTEMS.colonies, false);
    expect(off.order('Arden', 'blockade Cape').advance(dice).rejections()).toHaveLength(1);
  });

  test('empire/war: a peace may cede it', () => {
    const after = offshore()
      .order('Arden', 'offer peace to Brenn taking Cape')
      .order('Brenn', 'offer peace to Arden giving Cape')
      .advance(dice);
    expect(after.get(regions, 'Cape').faction).toBe('Arden');
  });
});

test('empire/upkeep: ships cost nothing and stay put while the navy is off', () => {
  const hulks = { faction: 'Arden', unit: 'Hulk', count: 2 };
  const after = atWar({ food: 1000 })
    .with(units, { ...hulks, region: 'Oakvale' }, { ...hulks, unit: 'Company', region: 'Oakvale' })
    .with(tradeShips, { ...hulks, region: 'Fenwick' })
    .houseRule(SYSTEMS.navy, false)
    .advance(CALM);
  expect(changeBy(after, 'empire/upkeep', 'Arden', 'food')).toBe(-20);
  expect(after.rows(tradeShips)).toHaveLength(1);
});

test('empire/armies: a fleet does not make an order ambiguous while the navy is off', () => {
  const army = withArmy(atWar(), 'Arden', 'Oakvale', 1);
  const after = withArmy(army, 'Arden', 'Oakvale', 1, { army: 2, service: 'naval' })
    .houseRule(SYSTEMS.navy, false)
    .order('Arden', 'stance Onslaught')
    .advance(CALM);
  expect(after.rows(armies).map(({ stance }) => stance)).toEqual(['Onslaught', null]);
});

describe('empire/plots: sabotage of an army', () => {
  const PLOTS = 'empire/plots';
  const home = () => atWar({}, { food: 1000, manpower: 1000 });
  const camps = () =>
    withArmy(withArmy(home(), 'Brenn', 'Fenwick', 1), 'Brenn', 'Fenwick', 2, { army: 2 });
  const struck = (start, target) =>
    start.run((turn) =>
      makeMischief(
        turn,
        { faction: 'Arden', victim: 'Brenn', plot: 'sabotage', target },
        'sabotage',
      ),
    );

  test.each([
    ['army 1', 1],
    ['армия 1', 1],
    ['군단 1', 1],
    ['armée 1', 1],
    ['the army in Fenwick', 2],
  ])('“%s” spoils the supplies of army %i', (target, number) => {
    expect(struck(camps(), target).advance(CALM).ledger(PLOTS)).toMatchObject([
      { key: ['Brenn', String(number)], column: 'food', change: -300 },
      { key: ['Brenn', String(number)], column: 'manpower', change: -200 },
    ]);
  });

  test('the plotter does not learn whether it exists', () => {
    const heard = (start) => heardBy(struck(start, 'army 1').advance(CALM), 'Arden', PLOTS);
    expect(heard(home())).toHaveLength(1);
    expect(heard(camps())).toEqual(heard(home()));
  });
});
