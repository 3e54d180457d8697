import {
  groupBy,
  holdingsOf,
  joined,
  noteList,
  order,
  phrase,
  reject,
  Rejection,
  sum,
  term,
  words,
} from '../../../engine';
import type { Given, Text, Turn } from '../../../engine';
import { spend, UNSPENT } from '../shared/budget';
import { cellSlot, offMap } from '../shared/slots';
import { takeSoldiers } from '../shared/soldiers';
import { distance } from '../tables/cells';
import { caravanCost, settlersNeeded } from '../tables/house-rules';
import { lands } from '../tables/lands';
import { nations } from '../tables/nations';
import { squads } from '../tables/squads';
import { aims } from './march';
import { movementMapOf } from './paths';

const RULE = 'civilization/settle';

const claims = noteList<Given & { readonly cell: string; readonly byCaravan: boolean }>();

function claim(turn: Turn, given: Given, cell: string, byCaravan: boolean): Text | Rejection {
  const beyond = offMap(turn, cell);
  if (beyond) return beyond;
  const owner = turn.find(lands, cell)?.nation;
  if (owner !== undefined) return reject(isOwned({ cell, owner }));
  if (turn.notes(claims).some((each) => each.side === given.side && each.cell === cell)) {
    return reject(claimedTwice({ cell }));
  }
  const { speed } = movementMapOf(holdingsOf(turn, given.side));
  const own = turn.where(squads, 'nation', given.side);
  if (!own.some((squad) => distance(squad.cell, cell) <= speed)) {
    return reject(outOfReach({ cell }));
  }
  turn.note(claims, { ...given, cell, byCaravan });
  return isYours({ cell });
}

export const settle = order({
  rule: RULE,
  verb: term('settle', { also: 'claim' }),
  help: words('Claims an unowned cell with 5 of the soldiers who stand on it after movement.'),
  example: words('settle D4'),
  slots: { cell: cellSlot },
  apply: (turn, { cell }, given) => claim(turn, given, cell, false),
});

export const caravan = order({
  rule: RULE,
  verb: term('caravan', { also: 'send caravan, send a caravan' }),
  help: words(
    'Claims an unowned cell for 20 resource, if any soldier of yours stands on it after movement.',
  ),
  example: words('caravan to D4'),
  slots: { cell: cellSlot },
  apply(turn, { cell }, given) {
    const outcome = claim(turn, given, cell, true);
    if (outcome instanceof Rejection) return outcome;
    const price = turn.rule(caravanCost);
    const working = sum('{price} → {cell}', { price, cell });
    return spend(turn, given.side, price, { rule: RULE, working }) ?? outcome;
  },
});

/** A refund outlasts the turn only if others foiled the claim, or idle caravans would be a bank. */
function refundCaravan(turn: Turn, side: string, cell: string): Text {
  const [nation, price] = [turn.get(nations, side), turn.rule(caravanCost)];
  turn.add(nations, nation, 'resource', price, { rule: RULE, working: refund });
  if (turn.notes(aims).some((aim) => aim.nation === side && aim.cell === cell)) {
    return comesBack({ price });
  }
  turn.add(nations, nation, 'resource', -price, UNSPENT);
  return staysUnspent({ price });
}

/** Only one squad stands in a cell, so only one claim on it can succeed. */
export function settleClaims(turn: Turn): void {
  for (const [side, own] of groupBy(turn.notes(claims), (each) => each.side)) {
    const won: string[] = [];
    for (const { cell, byCaravan, conclude } of own) {
      const squad = turn.find(squads, cell);
      const present = squad?.nation === side ? squad.soldiers : 0;
      const needed = byCaravan ? 1 : turn.rule(settlersNeeded);
      if (squad && present >= needed) {
        if (!byCaravan) takeSoldiers(turn, squad, needed, { rule: RULE, working: () => cell });
        turn.insert(lands, { cell, nation: side });
        won.push(cell);
        continue;
      }
      const reason = tooFew({ cell, present, needed });
      conclude(byCaravan ? joined([reason, refundCaravan(turn, side, cell)], ' ') : reason);
    }
    if (won.length) turn.tell(RULE, settles({ side, cells: joined(won) }), 'public');
  }
}

const isOwned = phrase('{cell} already belongs to {owner}.');
const claimedTwice = phrase('You have already claimed {cell} this turn.');
const outOfReach = phrase('None of your squads is near enough to reach {cell} this turn.');
const isYours = phrase('{cell} is yours.');
const tooFew = phrase(
  'The claim fails: after movement you had {present} of the {needed} {needed|soldier|soldiers} needed in {cell}.',
);
const comesBack = phrase('The {price} paid joins your next budget.');
const staysUnspent = phrase(
  'Nobody was to end the turn there, so the {price} counts as unspent, and cannot be saved.',
);
const settles = phrase('{side} settles {cells}.');
const refund = words('refund');
