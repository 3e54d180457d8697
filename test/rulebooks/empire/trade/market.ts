import { effects } from '../../../../src/engine';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { CALM, changeBy } from '../realm';

export const withBonus = (before, effect) =>
  before.with(effects, { side: 'Arden', name: 'Charter', effect });

export const withMerchant = (before, region, onSpecialty = false, number = 1) =>
  before.with(agents, { faction: 'Arden', agent: 'merchant', number, region, onSpecialty });

/** The funds that one rule brings a faction in the coming turn. */
export const funds = (before, rule, faction = 'Arden') =>
  changeBy(before.advance(CALM), rule, faction, 'funds');
