import { fightRound } from '../../../../src/rulebooks/empire/battle/round';
import { battles } from '../../../../src/rulebooks/empire/tables/battles';
import { characters } from '../../../../src/rulebooks/empire/tables/characters';
import { atWar, withArmy } from '../field';

/** Ada leads 10 Companies of Arden, and Bram as many of Brenn: 100 power each, in any phase. */
export function hosts({ ada = {}, bram = {}, arden = {}, brenn = {}, gems = 10 } = {}) {
  const start = atWar({ gems }, { gems }).with(
    characters,
    { character: 'Ada', faction: 'Arden', role: 'commander', ...ada },
    { character: 'Bram', faction: 'Brenn', role: 'commander', ...bram },
  );
  const one = withArmy(start, 'Arden', 'Oakvale', 10, { commander: 'Ada', ...arden });
  return withArmy(one, 'Brenn', 'Fenwick', 10, { commander: 'Bram', ...brenn });
}

/** The same two in a battle, with Arden attacking. */
export function facing({ kind = 'field', arden = {}, ...rest }: Record<string, unknown> = {}) {
  return hosts({ ...rest, arden: { region: 'Fenwick', ...(arden as object) } }).with(battles, {
    attacker: 'Arden',
    defender: 'Brenn',
    region: 'Fenwick',
    kind,
  });
}

/** The label of a roll in the first round. */
export function rollOf(rule, side, ...more) {
  const foe = side === 'Arden' ? 'Brenn' : 'Arden';
  return [`empire/${rule}`, side, 1, foe, 1, 'Fenwick', 1, ...more].join(' ');
}

/** One round, by default of fire and with no tactic or feat. */
export function round(game, script = {}) {
  const quiet = { 'empire/phase': 1, 'empire/commands': 100, 'empire/heroics': 100 };
  return game.run((turn) => fightRound(turn, turn.rows(battles)[0]), { ...quiet, ...script });
}

/** Arden's power and Brenn's. Each deals its own plus its lead, which is paid in manpower. */
export function powers(after) {
  const [toArden, toBrenn] = ['Arden', 'Brenn'].map(
    (side) =>
      -after
        .ledger('empire/clash')
        .filter(({ key, column }) => key[0] === side && column === 'manpower')
        .reduce((sum, { change }) => sum + change, 0),
  );
  return [(2 * toBrenn + toArden) / 3, (2 * toArden + toBrenn) / 3];
}

export function rollsOf(after, rule) {
  return after.outcome.rolls.filter((roll) => roll.rule === `empire/${rule}`);
}
