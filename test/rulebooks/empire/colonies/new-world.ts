import { expeditions } from '../../../../src/rulebooks/empire/tables/colonies';
import { regions } from '../../../../src/rulebooks/empire/tables/regions';
import { CALM, twoRealms } from '../realm';

/** Nothing happens by chance in a colony either. */
export const QUIET = {
  ...CALM,
  'empire/colony-growth': 100,
  'empire/colony-control': 100,
  'empire/colony-revolt': 100,
};

export const PARTY = { funds: 200, manpower: 2000, food: 2500 };

/** Cape Hope is three steps from Oakvale, and four from Fenwick. */
export function newWorld(arden = {}, brenn = {}) {
  return twoRealms(arden, brenn).with(
    regions,
    { region: 'Bay', kind: 'sea', neighbours: ['Oakvale', 'Ocean'] },
    { region: 'Ocean', kind: 'sea' },
    { region: 'Cape Hope', kind: 'newWorld', neighbours: ['Ocean'] },
  );
}

export function discovered(arden = {}, brenn = {}) {
  const found = ['Arden', 'Brenn'].map((faction) => ({ faction, discovered: true }));
  return newWorld(arden, brenn).with(expeditions, ...found);
}

/** Cape Hope is Arden's, at 4-3-2 and control 25. */
export function withColony(cells = {}, arden = {}) {
  const colony = { faction: 'Arden', vitality: 4, wealth: 3, culture: 2, control: 25 };
  return newWorld(arden).edit(regions, 'Cape Hope', { ...colony, ...cells });
}

export const cape = (game) => game.get(regions, 'Cape Hope');

export function after(turns, start, script) {
  return turns === 0 ? start : after(turns - 1, start.advance(script), script);
}
