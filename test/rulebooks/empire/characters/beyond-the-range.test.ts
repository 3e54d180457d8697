import { injure } from '../../../../src/rulebooks/empire/characters/fates';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { CALM, changeBy, twoRealms } from '../realm';

const withLubu = (stats) =>
  twoRealms({ prosperity: 500 }).with(characters, {
    character: 'Lubu',
    faction: 'Arden',
    role: 'ruler',
    ...stats,
  });
const lubu = (game) => game.get(characters, 'Lubu');

describe('empire/characters: stats beyond the usual range', () => {
  test('they count in full', () => {
    const after = withLubu({ military: 7, diplomatic: 0 }).advance(CALM);
    const points = (field) => changeBy(after, 'empire/monarch-points', 'Arden', field);
    expect([points('military'), points('diplomatic')]).toEqual([70, 0]);
  });

  test('training neither raises nor lowers them, and is not paid', () => {
    const after = withLubu({ military: 7, martial: 110 })
      .order('Arden', 'train Lubu military', 'train Lubu martial')
      .advance(CALM);
    expect(after.rejections()).toEqual([
      expect.stringContaining('cap of 6'),
      expect.stringContaining('cap of 100'),
    ]);
    expect(lubu(after)).toMatchObject({ military: 7, martial: 110 });
  });

  test.each([
    [35, 1],
    [36, 0],
  ])('a skill of 0 is trained at the 35%% of a 1: a roll of %i leaves %i', (roll, military) => {
    const start = withLubu({ military: 0 }).order('Arden', 'train Lubu military');
    expect(lubu(start.advance({ ...CALM, 'empire/grow-skill': roll })).military).toBe(military);
  });

  test('a wound does not raise a martial of 0', () => {
    const cause = { rule: 'empire/duel', working: () => 'wound' };
    const after = withLubu({ martial: 0 }).run((turn) => injure(turn, lubu(turn), 10, cause));
    expect(lubu(after).martial).toBe(0);
  });

  test('the GM may adjust past the top, but not below 0', () => {
    const after = withLubu({ martial: 100 })
      .order('GM', 'adjust Lubu martial +10 gift', 'adjust Lubu magic -2 curse')
      .advance(CALM);
    expect(lubu(after)).toMatchObject({ martial: 110, magic: 1 });
  });
});

test.each([
  ['ruler', '황제, 여왕, Emperor, Царица, impératrice'],
  ['heir', '황태자, 세자, Crown prince, цесаревич, dauphin'],
  ['commander', '장군, 제독, General, воевода, Maréchal'],
  ['courtier', '재상, 황후, Prince, канцлер, ministre'],
])('empire/characters: a title is read as the role %s', (role, titles) => {
  const read = (value) => characters.columns.role.kind.read({ value }, twoRealms());
  expect(titles.split(', ').map(read)).toEqual(Array(5).fill(role));
});
