import { tableDice } from '../../../src/engine/common/table-dice';
import { civilization } from '../../../src/rulebooks/civilization';
import { lands } from '../../../src/rulebooks/civilization/tables/lands';
import { nations } from '../../../src/rulebooks/civilization/tables/nations';
import { squads } from '../../../src/rulebooks/civilization/tables/squads';
import { gameAt, rollsOf } from '../../support/game';
import { world } from './world';

const byFirstRules = ({ position }) => gameAt([civilization], { ...position, rulesVersion: 1 });
const standing = (after) =>
  after.rows(squads).map(({ cell, soldiers, arm }) => `${cell} ${soldiers} ${arm}`);
const changes = (after, rule, column) =>
  after.outcome.ledger.filter((line) => line.rule === rule && line.column === column);

describe('civilization/budget', () => {
  // 300 people pay 30 in tax.
  const rome = world('r r r', { population: 300 });
  const spies = (cost) => `special Rome Spies, cost resource ${cost}, effect science +10%`;

  test('a special is paid from the turn’s budget, and orders have the rest', () => {
    const after = rome
      .order('GM', spies(10))
      .order('Rome', 'recruit 21 archers in A1', 'recruit 20 archers in A1')
      .advance();
    expect(after.rejections()).toEqual(['That costs 21, and 20 is left of the budget.']);
    expect(standing(after)).toEqual(['A1 20 archers']);
  });

  test('a special cannot take what the army is owed', () => {
    const after = world('rR50i r r', { population: 300 }).order('GM', spies(21)).advance();
    expect(after.rejections()).toEqual(['It costs 21 Resource, and Rome has 20.']);
  });

  test('a special may cost a share of the budget', () => {
    const after = rome.order('GM', spies('50%')).advance();
    expect(changes(after, 'gm/special', 'resource')).toMatchObject([{ change: -15 }]);
  });

  test('a turn of the first rules still refuses it', () => {
    expect(byFirstRules(rome).order('GM', spies(10)).advance().rejections()).toHaveLength(1);
  });

  test('a gift of resource joins the receiver’s next budget', () => {
    const after = rome
      .houseRule({ id: 'civilization/give.allowed' }, true)
      .order('Rome', 'give 12 to Egypt')
      .advance();
    expect(after.get(nations, 'Egypt').resource).toBe(12);
  });
});

describe('civilization/recruit', () => {
  const rome = world('rR5i . .', { population: 100 });
  const archers = 'recruit 5 archers in A1';

  test('a squad is raised on a cell that another leaves', () => {
    const after = rome.order('Rome', 'move A1 to B1', archers).advance();
    expect(standing(after)).toEqual(['A1 5 archers', 'B1 5 infantry']);
  });

  test('so it is when the other is on a march of an earlier turn', () => {
    const marching = rome.edit(squads, 'A1', { route: ['C1'] });
    expect(standing(marching.order('Rome', archers).advance())).toEqual([
      'A1 5 archers',
      'C1 5 infantry',
    ]);
  });

  test.each([
    ['some of it stays', ['move 4 from A1 to B1', archers]],
    ['it only halts', ['move A1 to A1', archers]],
    ['its move is ordered afterwards', [archers, 'move A1 to B1']],
    ['a third type has the place', ['move A1 to B1', 'recruit 1 cavalry in A1', archers]],
  ])('it is rejected if %s', (_, orders) => {
    expect(
      rome
        .order('Rome', ...orders)
        .advance()
        .rejections(),
    ).toEqual([expect.stringContaining('A1 holds another squad')]);
  });

  test('if the squad is kept from leaving, the people and the price come back', () => {
    const after = world('rR5i E3i .', { population: 100 })
      .order('Rome', 'move A1 to B1', archers)
      .advance();
    expect(standing(after)).toEqual(['A1 5 infantry', 'B1 3 infantry']);
    expect(after.get(nations, 'Rome')).toMatchObject({ population: 120, resource: 5 });
  });

  test('they count as a levy: 20 of 100 people bring 2 unrest, of which 1 fades', () => {
    const after = rome
      .edit(nations, 'Rome', { resource: 15 })
      .order('Rome', 'move A1 to B1', 'recruit 20 archers in A1')
      .advance();
    expect(changes(after, 'civilization/unrest', 'unrest')).toContainEqual(
      expect.objectContaining({ key: ['Rome'], change: 1 }),
    );
  });

  test('a turn of the first rules still refuses it', () => {
    const after = byFirstRules(rome).order('Rome', 'move A1 to B1', archers).advance();
    expect(after.rejections()).toHaveLength(1);
  });
});

test.each(['Вавилон', 'вавилон', 'Babylon', '바빌론'])(
  'civilization/revolution takes a table die labelled with %s, whatever language the name is in',
  (name) => {
    const after = world('. .')
      .with(nations, { nation: 'Вавилон', population: 50, unrest: 5 })
      .with(lands, { cell: 'A1', nation: 'Вавилон' })
      .with(tableDice, { label: `civilization/revolution ${name}`, result: 1 })
      .advance();
    expect(rollsOf(after, 'civilization/revolution')).toContainEqual(
      expect.objectContaining({ subject: ['Вавилон'], total: 1, fromTable: true }),
    );
    expect(after.rows(tableDice)).toEqual([]);
  },
);
