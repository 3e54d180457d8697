import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { CALM, twoRealms } from '../realm';

/** Arden, rich, with a king and his queen. */
export function royalCourt(king = {}, queen = {}, stocks = {}) {
  const rich = { funds: 1000, prosperity: 1000, military: 500, diplomatic: 100 };
  return twoRealms({ ...rich, ...stocks }).with(
    characters,
    { character: 'Otto', faction: 'Arden', role: 'ruler', sex: 'male', ...king },
    { character: 'Berta', faction: 'Arden', sex: 'female', partner: 'Otto', ...queen },
  );
}

export const play = (before, line, script = {}) =>
  before.order('Arden', line).advance({ ...CALM, ...script });
