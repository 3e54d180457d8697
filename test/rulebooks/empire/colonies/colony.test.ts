import { decisions } from '../../../../src/engine';
import { status } from '../../../../src/rulebooks/empire/economy/status';
import {
  COLONIAL_YIELDS,
  tributePerControl,
} from '../../../../src/rulebooks/empire/shared/colony-stores';
import { maximumManpower } from '../../../../src/rulebooks/empire/shared/production';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { colonies } from '../../../../src/rulebooks/empire/tables/colonies';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { specialties } from '../../../../src/rulebooks/empire/tables/goods';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { storyWaits, SYSTEMS } from '../../../../src/rulebooks/empire/tables/systems';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { gameAt, rollsOf } from '../../../support/game';
import { changeBy } from '../realm';
import { after, cape, newWorld, PARTY, QUIET, withColony } from './new-world';

const store = (game) => game.get(colonies, 'Cape Hope');
const tribute = (game) =>
  ['food', 'funds', 'prosperity'].map((stock) =>
    changeBy(game, 'empire/colony-tribute', 'Arden', stock),
  );

describe('empire/colony', () => {
  test('stores 100 food, 10 funds and 5 prosperity a point, at any control', () => {
    const next = withColony({ control: -10 }).advance(QUIET);
    expect(store(next)).toMatchObject({ food: 400, funds: 30, prosperity: 10 });
  });

  test('adds nothing to home development', () => {
    const next = withColony({ control: 100 }).advance(QUIET);
    expect(changeBy(next, 'empire/development', 'Arden', 'food')).toBe(30);
    expect(maximumManpower(realmNow(next, 'Arden'))).toBe(150);
  });

  test('takes no buildings, and is not developed by order', () => {
    const next = withColony({}, { funds: 9000, food: 9000, administrative: 900, military: 900 })
      .order('Arden', 'build Market Cape Hope', 'expand Cape Hope', 'develop vitality Cape Hope')
      .advance(QUIET);
    expect(next.rejections()).toEqual(Array(3).fill('Cape Hope is not one of your regions.'));
  });

  test('has a specialty that works with no merchant, and yields value x wealth', () => {
    const next = withColony({ specialty: 'Grain' })
      .with(colonies, { region: 'Cape Hope', addedValue: 0.6 })
      .advance(QUIET);
    // 3 x 10 + 1.6 x 3 = 34.8, and Grain gives 15% more food.
    expect(store(next).funds).toBe(34);
    expect(changeBy(next, 'empire/development', 'Arden', 'food')).toBe(34.5);
  });

  test('adds its culture to the event roll', () => {
    const [arden, brenn] = rollsOf(withColony().advance(QUIET), 'empire/event');
    expect([arden.modifier, brenn.modifier]).toEqual([2, 0]);
  });

  test('adds 5% to control decay, and is never the one hit', () => {
    const next = withColony().advance({
      ...QUIET,
      'empire/control-decay Arden': 7,
      'empire/control-decay Arden loss': 9,
    });
    expect(rollsOf(next, 'empire/control-decay')[0].threshold).toBe(7);
    expect([next.get(regions, 'Oakvale').control, cape(next).control]).toEqual([91, 25]);
  });

  test('neither produces nor pays while it is occupied', () => {
    const occupied = withColony({ occupier: 'Brenn' })
      .with(wars, { attacker: 'Brenn', defender: 'Arden' })
      .with(colonies, { region: 'Cape Hope', food: 800 });
    expect(store(after(4, occupied, QUIET)).food).toBe(800);
  });

  test('keeps its store when it changes hands', () => {
    const given = withColony().advance(QUIET).edit(regions, 'Cape Hope', { faction: 'Brenn' });
    expect(store(given.advance(QUIET))).toMatchObject({ faction: 'Brenn', food: 800 });
  });

  test('loses its store when it is abandoned', () => {
    const left = withColony().advance(QUIET).edit(regions, 'Cape Hope', { faction: null });
    expect(left.advance(QUIET).rows(colonies)).toEqual([]);
  });

  test('has no effect while colonies are off', () => {
    const next = withColony({ control: -60 }).houseRule(SYSTEMS.colonies, false).advance(QUIET);
    expect(next.rows(colonies)).toEqual([]);
    expect(cape(next).faction).toBe('Arden');
    expect(rollsOf(next, 'empire/event')[0].modifier).toBe(0);
    expect(rollsOf(next, 'empire/control-decay')[0].threshold).toBe(2);
  });
});

describe('empire/colony-growth', () => {
  const label = 'empire/colony-growth Arden Cape Hope';
  const grown = (script) => withColony({ specialty: 'Silk' }).advance({ ...QUIET, ...script });

  test.each([
    [8, 3],
    [9, 2],
  ])('at vitality 4, a roll of %i leaves culture at %i', (roll, culture) => {
    const next = grown({ [`${label} vitality`]: roll, [`${label} which`]: 3 });
    expect(cape(next)).toMatchObject({ vitality: 4, wealth: 3, culture });
  });

  test.each([
    [6, 0.2],
    [7, 0],
  ])('at wealth 3, a roll of %i adds %d to the value, here alone', (roll, added) => {
    const next = grown({ [`${label} wealth`]: roll });
    expect(store(next).addedValue).toBe(added);
    expect(next.get(specialties, 'Silk').value).toBe(3);
    expect(next.told('empire/colony-growth').join().includes('3.2')).toBe(added > 0);
  });
});

describe('empire/colony-tribute', () => {
  test('sends half the control, as a percentage, in the fourth quarter only', () => {
    const third = after(3, withColony(), QUIET);
    const fourth = third.advance(QUIET);
    expect(tribute(third)).toEqual([0, 0, 0]);
    // 12.5% of 1,600, 120 and 40.
    expect(tribute(fourth)).toEqual([200, 15, 5]);
    expect(store(fourth)).toMatchObject({ food: 1400, funds: 105, prosperity: 35 });
    expect(third.get(status, 'Arden', 'food').income).toBe(30 + 200);
  });

  test.each([0, -10])('sends nothing at control %i', (control) => {
    const fourth = after(4, withColony({ control }), QUIET);
    expect(tribute(fourth)).toEqual([0, 0, 0]);
    expect(store(fourth).food).toBe(1600);
  });
});

describe('empire/colony-control', () => {
  const label = 'empire/colony-control Arden Cape Hope';

  test.each([
    [9, 10],
    [10, 25],
  ])('at development 9, a roll of %i leaves control at %i', (roll, control) => {
    const next = withColony().advance({ ...QUIET, [label]: roll, [`${label} loss`]: 15 });
    expect(cape(next).control).toBe(control);
  });

  test.each([
    ['pacify Cape Hope', 'administrative'],
    ['pacify Cape Hope with military', 'military'],
    ['pacify Cape Hope diplomatic points', 'diplomatic'],
    ['усмирить Cape Hope военными очками', 'military'],
    ['Cape Hope 외교력으로 평정', 'diplomatic'],
    ['pacifier Cape Hope avec des points militaires', 'military'],
  ])('“%s” costs 50 %s points', (line, points) => {
    const next = withColony({}, { [points]: 50 })
      .order('Arden', line)
      .advance({ ...QUIET, 'empire/pacify': 12 });
    expect(changeBy(next, 'empire/pacify', 'Arden', points)).toBe(-50);
    expect(cape(next).control).toBe(37);
  });

  test('other points do not pacify a region at home', () => {
    const next = withColony({}, { military: 50 })
      .edit(regions, 'Oakvale', { control: 60 })
      .order('Arden', 'pacify Oakvale with military')
      .advance(QUIET);
    expect(next.rejections()).toEqual([expect.stringContaining('not one of your colonies')]);
    expect(next.ledger('empire/pacify')).toEqual([]);
  });
});

describe('empire/colony-revolt', () => {
  const RULE = 'empire/colony-revolt';
  const rising = (control, roll = 1, start = withColony({ control })) =>
    start.advance({ ...QUIET, [RULE]: roll });

  test.each([
    [-10, 30, ['fails']],
    [-10, 31, []],
    [-24, 72, ['fails']],
    [-25, 75, ['succeeds']],
    [-49, 100, ['succeeds']],
    [0, 1, []],
  ])('at control %i, a roll of %i suggests %j', (control, roll, suggested) => {
    const asked = rising(control, roll).where(decisions, 'rule', RULE);
    expect(asked.map((row) => row.suggested)).toEqual(suggested);
  });

  test.each([
    [-10, 'succeeds', null],
    [-30, 'fails', 'Arden'],
  ])('at control %i, the GM may answer that it %s', (control, answer, owner) => {
    const answered = rising(control).edit(decisions, [RULE, 'Cape Hope'], { answer });
    expect(cape(answered.advance(QUIET)).faction).toBe(owner);
  });

  test('waits for the GM if story outcomes do, until control falls to -50', () => {
    const waiting = rising(
      -30,
      1,
      withColony({ control: -30 }).houseRule(storyWaits, true),
    ).advance(QUIET);
    expect(cape(waiting).faction).toBe('Arden');
    const gone = waiting.edit(regions, 'Cape Hope', { control: -50 }).advance(QUIET);
    expect(cape(gone).faction).toBeNull();
    expect(gone.where(decisions, 'rule', RULE)).toEqual([]);
  });

  test('an independent region is a colony again if the GM gives it to a faction', () => {
    const given = rising(-50).edit(regions, 'Cape Hope', { faction: 'Brenn' }).advance(QUIET);
    expect(cape(given)).toMatchObject({ faction: 'Brenn', control: 25 });
    expect(store(given)).toMatchObject({ independent: false, food: 800 });
  });
});

test('a colony, from discovery to tribute to revolt', () => {
  const site = 'empire/settlers Arden Cape Hope';
  const dice = {
    ...QUIET,
    'empire/discovery': 15,
    [site]: 15,
    [`${site} vitality`]: 4,
    [`${site} wealth`]: 3,
    [`${site} culture`]: 2,
    'empire/colony':
      newWorld()
        .rows(specialties)
        .findIndex((row) => row.specialty === 'Spices') + 1,
  };

  // Seven turns of 15 pass 100, for the expedition and then for the settlers.
  const found = after(7, newWorld({ funds: 250 }).order('Arden', 'explore'), dice);
  expect(found.told('empire/discovery')).toEqual(['Arden: the expedition finds the new world.']);
  const sent = found.edit(factions, 'Arden', PARTY).order('Arden', 'settle Cape Hope');
  const founded = after(7, sent, dice);
  expect(cape(founded)).toMatchObject({
    faction: 'Arden',
    vitality: 4,
    wealth: 3,
    culture: 2,
    control: 25,
    specialty: 'Spices',
  });

  // Turns 15 and 16 each store 400 food, 30 + 4 x 3 funds and 10 prosperity; 12.5% goes home.
  const paid = after(2, founded, dice);
  expect(tribute(paid)).toEqual([100, 10, 2]);
  expect(store(paid)).toMatchObject({ food: 700, funds: 74, prosperity: 18 });

  // Four losses of 15 leave -35, where a revolt is certain. Turn 20 paid nothing, at -20.
  const slip = 'empire/colony-control Arden Cape Hope';
  const risen = after(4, paid, { ...dice, [slip]: 9, [`${slip} loss`]: 15 });
  expect(cape(risen).control).toBe(-35);
  expect(tribute(risen)).toEqual([0, 0, 0]);
  expect(risen.told('empire/colony-revolt')).toContain('The colony of Cape Hope revolts.');

  const free = risen
    .edit(factions, 'Arden', PARTY)
    .order('Arden', 'settle Cape Hope')
    .advance(dice);
  expect(cape(free)).toMatchObject({ faction: null, vitality: 4, specialty: 'Spices' });
  expect(store(free)).toMatchObject({ independent: true, food: 2300, funds: 242, prosperity: 58 });
  expect(free.rejections()).toEqual(['Cape Hope is not an empty region of the new world.']);
});

describe('empire/colony under other house rules', () => {
  const fourth = (start) => gameAt(start.rulebooks, { ...start.position, turn: 4 }).advance(QUIET);

  test('output is rounded down', () => {
    const start = withColony({ vitality: 3 }).houseRule(COLONIAL_YIELDS.food.perPoint, 0.5);
    expect(store(start.advance(QUIET)).food).toBe(1);
  });

  test('empire/colony-tribute is the whole store at most, and names only what is sent', () => {
    const after = fourth(withColony({ wealth: 0, culture: 0 }).houseRule(tributePerControl, 0.05));
    expect(changeBy(after, 'empire/colony-tribute', 'Arden', 'food')).toBe(4 * 100);
    expect(after.told('empire/colony-tribute').join()).not.toContain('Funds');
  });
});
