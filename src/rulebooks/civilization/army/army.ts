/** Raising soldiers, paying them and sending them home. */
import { exact, holdingsOf, joined, only, order, phrase } from '../../../engine';
import { reject, Rejection, slot, sum, term, words } from '../../../engine';
import type { Exact, Holdings, Turn } from '../../../engine';
import { ownLand } from '../economy/build';
import { headcount, openings, payable, receipt, spend } from '../shared/budget';
import { bonusesOf } from '../shared/realm';
import { armSlot, cellSlot, soldiersSlot } from '../shared/slots';
import { engaged, levied, recruits, takeSoldiers } from '../shared/soldiers';
import { soldierCost, soldierPeople, veteransReturn } from '../tables/house-rules';
import { nations } from '../tables/nations';
import { ARMS, squads, type Arm, type Squad } from '../tables/squads';
import { isLeaving, reliefs } from './relief';

const RULE = 'civilization/recruit';

const nobody = words('That comes to no soldiers.');
const occupied = phrase(
  '{cell} holds another squad. Recruit on an empty cell, on a squad of the same type, or after the order that moves all of that squad away.',
);
const tooFewPeople = phrase('That takes {people} people, and the population is {population}.');
const raised = phrase('{soldiers} {soldiers|soldier|soldiers} raised.');
const noSquad = phrase('You have no squad in {cell}.');
const otherArm = phrase('The squad in {cell} is {arm}.');
const tooFewFree = phrase(
  'Soldiers in {cell} who can take this order: {free}. New recruits, and those with another order, cannot.',
);
const dismissed = phrase('{soldiers} {soldiers|soldier leaves|soldiers leave} the squad.');
const unpaid = phrase(
  '{side} cannot pay its army: {soldiers} {soldiers|soldier leaves|soldiers leave} the squad in {cell}.',
);

export const priceOfSoldier = (realm: Holdings): Exact =>
  bonusesOf(realm)('recruiting').on(realm.rule(soldierCost)).atLeast(0);

export const recruit = order({
  rule: RULE,
  verb: term('recruit', { also: 'hire' }),
  help: words('Raises soldiers on one of your cells.'),
  example: words('recruit 5 archers in C3'),
  slots: { soldiers: soldiersSlot, arm: armSlot, cell: cellSlot },
  inKorean: ['cell', 'arm', 'soldiers'],
  apply(turn, { soldiers: asked, arm, cell }, given) {
    const { side } = given;
    const land = ownLand(turn, side, cell);
    if (land instanceof Rejection) return land;
    const there = turn.find(squads, cell);
    const isTaken = there && (there.nation !== side || there.arm !== arm);
    const isRelief =
      isTaken &&
      turn.rulesVersion >= 2 &&
      there.nation === side &&
      isLeaving(turn, there) &&
      turn.notes(reliefs).every((other) => other.cell !== cell || other.arm === arm);
    if (isTaken && !isRelief) return reject(occupied({ cell }));

    const nation = turn.get(nations, side);
    const [price, each] = [priceOfSoldier(holdingsOf(turn, side)), turn.rule(soldierPeople)];
    const most = Math.min(
      price.above(0) ? exact(nation.resource).over(price).floor() : nation.population,
      each ? Math.floor(nation.population / each) : Infinity,
    );
    const soldiers = typeof asked === 'number' ? asked : most;
    if (soldiers <= 0) return reject(nobody);
    const [cost, people] = [price.times(soldiers), soldiers * each];
    const working = sum('{soldiers} x {price}', { soldiers, price });
    const refusal = spend(turn, side, cost, { rule: RULE, working });
    if (refusal) return refusal;
    if (people > nation.population)
      return reject(tooFewPeople({ people, population: nation.population }));

    const cause = { rule: RULE, working: sum('{soldiers} → {cell}', { soldiers, cell }) };
    turn.add(nations, nation, 'population', -people, cause);
    const levy = { cell, nation: side, soldiers };
    turn.note(levied, levy);
    if (isRelief) {
      turn.note(reliefs, { ...levy, arm, cost: cost.toNumber(), people, cause, given });
    } else {
      const squad = there ?? turn.insert(squads, { cell, nation: side, arm });
      turn.add(squads, squad, 'soldiers', soldiers, cause);
      turn.note(recruits, levy);
    }
    return joined([raised({ soldiers }), receipt(turn, side, cost)], ' ');
  },
});

interface Wanted {
  readonly soldiers: number | 'all' | 'rest' | null;
  readonly arm: Arm | null;
}

/** The soldiers that an order means: all who are free, unless it gives a number. */
export function pick(
  turn: Turn,
  side: string,
  cell: string,
  { soldiers: asked, arm }: Wanted,
): { squad: Squad; soldiers: number } | Rejection {
  const squad = turn.find(squads, cell);
  if (squad?.nation !== side) return reject(noSquad({ cell }));
  if (arm && arm !== squad.arm) return reject(otherArm({ cell, arm: ARMS[squad.arm] }));
  if (asked === 0) return reject(nobody);
  const busy = [...turn.notes(recruits), ...turn.notes(engaged)];
  const free = squad.soldiers - headcount(busy.filter((each) => each.cell === cell));
  const soldiers = typeof asked === 'number' ? asked : free;
  return free === 0 || soldiers > free ? reject(tooFewFree({ cell, free })) : { squad, soldiers };
}

export const disband = order({
  rule: RULE,
  verb: term('disband'),
  help: words('Dismisses a squad, or some of it.'),
  example: words('disband 3 in C3'),
  slots: { soldiers: slot.maybe(soldiersSlot), arm: slot.maybe(armSlot), cell: cellSlot },
  inKorean: ['cell', 'arm', 'soldiers'],
  apply(turn, args, { side }) {
    const picked = pick(turn, side, args.cell, args);
    if (picked instanceof Rejection) return picked;
    discharge(turn, picked.squad, picked.soldiers, RULE);
    return dismissed({ soldiers: picked.soldiers });
  },
});

function discharge(turn: Turn, squad: Squad, soldiers: number, rule: string): void {
  const cause = { rule, working: sum('{soldiers} ← {cell}', { soldiers, cell: squad.cell }) };
  takeSoldiers(turn, squad, soldiers, cause);
  if (!turn.rule(veteransReturn)) return;
  const people = soldiers * turn.rule(soldierPeople);
  turn.add(nations, turn.get(nations, squad.nation), 'population', people, cause);
}

export function payUpkeep(turn: Turn): void {
  const rule = 'civilization/upkeep';
  for (const { nation: side, budget } of turn.notes(openings)) {
    const nation = turn.get(nations, side);
    let { amount, working } = budget.upkeep;
    if (amount.above(nation.resource)) {
      const army = turn.where(squads, 'nation', side);
      const each = amount.over(headcount(army));
      const { kept, pay } = payable(amount, headcount(army), nation.resource);
      let excess = headcount(army) - kept;
      for (const squad of [...army].sort((a, b) => b.soldiers - a.soldiers)) {
        const soldiers = Math.min(excess, squad.soldiers);
        if (soldiers === 0) break;
        excess -= soldiers;
        discharge(turn, squad, soldiers, rule);
        turn.tell(rule, unpaid({ side, soldiers, cell: squad.cell }), only(side));
      }
      [amount, working] = [pay, sum('{kept} x {each}', { kept, each })];
    }
    turn.add(nations, nation, 'resource', amount.negated(), { rule, working });
  }
}
