import { decisions } from '../../../../src/engine/common/decisions';
import { players } from '../../../../src/engine/common/players';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { treaties } from '../../../../src/rulebooks/empire/tables/treaties';
import { wars } from '../../../../src/rulebooks/empire/tables/wars';
import { makePeace } from '../../../../src/rulebooks/empire/war/peace';
import { peaceOffers } from '../../../../src/rulebooks/empire/war/terms';
import { toldTo } from '../../audiences';
import { atWar } from '../field';
import { CALM, changeBy } from '../realm';

const WAR = 'empire/war';
const played = (start) =>
  start.with(players, { player: 'Ann', sides: ['Arden'] }, { player: 'Bob', sides: ['Brenn'] });
const rich = () => atWar({ funds: 500 }, { funds: 500 });
const offered = (terms, start = rich()) =>
  played(start).with(peaceOffers, { faction: 'Arden', other: 'Brenn', ...terms });
const agreed = (start) => start.order('Brenn', 'accept peace with Arden').advance(CALM);
const fallen = (after) =>
  after.rows(factions).flatMap(({ faction, fell }) => (fell === null ? [] : faction));

describe('empire/war: who pays, and who falls', () => {
  test('an offerer that pays pays once, and the pact is between the two', () => {
    const after = agreed(offered({ paying: 100 }));
    expect(['Arden', 'Brenn'].map((it) => changeBy(after, WAR, it, 'funds'))).toEqual([-100, 100]);
    expect(after.rows(treaties)).toMatchObject([{ faction: 'Arden', other: 'Brenn' }]);
  });

  test('it falls through if the other side cannot pay, and both are told', () => {
    const after = offered({ demanding: 501 }).run((turn) =>
      makePeace(turn, turn.rows(peaceOffers)[0]),
    );
    expect([after.rows(wars).length, toldTo(after, WAR)]).toEqual([1, ['Arden and Brenn']]);
  });

  test('an offerer that gives its last region falls, and signs no pact', () => {
    const after = agreed(offered({ giving: ['Oakvale'] }));
    expect([fallen(after), after.rows(treaties)]).toEqual([['Arden'], []]);
  });

  test('a faction that never had land does not fall by a peace', () => {
    expect(fallen(agreed(offered({}, rich().edit(regions, 'Fenwick', { faction: null }))))).toEqual(
      [],
    );
  });

  test('one that cedes its last region by order falls', () => {
    const occupied = atWar().edit(regions, 'Fenwick', { occupier: 'Arden' });
    expect(fallen(occupied.order('Brenn', 'cede Fenwick').advance(CALM))).toEqual(['Brenn']);
  });
});

describe('empire/war: offers of peace', () => {
  test('acceptances of the same terms that cross make one peace', () => {
    const start = offered({ paying: 10 }).with(peaceOffers, {
      faction: 'Brenn',
      other: 'Arden',
      demanding: 10,
    });
    const after = agreed(start.order('Arden', 'accept peace with Brenn'));
    expect([after.rows(wars), changeBy(after, WAR, 'Brenn', 'funds')]).toEqual([[], 10]);
  });

  test('a new offer replaces the last, and is told to the other side', () => {
    const after = offered({ paying: 10 })
      .order('Arden', 'peace with Brenn paying 20')
      .advance(CALM);
    expect(after.rows(peaceOffers)).toMatchObject([{ paying: 20 }]);
    expect(toldTo(after, WAR)).toEqual(['Brenn']);
  });

  test('a refusal is told to both', () => {
    const after = offered({}).order('Brenn', 'decline peace with Arden').advance(CALM);
    expect(toldTo(after, WAR)).toEqual(['Arden and Brenn']);
  });

  test('a player’s offer to a faction of the GM’s is the GM’s to answer, with no funds that it lacks', () => {
    const after = atWar({ funds: 500 })
      .with(players, { player: 'Ann', sides: ['Arden'] })
      .edit(regions, 'Fenwick', { occupier: 'Arden' })
      .order('Arden', 'peace with Brenn demanding 75')
      .advance(CALM);
    expect(after.where(decisions, 'rule', WAR)).toMatchObject([
      { subject: 'Arden → Brenn', side: 'Brenn', suggested: 'decline' },
    ]);
  });
});
