import { decisions } from '../../../../src/engine';
import { players } from '../../../../src/engine/common/players';
import { offers } from '../../../../src/rulebooks/empire/diplomacy/offer-table';
import { status } from '../../../../src/rulebooks/empire/economy/status';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { armies } from '../../../../src/rulebooks/empire/tables/armies';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { buildings } from '../../../../src/rulebooks/empire/tables/buildings';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { treaties } from '../../../../src/rulebooks/empire/tables/treaties';
import { units } from '../../../../src/rulebooks/empire/tables/units';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { makeWarAndPeace } from '../../../../src/rulebooks/empire/war';
import { peaceOffers } from '../../../../src/rulebooks/empire/war/terms';
import { atWar, withArmy } from '../field';
import { CALM, changeBy, twoRealms } from '../realm';

const WAR = 'empire/war';
const played = (start) =>
  start.with(players, { player: 'Ann', sides: ['Arden'] }, { player: 'Bob', sides: ['Brenn'] });
const withMoor = (start) =>
  start.with(regions, { region: 'Moor', faction: 'Brenn', vitality: 2, neighbours: ['Fenwick'] });
const front = () => withMoor(atWar({ funds: 500 }, { funds: 500 }));
const offered = (terms, start = front()) =>
  played(start).with(peaceOffers, { faction: 'Arden', other: 'Brenn', ...terms });
const agreed = (start) => start.order('Brenn', 'accept peace with Arden').advance(CALM);

describe('empire/war: declaring', () => {
  test.each([
    'declare war on Brenn',
    'объявить войну Brenn',
    'Brenn 선전포고',
    'déclarer la guerre à Brenn',
  ])('“%s” starts a war in public, and offends', (line) => {
    const after = twoRealms().order('Arden', line).advance(CALM);
    expect(after.rows(wars)).toEqual([{ attacker: 'Arden', defender: 'Brenn', since: 1 }]);
    expect(after.told(WAR)).toEqual(['Arden declares war on Brenn.']);
    expect(changeBy(after, WAR, ['Arden', 'Brenn'], 'opinion')).toBe(-50);
  });

  test.each(['pact', 'alliance'])('a %s forbids it, even as it is renounced', (treaty) => {
    const after = twoRealms()
      .with(treaties, { faction: 'Brenn', other: 'Arden', treaty })
      .order('Arden', 'renounce Brenn', 'declare war on Brenn')
      .advance(CALM);
    expect(after.rejections()).toEqual([expect.stringContaining('forbids it')]);
    expect(after.rows(wars)).toEqual([]);
  });

  test('not on oneself, nor on an enemy', () => {
    const after = atWar().order('Brenn', 'declare war on Brenn', 'declare war on Arden');
    expect(after.advance(CALM).rejections()).toEqual([
      'That is your own faction. Name another.',
      'You are already at war with Arden.',
    ]);
  });

  test('two declarations that cross make one war', () => {
    const start = twoRealms().order('Brenn', 'declare Arden').order('Arden', 'declare Brenn');
    expect(start.advance(CALM).rows(wars)).toHaveLength(1);
  });

  test.each([
    ['Arden', 'Brenn'],
    ['Brenn', 'Arden'],
  ])('a pact that %s offered, accepted as it declares war, prevails', (faction, other) => {
    const after = played(twoRealms())
      .with(offers, { faction, other, treaty: 'pact' })
      .order(faction, `declare war on ${other}`)
      .order(other, `accept pact with ${faction}`)
      .advance(CALM);
    expect([after.rows(wars).length, after.rows(treaties).length]).toEqual([0, 1]);
  });

  test('enemies sign no treaty', () => {
    const after = atWar({ diplomatic: 100 })
      .with(offers, { faction: 'Brenn', other: 'Arden', treaty: 'alliance' })
      .order('Arden', 'offer pact to Brenn', 'accept alliance with Brenn')
      .advance(CALM);
    expect(after.rejections()).toEqual(
      Array(2).fill('You are at war with Brenn. Make peace first.'),
    );
    expect([...after.rows(treaties), ...after.rows(offers)]).toEqual([]);
  });

  test('an ally is called, and is free to stay out', () => {
    const after = twoRealms()
      .with(factions, { faction: 'Corm' })
      .with(treaties, { faction: 'Corm', other: 'Brenn', treaty: 'alliance' })
      .order('Arden', 'declare war on Brenn')
      .advance(CALM);
    expect(after.told(WAR)[1]).toContain('Your ally Brenn is at war with Arden');
    expect(after.rows(wars)).toHaveLength(1);
    expect(after.order('Corm', 'declare war on Arden').advance(CALM).rows(wars)).toHaveLength(2);
  });

  test('an ally whom a treaty bars from joining is not called', () => {
    const after = twoRealms()
      .with(factions, { faction: 'Corm' })
      .with(treaties, { faction: 'Corm', other: 'Brenn', treaty: 'alliance' })
      .with(treaties, { faction: 'Corm', other: 'Arden', treaty: 'pact' })
      .order('Arden', 'declare war on Brenn')
      .advance(CALM);
    expect(after.told(WAR)).toEqual(['Arden declares war on Brenn.']);
  });

  test('rows that make no sense are named', () => {
    const problems = (table, row) => atWar().with(table, row).problems();
    expect(problems(wars, { attacker: 'Arden', defender: 'Arden' })[0]).toContain('with itself');
    expect(problems(wars, { attacker: 'Brenn', defender: 'Arden' })[0]).toContain('two rows');
    const pact = { faction: 'Arden', other: 'Brenn', treaty: 'pact' };
    expect(problems(treaties, pact)[0]).toContain('a row in Treaties');
  });
});

describe('empire/war: peace', () => {
  test.each([
    ['offer peace to Brenn taking Fenwick demanding 100', 'accept peace with Arden'],
    ['предложить мир Brenn забрав Fenwick требуя 100', 'принять мир с Arden'],
    ['Brenn 획득 Fenwick 배상금 100 강화 제의', 'Arden 강화 수락'],
    ['offrir la paix à Brenn prenant Fenwick exigeant 100', 'accepter la paix avec Arden'],
  ])('“%s”, once accepted, cedes and pays, and leaves a pact', (offer, answer) => {
    const sent = played(front()).order('Arden', offer).advance(CALM);
    const after = sent.order('Brenn', answer).advance(CALM);
    expect([...sent.rejections(), ...after.rejections()]).toEqual([]);
    expect(after.get(regions, 'Fenwick').faction).toBe('Arden');
    expect(['Arden', 'Brenn'].map((it) => changeBy(after, WAR, it, 'funds'))).toEqual([100, -100]);
    expect([...after.rows(wars), ...after.rows(peaceOffers)]).toEqual([]);
    expect(after.rows(treaties)).toMatchObject([{ treaty: 'pact' }]);
  });

  test.each(['Fenwick and Moor', 'Fenwick, Moor', 'Fenwick Moor'])('it may name “%s”', (list) => {
    const after = played(front()).order('Arden', `peace with Brenn taking ${list}`).advance(CALM);
    expect(after.rows(peaceOffers)).toMatchObject([{ taking: ['Fenwick', 'Moor'] }]);
  });

  test.each([
    ['taking Oakvale', 'Oakvale is not a region of Brenn.'],
    ['giving Moor', 'Moor is not a region of Arden.'],
    ['paying 501', 'Arden cannot pay 501 in funds.'],
  ])('an offer %s is rejected', (terms, reason) => {
    const after = front().order('Arden', `peace with Brenn ${terms}`).advance(CALM);
    expect(after.rejections()).toEqual([reason]);
  });

  test('an offer cannot be accepted in the turn that it is sent', () => {
    const after = agreed(played(front()).order('Arden', 'peace with Brenn taking Moor'));
    expect(after.rejections()).toEqual([expect.stringContaining('No offer of peace')]);
  });

  test('an acceptance holds to the terms that were read', () => {
    const after = agreed(offered({}).order('Arden', 'peace with Brenn taking Moor'));
    expect(after.get(regions, 'Moor').faction).toBe('Brenn');
    expect([...after.rows(wars), ...after.rows(peaceOffers)]).toEqual([]);
  });

  test.each([
    ['giving Moor', 0],
    ['paying 5', 1],
  ])('offers that cross are agreed only if alike: %s', (terms, left) => {
    const after = played(front())
      .order('Arden', 'peace with Brenn taking Moor')
      .order('Brenn', `peace with Arden ${terms}`)
      .advance(CALM);
    expect(after.rows(wars)).toHaveLength(left);
  });

  test('acceptances of different terms that cross make no peace', () => {
    const start = offered({ paying: 10 }).with(peaceOffers, { faction: 'Brenn', other: 'Arden' });
    const after = agreed(start.order('Arden', 'accept peace with Brenn'));
    expect(after.rows(wars)).toHaveLength(1);
    expect(after.told(WAR)).toEqual([expect.stringContaining('they differ')]);
  });

  test('it falls through whole if its payment can no longer be made', () => {
    const after = agreed(offered({ taking: ['Moor'], paying: 9000 }));
    expect(after.get(regions, 'Moor').faction).toBe('Brenn');
    expect(after.told(WAR)).toEqual([expect.stringContaining('falls through')]);
  });

  test('it is declined, or lapses', () => {
    const declined = offered({}).order('Brenn', 'decline peace with Arden').advance(CALM);
    const lapsed = offered({ lastTurn: 1 }).advance(CALM);
    for (const after of [declined, lapsed]) {
      expect([after.rows(wars).length, after.rows(peaceOffers).length]).toEqual([1, 0]);
    }
  });

  test.each([
    ['taking Fenwick', 'accept', 0],
    ['demanding 75', 'accept', 0],
    ['demanding 76', 'decline', 1],
    ['taking Moor', 'decline', 1],
  ])('a faction of the GM’s, 3 development behind, answers “%s”: %s', (terms, suggested, left) => {
    const sent = front()
      .edit(regions, 'Fenwick', { occupier: 'Arden' })
      .order('Arden', `peace with Brenn ${terms}`)
      .advance(CALM);
    expect(sent.where(decisions, 'rule', WAR)).toMatchObject([{ suggested }]);
    expect(sent.advance(CALM).rows(wars)).toHaveLength(left);
  });

  test('it ends sieges and occupations, and armies go home', () => {
    const start = withArmy(
      front().edit(regions, 'Fenwick', { occupier: 'Arden' }),
      'Arden',
      'Moor',
      3,
    );
    const besieged = withArmy(start, 'Brenn', 'Moor', 2, { garrison: true }).with(battles, {
      attacker: 'Arden',
      defender: 'Brenn',
      region: 'Moor',
      kind: 'siege',
    });
    const after = agreed(offered({}, besieged));
    expect(after.rows(battles)).toEqual([]);
    expect(after.get(regions, 'Fenwick')).toMatchObject({ faction: 'Brenn', occupier: null });
    expect(after.rows(armies)).toMatchObject([{ faction: 'Arden', region: 'Oakvale' }]);
    expect(after.rows(units)).toMatchObject([{ faction: 'Brenn', region: 'Moor', count: 2 }]);
  });

  test('a ceded region keeps its buildings, and its reserves and merchant leave', () => {
    const start = front()
      .with(buildings, { region: 'Fenwick', building: 'Wall' })
      .with(units, { faction: 'Brenn', unit: 'Company', region: 'Fenwick', count: 2 })
      .order('Brenn', 'merchant to Fenwick')
      .advance(CALM);
    expect(start.where(agents, 'region', 'Fenwick')).toHaveLength(1);
    const after = agreed(offered({ taking: ['Fenwick'] }, start));
    expect(after.rows(buildings)).toEqual([{ region: 'Fenwick', building: 'Wall' }]);
    expect(after.rows(units)).toMatchObject([{ faction: 'Brenn', region: 'Moor', count: 2 }]);
    expect(after.where(agents, 'region', 'Fenwick')).toEqual([]);
  });
});

describe('empire/war: the last region', () => {
  const fallen = () =>
    agreed(offered({ taking: ['Fenwick'] }, withArmy(atWar(), 'Brenn', 'Fenwick', 2)));

  test('a faction that cedes it is out of play, and its forces are gone', () => {
    const after = fallen();
    expect(after.told(WAR)).toContain('Brenn has lost its last region, and is out of play.');
    expect([armies, units, wars, treaties].flatMap((table) => after.rows(table))).toEqual([]);
    const next = after
      .order('Brenn', 'declare war on Arden')
      .order('Arden', 'declare war on Brenn');
    expect(next.advance(CALM).rejections()).toEqual(
      Array(2).fill(expect.stringContaining('lost its last region')),
    );
  });

  test('it stands still: no income, no event and no foreign move', () => {
    const before = fallen();
    const after = before.advance({ ...CALM, 'empire/situation count': 3 });
    const rolledFor = (side) => after.outcome.rolls.filter(({ subject }) => subject.includes(side));
    expect(after.get(factions, 'Brenn')).toEqual(before.get(factions, 'Brenn'));
    expect(rolledFor('Brenn')).toEqual([]);
    expect(rolledFor('Arden')).not.toEqual([]);
    const incomes = after.where(status, 'faction', 'Brenn').map(({ income }) => income);
    expect(new Set(incomes)).toEqual(new Set([0]));
  });

  test('it plays again when the GM gives it a region', () => {
    const back = fallen().edit(regions, 'Fenwick', { faction: 'Brenn' }).run(makeWarAndPeace);
    expect(back.get(factions, 'Brenn').fell).toBeNull();
    expect(back.order('Brenn', 'declare war on Arden').advance(CALM).rows(wars)).toHaveLength(1);
  });

  test('an exchange of last regions fells nobody', () => {
    const after = agreed(offered({ taking: ['Fenwick'], giving: ['Oakvale'] }, atWar()));
    expect(after.rows(factions).map(({ fell }) => fell)).toEqual([null, null]);
  });
});
