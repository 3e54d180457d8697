import { verbatim } from '../../../../src/engine';
import {
  checkExpression,
  checkStatements,
  checkTemplate,
} from '../../../../src/rulebooks/own/notation';
import { mistakesIn, SAMPLE, scope, scopeOf } from './support';

const found = (text, here = scope) => mistakesIn(text, checkStatements(text, here));
const at = (place, advice) => [[place, expect.stringContaining(advice)]];

/** Each case is what was typed, the part that is pointed at, and some of the advice. */
const told = (cases) =>
  test.each(cases)('%j', (text, place, advice) => expect(found(text)).toEqual(at(place, advice)));

describe('a name', () => {
  told([
    ['Gold += Grian', 'Grian', 'Did you mean “Grain”?'],
    ['Gold += [Tax rat]', '[Tax rat]', 'Did you mean “[Tax rate]”?'],
    ['Gold += Ally.Glod', 'Glod', 'Did you mean “Gold”?'],
    ['Gold += SUM(Regoins, Tax)', 'Regoins', 'Did you mean “Regions”?'],
    ['Gold += SUMM(Regions, Tax)', 'SUMM', 'Did you mean “SUM”?'],
    ['if Mood = "Stabel": Gold += 1', '"Stabel"', 'Did you mean “Stable”?'],
    ['if Mood = Stabel: Gold += 1', 'Stabel', 'Did you mean “Stable”?'],
    ['if Ally = Sarn: Gold += 1', 'Sarn', 'quotation marks: "Sarn"'],
    ['Gold += Upkeep', 'Upkeep', 'listed in Own columns'],
    ['Gold += Tax', 'Tax', 'write SUM(Regions, Tax)'],
    ['Gold += SUM(ALL(Events), Tax)', 'Tax', 'write SUM(Regions, Tax)'],
    ['Regions.Tax += 1', 'Regions', 'put Regions in For each'],
    ["Gold += Ally's Gold", "Ally's Gold", 'Did you mean “Ally.Gold”?'],
    ['r = 1d20', 'r', 'let r = 1d20'],
    ['if Gold > 5: let r = 1\nGold += r', 'r', 'ends with it'],
    ['let gold = 1; Gold += 1', 'Gold', 'both a column and'],
  ]);

  test('of the row’s owner, of a tab that is not walked, and with a hyphen', () => {
    expect(found('Gold += 1', { ...scope, current: scope.tabs[1] })).toEqual(
      at('Gold', 'write Owner.Gold'),
    );
    expect(found('Gold += 1', { ...scope, current: undefined })).toEqual(at('Gold', 'in For each'));
    const columns = [...SAMPLE.Events.columns, ['Man-power', { is: 'number' }]];
    expect(found('Weight += Man-power', scopeOf({ Events: { columns } }))).toEqual(
      at('Man', '[Man-power]'),
    );
  });
});

describe('a habit from spreadsheets', () => {
  told([
    ['Gold += SUMIF(Regions!B:B,A2,Regions!C:C)', '!B:B', 'columns, not cells'],
    ['Gold += B2 * 2', 'B2', 'columns, not cells'],
    ['Gold += D2 * 2', 'D2', 'a cell or a die'],
    ['Gold += SUM(Gold, Grain)', 'Gold', 'write + between them'],
    ['Gold += SUM(Tax)', 'SUM(Tax)', 'For example: SUM(Regions, Tax)'],
    ['Gold += COUNTIF(Regions, "yes")', '"yes"', 'which column it is compared with'],
    ['Gold += COUNT(Events)', 'Events', 'write ALL(Events)'],
    ['Gold += MAX(Regions, Tax)', 'MAX(Regions, Tax)', 'use LARGEST'],
    ['Gold += IF(Grain > 5, 10)', 'IF(Grain > 5, 10)', 'takes 3 arguments, not 2'],
    ['IF(Grain > 5, Gold += 1, 0)', 'IF(Grain > 5, Gold += 1, 0)', 'a colon'],
    ['Gold += RAND()', 'RAND', 'CHANCE(30%)'],
    ['Gold += Grain ^ 0.5', '0.5', 'use SQRT'],
    ['Gold += Grain / 0', 'Grain / 0', 'divided by 0'],
  ]);
});

describe('a wrong type', () => {
  told([
    ['if Grain: Gold += 1', 'Grain', 'Grain > 0'],
    ['if 30%: Gold += 1', '30%', 'CHANCE(30%)'],
    ['Gold += SUM(Regions, Mine)', 'Mine', 'IF(Mine, 1, 0)'],
    ['Gold += Mood', 'Mood', 'RUNG(Mood)'],
    ['Gold += "5"', '"5"', 'without quotation marks'],
    ['Gold += Ally', 'Ally', 'Ally.Gold'],
    ['Gold += LOOKUP(Bands, 2d6)', 'LOOKUP(Bands, 2d6)', 'LOOKUP(Bands, 2d6).Result'],
    ['Gold += LOOKUP(Bands, 9).From', 'LOOKUP(Bands, 9).From', 'write VALUE('],
    ['if Mood > 1: Gold += 1', '1', 'Poor, Stable, Booming'],
    ['if Ally > "A": Gold += 1', 'Ally', 'only with = or <>'],
    ['if Mood = "Poor" or "Stable": Gold += 1', '"Stable"', 'Mood = "Stable"'],
    ['Ally = FIND(Regions)', 'FIND(Regions)', 'a row of Regions, but a row of Factions'],
    ['Ally += 1', 'Ally', 'only be set'],
    ['Faction = "Sarn"', 'Faction', 'cannot change'],
    ['remove Ally', 'Ally', 'cannot add or remove rows of Factions'],
    ['add Regions(Region = "New")', 'Regions', 'also needs: Owner'],
  ]);
});

describe('what would quietly give a wrong number', () => {
  told([
    ['Gold =+ 5', '=+', '“+=”'],
    ['Gold =- 5', '=-', '“-=”'],
    ['Gold += 10%', '10%', 'Gold += Gold * 10%'],
    ['if CHANCE(30): Gold += 1', '30', '30%?'],
    ['if 5 < Grain < 10: Gold += 1', '5 < Grain < 10', 'two things at a time'],
    ['Gold += 1,000', '1,000', '1000 or 1.'],
    ['Gold += 1,000,000', '1,000,000', '1000000'],
    ['Gold += FLOOR(Grain * 0,5)', '0,5', 'For one, write 0.5.'],
    ['Gold += MAX(Grain * 0,5, 10)', '0,5', 'one number or two'],
    ['Gold += MIN(Grain,1,000)', '1,000', 'write 1000'],
    ['Gold += 30к', '30к', '30000'],
    ['Gold += 1234567890123456', '1234567890123456', '15 digits'],
  ]);
});

describe('a slip of syntax', () => {
  told([
    ['Gold + 5', 'Gold + 5', 'Did you mean “Gold += 5”?'],
    ['Gold *= 1 + 10%', '*=', 'Gold = Gold * (1 + 10%)'],
    ['Gold += Grain x 2', 'Grain x 2', 'write * rather than x'],
    ['Gold += 2 Grain', '2 Grain', 'missing between'],
    ['Gold += 2 *', '*', 'missing after'],
    ['Gold += FLOOR(Grain / 2', '(', 'never closed'],
    ['Gold += Grain / 2)', ')', 'closes nothing'],
    ['Gold += [Tax rate', '[', 'no closing square bracket'],
    ['Ally = "Sarn', '"', 'no closing quotation mark'],
    ['Gold += {Grain}', '{', 'only in a message'],
    ['Gold += 5.', '.', 'full stop'],
    ['Gold += Grain % 2', '%', 'MOD('],
    ['Gold += 1, Grain += 2', '+=', 'a line of its own'],
    ['Gold += 5 if Grain > 3', 'if', 'if Gold > 5: Armies += 1'],
    ['if Grain > 5 Gold += 1', 'if Grain > 5 Gold += 1', 'a colon'],
    ['iff Grain > 5: Gold += 1', 'iff Grain > 5: Gold += 1', 'Did you mean “if”?'],
    ['if Mood is Poor: Gold += 1', 'Mood is Poor', 'signs rather than words'],
    ['else: Gold += 1', 'else', 'straight after an “if”'],
    ['add 5 gold', 'add 5 gold', 'Gold += 5'],
    ['remove 5 Gold', 'remove 5 Gold', 'Gold -= 5'],
    ['Gold += Grain d6', 'Grain d6', 'ROLL('],
    ['Gold += 2d20kh1', '2d20kh1', 'MAX(1d20, 1d20)'],
    ['Gold += 1001d6', '1001d6', '1,000 dice'],
    ['Gold += 15~5', '15~5', 'smaller number'],
  ]);
});

test('each statement’s mistake is told, but not those that follow from a mistaken let', () => {
  expect(found('Glod += 1; Grian += 1').map(([place]) => place)).toEqual(['Glod', 'Grian']);
  expect(found('let r = Glod; Gold += r').map(([place]) => place)).toEqual(['Glod']);
});

test('a house rule and a slot cannot be changed', () => {
  const type = { is: 'number' };
  const here = {
    ...scope,
    constants: [{ id: 'Toll', name: verbatim('Toll'), type }],
    slots: [{ name: 'n', type }],
  };
  expect(found('Toll += 1', here)).toEqual(at('Toll', 'not a column'));
  expect(found('let N = 1', here)).toEqual(at('N', 'already has a slot'));
});

test.each(['1d6', 'CHANCE(5%)', 'PICK(Events)'])('%s has no place in a computed column', (text) => {
  const checked = checkExpression(text, { ...scope, dice: false });
  expect(mistakesIn(text, checked)).toEqual(at(text, 'left to chance'));
});

test.each([
  ['You have {Glod} gold.', 'Glod', 'Did you mean “Gold”?'],
  ['You have {Gold gold.', '{', 'never closed'],
  ['You have {} gold.', '{}', 'missing here'],
])('in the message %j', (text, place, advice) => {
  expect(mistakesIn(text, checkTemplate(text, scope, 'gm'))).toEqual(at(place, advice));
});
