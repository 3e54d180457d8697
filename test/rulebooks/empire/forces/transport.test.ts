import { unitsPerShip } from '../../../../src/rulebooks/empire/forces/aboard';
import { armies, troops } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { gameAt } from '../../../support/game';
import { withArmy } from '../field';
import { changeBy } from '../realm';
import { armyIn, atSea, expedition, FAIR, fleetIn, strait, voyage, withFleet } from './strait';

const ordered = (start, ...lines) => start.order('Arden', ...lines).advance(FAIR);
const refusal = (start, ...lines) =>
  ordered(start, ...lines)
    .rejections()
    .join();
const toIsle = (start) => start.order('Arden', 'march army 1 to Isle');

describe('empire/transport', () => {
  test('going aboard, each sea zone and the landing take a turn each', () => {
    expect(voyage(toIsle(expedition()), 3)).toEqual(['Bay/Bay', 'Deep/Deep', 'Isle/Deep']);
  });

  test('the order names the way and the turn of arrival', () => {
    expect(ordered(expedition('Ash'), 'march army 1 to Peak').outcome.orders[0].outcome('en')).toBe(
      'Arden army 1: goes by sea, on Arden fleet 2: Oakvale → Bay → Deep → Isle → Peak. It is due on turn 5.',
    );
  });

  test('the army and the fleet make for the coast at once, and the army marches on from the beach', () => {
    expect(voyage(expedition('Birch', 'Deep').order('Arden', 'march army 1 to Peak'), 6)).toEqual([
      'Ash/Bay',
      'Oakvale/Bay',
      'Bay/Bay',
      'Deep/Deep',
      'Isle/Deep',
      'Peak/Deep',
    ]);
  });

  test('a landing frees the fleet, and takes an open region at once', () => {
    const after = ordered(atSea(), 'march army 1 to Isle');
    expect(armyIn(after)).toMatchObject({ region: 'Isle', fleet: null, destination: null });
    expect(after.get(regions, 'Isle').occupier).toBe('Arden');
    expect(after.told('empire/transport')).toContain('Arden army 1: lands in Isle.');
  });

  test('a march keeps to the land if it can, and ferry does not', () => {
    const start = expedition().edit(regions, 'Dale', { neighbours: ['Cedar', 'Bay'] });
    expect(voyage(start.order('Arden', 'march army 1 to Dale'), 1)).toEqual(['Ash/Bay']);
    expect(voyage(start.order('Arden', 'ferry to Dale'), 2)).toEqual(['Bay/Bay', 'Dale/Bay']);
  });

  test('an army that embarks waits aboard, and goes where its fleet is sent', () => {
    const aboard = ordered(expedition(), 'embark');
    expect(voyage(aboard, 1)).toEqual(['Bay/Bay']);
    expect(voyage(aboard.order('Arden', 'sail fleet 2 to Deep'), 2)).toEqual([
      'Deep/Deep',
      'Deep/Deep',
    ]);
    const atOnce = expedition().order('Arden', 'embark army 1 on fleet 2', 'sail fleet 2 to Isle');
    expect(voyage(atOnce, 3).pop()).toBe('Isle/Deep');
  });

  test('a new march by land frees the fleet where it is', () => {
    const after = ordered(expedition(), 'march army 1 to Isle', 'march army 1 to Ash');
    expect(armyIn(after)).toMatchObject({ region: 'Ash', fleet: null });
    expect(fleetIn(after)).toMatchObject({ region: 'Bay', destination: null });
  });

  test('a ship carries 3 units', () => {
    const of = (count) => expedition().edit(troops, ['Arden', 1, 'Company'], { count });
    expect(refusal(of(6), 'ferry to Isle')).toBe('');
    expect(refusal(of(7), 'ferry to Isle')).toBe(
      'Arden fleet 2: its ships can carry 6 units, and the army has 7.',
    );
    expect(refusal(of(7).houseRule(unitsPerShip, 4), 'ferry to Isle')).toBe('');
  });

  test('an army that outgrows its fleet is warned, and stays ashore', () => {
    const start = expedition().with(units, {
      faction: 'Arden',
      unit: 'Company',
      region: 'Ash',
      count: 3,
    });
    const after = ordered(start, 'ferry to Isle', 'reinforce army 1');
    expect(after.outcome.orders[0].warning('en')).toMatch(/carry 6 units, and the army has 7/);
    expect(armyIn(after)).toMatchObject({ region: 'Oakvale', fleet: null, destination: null });
  });

  test('the quickest fleet with room is taken, unless one is named', () => {
    const start = withFleet(expedition('Oakvale', 'Deep'), 'Bay', 2, { army: 3 });
    expect(armyIn(ordered(start, 'ferry to Isle')).fleet).toBe(3);
    expect(armyIn(ordered(start, 'ferry to Isle with fleet 2')).fleet).toBe(2);
  });

  test.each([
    [withArmy(strait(), 'Arden', 'Oakvale', 4), ['march to Isle'], /needs a fleet/],
    [expedition(), ['march fleet 2 to Isle'], /a fleet keeps to sea zones/],
    [expedition(), ['ferry to Wilds'], /Wilds is no colony/],
    [expedition().houseRule(SYSTEMS.navy, false), ['march to Isle'], /No open way/],
    [atSea('Bay'), ['stand down fleet 2'], /must land before/],
    [atSea(), ['embark'], /aboard already/],
    [expedition('Oakvale', 'Deep'), ['ferry to Bay', 'blockade Isle'], /under way for an army/],
    [
      withArmy(expedition(), 'Arden', 'Oakvale', 1, { army: 3 }),
      ['ferry army 1 to Isle', 'ferry army 3 to Isle'],
      /one army at a time/,
    ],
  ])('refusal %#', (start, lines, reason) => {
    expect(refusal(start, ...lines)).toMatch(reason);
  });

  test('both eat on the way, and the order warns for each', () => {
    const start = expedition('Oakvale', 'Bay', { food: 500 }).edit(armies, ['Arden', 2], {
      food: 100,
    });
    const after = ordered(start, 'ferry to Isle');
    expect([armyIn(after).food, fleetIn(after).food]).toEqual([500 - 40 * 5, 100 - 20 * 5]);
    expect(after.outcome.orders[0].warning('en')).toMatch(
      /march will starve on turn 3: it needs 600.*fleet will starve on turn 2: it needs 300/,
    );
  });

  test('a peace stops the voyage, and the army stays aboard', () => {
    const sailing = ordered(expedition(), 'ferry to Isle');
    const after = sailing
      .order('Brenn', 'offer peace to Arden')
      .order('Arden', 'offer peace to Brenn')
      .advance(FAIR);
    expect(armyIn(after)).toMatchObject({ region: 'Bay', fleet: 2, destination: null });
    expect(fleetIn(after)).toMatchObject({ region: 'Bay', destination: null });
  });

  test('an army that is beaten on the beach goes back aboard', () => {
    const held = withArmy(atSea('Deep', { retreatUnder: 200 }), 'Brenn', 'Isle', 9);
    const after = ordered(held, 'march army 1 to Isle');
    expect(armyIn(after)).toMatchObject({ region: 'Deep', fleet: 2, destination: null });
  });

  test('an army aboard can raid the coast beside it', () => {
    const after = atSea()
      .order('Arden', 'raid Isle')
      .advance({ ...FAIR, 'empire/raid': 1 });
    expect(changeBy(after, 'empire/raid', 'Arden', 'funds')).toBe(40);
    expect(armyIn(after)).toMatchObject({ region: 'Deep', fleet: 2 });
  });

  test.each([
    [{ fleet: 5 }, 'Arden has no fleet 5.'],
    [{ region: 'Bay' }, 'This army is at sea in Bay, but its fleet is in Deep.'],
  ])('a mistake in Carried by is named: %j', (cells, problem) => {
    expect(atSea().edit(armies, ['Arden', 1], cells).problems()).toEqual([
      expect.stringContaining(problem),
    ]);
  });

  test('a turn of the first rules is replayed without it', () => {
    const start = expedition().order('Arden', 'march army 1 to Isle', 'ferry to Isle');
    const after = gameAt(start.rulebooks, { ...start.position, rulesVersion: 1 }).advance(FAIR);
    expect(after.rejections()).toHaveLength(2);
  });
});

describe('empire/transport: colonies', () => {
  test('an army enters its own colony, and is supplied there', () => {
    const landed = ordered(
      atSea().edit(armies, ['Arden', 1], { food: 200 }),
      'march army 1 to Outpost',
    );
    expect(armyIn(landed).region).toBe('Outpost');
    expect(refusal(landed, 'resupply army 1', 'resupply fleet 2')).toBe('');
  });

  test('an enemy’s colony is occupied, and can be ceded', () => {
    const taken = ordered(atSea(), 'march army 1 to Cape');
    expect(taken.get(regions, 'Cape').occupier).toBe('Arden');
    const ceded = taken.order('Brenn', 'cede Cape').advance(FAIR);
    expect(ceded.get(regions, 'Cape')).toMatchObject({ faction: 'Arden', occupier: null });
  });

  test('the siege of a colony ends if it breaks away', () => {
    const start = withArmy(
      strait().edit(regions, 'Cape', { fort: 9, control: -60 }),
      'Arden',
      'Cape',
      4,
    )
      .with(armies, { faction: 'Brenn', army: 1, region: 'Cape', garrison: true })
      .with(battles, { attacker: 'Arden', defender: 'Brenn', region: 'Cape', kind: 'siege' });
    const after = start.advance(FAIR);
    expect(after.get(regions, 'Cape')).toMatchObject({ faction: null, occupier: null });
    expect(after.told('empire/clash')).toEqual([]);
  });
});

describe('empire/shipwreck', () => {
  const STORM = { ...FAIR, 'empire/phase': 1, 'empire/clash': 50, 'empire/capture': 100 };
  const facing = (ships, start = atSea()) =>
    withFleet(start, 'Deep', ships, { food: 2000 }, 'Brenn');
  const companies = (game) => game.find(troops, 'Arden', 1, 'Company')?.count;

  test('the units with no ship left are lost, the weakest first', () => {
    // 80 against 20 deals 140 a round, and 5% of that is 7: two rounds sink one Hulk of the two.
    const start = atSea().with(troops, { faction: 'Arden', army: 1, unit: 'Militia', count: 1 });
    const after = facing(8, start).advance(STORM);
    expect(after.told('empire/shipwreck')).toEqual([
      'Arden army 1: the ships that are left carry 3 units. Lost at sea: Militia x 1, Company x 1.',
    ]);
  });

  test('an army sinks with its last ship, supplies and all, and the GM is asked about its commander', () => {
    const start = atSea('Deep', { commander: 'Aldric' }).with(characters, {
      character: 'Aldric',
      faction: 'Arden',
      role: 'commander',
    });
    // 210 against 20 deals 400, which sinks both Hulks.
    const after = facing(21, start).advance({ ...STORM, 'empire/heroics': 100 });
    expect([armyIn(after), companies(after), after.where(units, 'faction', 'Arden')]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    expect(changeBy(after, 'empire/shipwreck', 'Arden', 'food')).toBe(0);
    expect(after.position.tables.decisions).toEqual([
      expect.objectContaining({ subject: 'Aldric' }),
    ]);
  });

  test('a fleet that retreats takes its army along, and the voyage ends', () => {
    const start = atSea('Bay', { destination: 'Isle' }).edit(armies, ['Arden', 2], {
      retreatUnder: 200,
    });
    const after = facing(8, start).advance(STORM);
    expect(armyIn(after)).toMatchObject({ region: 'Bay', fleet: 2, destination: null });
    expect(companies(after)).toBe(4);
  });

  test('a fleet that scatters sends its army to the reserves', () => {
    const cornered = atSea()
      .edit(regions, 'Deep', { neighbours: [] })
      .edit(armies, ['Arden', 2], { retreatUnder: 200 });
    const after = facing(8, cornered).advance(STORM);
    expect(armyIn(after)).toBeUndefined();
    expect(after.where(units, 'unit', 'Company')).toMatchObject([{ faction: 'Arden', count: 4 }]);
  });

  test('nobody lands from a fleet in battle, and armies aboard do not fight each other', () => {
    const start = withArmy(facing(2, atSea('Deep', { destination: 'Isle' })), 'Brenn', 'Deep', 4, {
      fleet: 2,
    }).with(battles, {
      attacker: 'Arden',
      attackingArmy: 2,
      defender: 'Brenn',
      defendingArmy: 2,
      region: 'Deep',
      kind: 'naval',
    });
    const after = start.advance(STORM);
    expect(armyIn(after)).toMatchObject({ region: 'Deep', destination: 'Isle', morale: 100 });
    expect(after.rows(battles)).toMatchObject([{ kind: 'naval' }]);
  });
});
