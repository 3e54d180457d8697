import {
  bonusFrom,
  groupBy,
  joined,
  only,
  sum,
  timedEffects,
  total,
  type Turn,
} from '../../engine';
import { holdings } from './influence';
import { incomeOf } from './population';
import { shareOf, storable } from './shares';
import { diasporas, influence, patrons } from './tables';
import * as texts from './texts';

export function payIncome(turn: Turn): void {
  const rule = 'diaspora/income';
  const byPatron = groupBy(sharesNow(turn), ({ patron }) => patron);
  for (const patron of turn.rows(patrons)) {
    const before = patron.money;
    const payouts = (byPatron.get(patron.patron) ?? []).map(({ race: name, share }) => {
      const race = turn.get(diasporas, name);
      const paid = incomeOf(race, race.population).times(share).floor();
      const figures = { name, share, population: race.population, income: race.income };
      const working = sum('{name}: {population} x {income:%} x {share:%}', figures);
      turn.add(patrons, patron, 'money', paid, { rule, working });
      return { name, paid };
    });

    const earned = total(payouts.map(({ paid }) => paid));
    const bonus = bonusFrom(timedEffects(turn, patron.patron), 'income');
    const extra = bonus.on(earned).atLeast(0).minus(earned).floor();
    turn.add(patrons, patron, 'money', extra, {
      rule,
      working: sum('{all} - {earned}', { all: bonus.working(sum('{earned}', { earned })), earned }),
    });

    const parts = payouts.filter(({ paid }) => paid > 0).map((each) => sum('{name} {paid}', each));
    if (extra !== 0) parts.push(texts.fromEffects({ extra }));
    const figures = { patron: patron.patron, earned: patron.money - before, money: patron.money };
    const from = parts.length ? sum(' ({parts})', { parts: joined(parts, '; ') }) : '';
    turn.tell(rule, texts.earns({ ...figures, from }), only(patron.patron));
  }
}

/** This turn's shares before they were cut to fit a cell, unless the GM's own rules have set others. */
function sharesNow(turn: Turn) {
  const shifted = new Map(turn.notes(holdings).map((it) => [`${it.race}\n${it.patron}`, it.share]));
  return turn.rows(influence).map(({ race, patron, share: cell }) => {
    const uncut = shifted.get(`${race}\n${patron}`);
    return {
      race,
      patron,
      share: uncut && storable(uncut) === cell ? uncut : shareOf(turn, race, patron),
    };
  });
}
