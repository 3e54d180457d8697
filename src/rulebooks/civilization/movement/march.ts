/** The turn's movement: everyone at once, a step at a time. */
import { cached, groupBy, holdingsOf, joined, noteList } from '../../../engine';
import { only, phrase, sum, words } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { hasDeclared } from '../diplomacy/diplomacy';
import { headcount } from '../shared/budget';
import { relatedTo } from '../shared/realm';
import { recruits } from '../shared/soldiers';
import { lands } from '../tables/lands';
import { atWar } from '../tables/relations';
import { squads } from '../tables/squads';
import { fightHeadOn, fightInCells } from './clashes';
import { marches, noPath } from './order';
import { nextOf, type Party } from './party';
import { firstCamp, movementMapOf, pathAlong, type MovementMap } from './paths';
import { directTraffic } from './traffic';

const RULE = 'civilization/move';

const standsIn = phrase('Now in {at}.');
const goesOn = phrase('It marches on to {goal} next turn.');
const isBlocked = phrase('Another squad kept it out of {next}.');
const hasFought = words('A battle ended its march.');
const hasMerged = words('It merged with soldiers who had other orders, and awaits a new one.');
const isLost = words('Lost in battle.');
const marchOf = phrase('The march from {origin}: {outcome}');
const makesWay = phrase('The squad of {nation} in {from} swaps places, and is now in {to}.');

/** Where soldiers would have ended the turn, had nobody been in their way. */
export const aims = noteList<{ readonly nation: string; readonly cell: string }>();

/** A nation does not know of a war declared on it this turn, so its paths keep off that land. */
function movementMapsThisTurn(turn: Turn, nation: string): MovementMap {
  const realm = holdingsOf(turn, nation);
  const movementMap = movementMapOf(realm);
  const isSurprise = (other: string) =>
    hasDeclared(turn, other, nation) && !hasDeclared(turn, nation, other);
  const closed = new Set(
    relatedTo(realm, 'war')
      .filter(isSurprise)
      .flatMap((other) => turn.where(lands, 'nation', other).map(({ cell }) => cell)),
  );
  return {
    ...movementMap,
    barrierAt: (cell) => (closed.has(cell) ? 'border' : movementMap.barrierAt(cell)),
  };
}

export function moveSquads(turn: Turn): void {
  const movementMaps = new Map<string, MovementMap>();
  const movementMap = (nation: string) =>
    cached(movementMaps, nation, () => movementMapsThisTurn(turn, nation));
  const parties = muster(turn, movementMap);
  for (const { nation, at, path } of parties) {
    turn.note(aims, { nation, cell: firstCamp(movementMap(nation), at, path) });
  }
  const underOrders = parties.filter(({ given, route }) => given ?? route.length > 0);

  const canStep = (party: Party) =>
    !party.halted &&
    party.path.length > 0 &&
    movementMap(party.nation).costOf(nextOf(party)) <= party.points;
  while (parties.some(canStep)) {
    fightHeadOn(turn, parties.filter(canStep));
    const hostile = (a: string, b: string) => atWar(turn, a, b);
    const { moving, swaps } = directTraffic(parties, parties.filter(canStep), hostile);
    for (const { displaced, to } of swaps) {
      for (const { nation, at: from } of displaced.slice(0, 1)) {
        turn.tell('civilization/stack', makesWay({ nation, from, to }), only(nation));
      }
      // They had stopped already. Their path no longer starts here, so it must not be walked.
      for (const party of displaced) Object.assign(party, { at: to, points: 0 });
    }
    for (const party of moving) {
      party.at = nextOf(party);
      party.points -= movementMap(party.nation).costOf(party.at);
      party.path.shift();
      if (party.route[0] === party.at) party.route = party.route.slice(1);
    }
    fightInCells(turn, parties);
  }

  encamp(turn, parties);
  for (const party of underOrders) {
    const outcome = outcomeOf(turn, party);
    if (party.given) party.given.conclude(outcome);
    else turn.tell(RULE, marchOf({ origin: party.origin, outcome }), only(party.nation));
  }
}

/** Splits each squad by its orders. Any new move for a squad ends the march that it was on. */
function muster(turn: Turn, movementMap: (nation: string) => MovementMap): Party[] {
  const ordered = groupBy(turn.notes(marches), ({ cell }) => cell);
  const raised = groupBy(turn.notes(recruits), ({ cell }) => cell);
  return turn.rows(squads).flatMap(({ cell, nation, arm, soldiers, route }) => {
    const own = ordered.get(cell) ?? [];
    const fresh = headcount(raised.get(cell) ?? []);
    const rest = { soldiers: soldiers - fresh - headcount(own), route: own.length ? [] : route };
    return [...own, rest, { soldiers: fresh, route: [] }]
      .filter((part) => part.soldiers > 0)
      .map((part): Party => {
        const party = { ...part, nation, arm, origin: cell, at: cell, points: 0, path: [] };
        const ahead = part.route.filter((each, at) => each !== (part.route[at - 1] ?? cell));
        if (ahead.length === 0) return { ...party, route: [] };
        const path = pathAlong(movementMap(nation), cell, ahead);
        return path
          ? { ...party, path, route: ahead, points: movementMap(nation).speed }
          : { ...party, route: [], halted: 'no path' };
      });
  });
}

/** Writes the parties back as squads, with every soldier's move in the ledger. */
function encamp(turn: Turn, parties: readonly Party[]): void {
  const living = parties.filter(({ soldiers }) => soldiers > 0);
  const moved = living.filter(({ at, origin }) => at !== origin);
  const causeOf = ({ soldiers, origin, at }: Party) => ({
    rule: RULE,
    working: sum('{soldiers}: {origin} → {at}', { soldiers, origin, at }),
  });
  for (const party of moved) {
    turn.add(squads, turn.get(squads, party.origin), 'soldiers', -party.soldiers, causeOf(party));
  }
  for (const [cell, [first, ...others]] of groupBy(living, ({ at }) => at)) {
    if (!first) continue;
    const { nation, arm } = first;
    const agreed = others.every(({ route }) => route.join() === first.route.join());
    const squad = turn.find(squads, cell) ?? turn.insert(squads, { cell, nation, arm });
    turn.set(squads, squad, { nation, arm, route: agreed ? first.route : [] });
  }
  for (const party of moved) {
    turn.add(squads, turn.get(squads, party.at), 'soldiers', party.soldiers, causeOf(party));
  }
  for (const squad of turn.where(squads, 'soldiers', 0)) turn.remove(squads, squad);
}

function outcomeOf(turn: Turn, party: Party): Text {
  const { soldiers, at, halted, route } = party;
  if (soldiers === 0) return isLost;
  const why = { blocked: isBlocked({ next: nextOf(party) }), fought: hasFought, 'no path': noPath };
  const goal = route[route.length - 1];
  const future = goal && (turn.get(squads, at).route.length ? goesOn({ goal }) : hasMerged);
  return joined(
    [standsIn({ at }), ...(halted ? [why[halted]] : []), ...(future ? [future] : [])],
    ' ',
  );
}
