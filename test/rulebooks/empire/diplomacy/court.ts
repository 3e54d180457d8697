import { maySee } from '../../../../src/engine/audience';
import { decisions } from '../../../../src/engine/common/decisions';
import { players } from '../../../../src/engine/common/players';
import { say } from '../../../../src/engine/text/language';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { twoRealms } from '../realm';

/** Arden and Brenn have players. Cael is the GM's, and has nothing but a name. */
export function threeCourts(arden = {}, brenn = {}) {
  return twoRealms(arden, brenn)
    .with(factions, { faction: 'Cael' })
    .with(players, { player: 'North', sides: ['Arden'] }, { player: 'South', sides: ['Brenn'] });
}

/** The sentences of some rules that a side reads. */
export function heardBy(after, side, ...rules) {
  return after.outcome.events
    .filter(({ rule, audience }) => rules.includes(rule) && maySee({ sides: [side] }, audience))
    .map(({ text }) => say(text, 'en'));
}

export const openDecisions = (game, rule) => game.where(decisions, 'rule', rule);

export function answered(game, rule, answer) {
  return game.edit(decisions, [rule, openDecisions(game, rule)[0].subject], { answer });
}
