import {
  exact,
  groupBy,
  noteList,
  only,
  sum,
  total,
  type Amount,
  type Exact,
  type Rules,
  type Text,
  type Turn,
} from '../../engine';
import { eldersRate, keptShare } from './house-rules';
import { investments } from './invest';
import { grown, incomeOf } from './population';
import { shareOf, storable } from './shares';
import { diasporas, influence, patrons, type Race } from './tables';
import * as texts from './texts';

/** The new shares before they are cut to fit a cell, so that a payout is rounded only once. */
export const holdings = noteList<{
  readonly race: string;
  readonly patron: string;
  readonly share: Exact;
}>();

/** `all` includes one's own investment and the elders'. */
export function newShare(rules: Rules, old: Amount, own: Amount, all: Amount): Exact {
  if (exact(all).equals(0)) return exact(old);
  const kept = rules.rule(keptShare);
  return exact(old).times(kept).plus(exact(1).minus(kept).times(own).over(all));
}

export function shiftInfluence(turn: Turn): void {
  const byRace = groupBy(turn.notes(investments), ({ race }) => race);
  for (const race of turn.rows(diasporas)) {
    const paid = byRace.get(race.race) ?? [];
    // A race may also dwindle to nothing, if the GM has given it a negative Growth.
    if (grown(race, race.population) === 0) {
      for (const { amount, conclude } of paid)
        conclude(texts.investmentLost({ amount, race: race.race }));
      continue;
    }
    const elders = incomeOf(race, race.population).times(turn.rule(eldersRate));
    const all = elders.plus(total(paid.map(({ amount }) => amount)));
    const byPatron = groupBy(paid, ({ side }) => side);
    for (const { patron } of turn.rows(patrons)) {
      const own = total((byPatron.get(patron) ?? []).map(({ amount }) => amount));
      shift(turn, race, patron, own, all);
    }
    if (paid.length)
      turn.tell('diaspora/elders', texts.eldersInvest({ race: race.race, elders, all }));
  }
}

function shift(turn: Turn, { race }: Race, patron: string, own: Exact, all: Exact): void {
  const old = shareOf(turn, race, patron);
  if (old.equals(0) && own.equals(0)) return;
  const share = newShare(turn, old, own, all);
  const row = turn.find(influence, race, patron) ?? turn.insert(influence, { race, patron });
  const rule = 'diaspora/influence';
  turn.add(influence, row, 'share', exact(storable(share)).minus(row.share), {
    rule,
    working: workingOf(turn, old, own, all),
  });
  turn.note(holdings, { race, patron, share });
  turn.tell(
    rule,
    texts.shareMoves({ patron, race, old: old.round(4), share: share.round(4) }),
    only(patron),
  );
}

/** A patron who invested nothing is not shown the total, which they could not work out. */
function workingOf(rules: Rules, old: Exact, own: Exact, all: Exact): Text {
  const kept = rules.rule(keptShare);
  const left =
    kept === 0.5 ? sum('{old:%} / 2', { old }) : sum('{old:%} x {kept:%}', { old, kept });
  if (own.equals(0)) return left;
  return sum('{left} + {rest:%} x {own} / {all}', { left, rest: exact(1).minus(kept), own, all });
}
