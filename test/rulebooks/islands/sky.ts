import { maySee } from '../../../src/engine/audience';
import { say } from '../../../src/engine/text/language';
import { islands as rulebook } from '../../../src/rulebooks/islands';
import { creatures, skills } from '../../../src/rulebooks/islands/tables/creatures';
import { fighters } from '../../../src/rulebooks/islands/tables/fights';
import { islands } from '../../../src/rulebooks/islands/tables/islands';
import { game } from '../../support/game';

export const PLAIN = { vitality: 10, agility: 10, intellect: 10, magic: 10 };

/** Aria of Arden and Grom of Brenn, in one cell, with 10 in each stat and no defence. */
export function sky(aria = {}, grom = {}) {
  return game(rulebook)
    .with(islands, { island: 'Arden', cell: 'A1' }, { island: 'Brenn', cell: 'A1' })
    .with(
      creatures,
      { creature: 'Aria', island: 'Arden', champion: true, ...PLAIN, ...aria },
      { creature: 'Grom', island: 'Brenn', champion: true, ...PLAIN, ...grom },
    );
}

const HOMES = { Aria: 'Arden', Grom: 'Brenn' };

export const knowing = (at, creature, levels) =>
  at.with(
    skills,
    ...Object.entries(levels).map(([skill, level]) => ({
      creature,
      island: HOMES[creature],
      skill,
      level,
    })),
  );

export const duel = (at = sky()) =>
  at.with(
    fighters,
    ...Object.entries(HOMES).map(([name, island]) => ({ fighter: name, creature: name, island })),
  );

/** What the report of the last action tells a side, or with none the public. */
export const reportOf = (after, ...sides) =>
  after.outcome.events
    .filter(({ audience }) => maySee({ sides }, audience))
    .map(({ text }) => say(text, 'en'));

export const spent = (after) =>
  after
    .ledger()
    .filter(({ column, rule }) => column === 'points' && rule !== 'islands/action-points')
    .reduce((all, { change }) => all - change, 0);
