/** Raising soldiers, paying them and sending them home. */
import { exact, joined, only, order, phrase, reject } from '../../../engine';
import { Rejection, slot, sum, term, words } from '../../../engine';
import type { Exact, Turn } from '../../../engine';
import { ownLand } from '../economy/build';
import { headcount, openings, payable, receipt, spend } from '../shared/budget';
import { bonusesOf, realmOf, type Realm } from '../shared/realm';
import { armSlot, cellSlot, soldiersSlot } from '../shared/slots';
import { engaged, recruits, takeSoldiers } from '../shared/soldiers';
import { soldierCost, soldierPeople, veteransReturn } from '../tables/house-rules';
import { nations } from '../tables/nations';
import { ARMS, squads, type Arm, type Squad } from '../tables/squads';

const RULE = 'civilization/recruit';

const nobody = words(
  'That comes to no soldiers.',
  'Получается ни одного солдата.',
  '해당하는 병사가 없습니다.',
  'Cela ne fait aucun soldat.',
);
const occupied = phrase(
  '{cell} holds another squad. Recruit on an empty cell, or on a squad of the same type.',
  'На клетке {cell} стоит другой отряд. Нанимайте на пустой клетке или в отряд того же вида.',
  '{cell}에는 다른 부대가 있습니다. 빈 칸이나 같은 병종의 부대가 있는 칸에서 모집하세요.',
  'Une autre escouade tient {cell}. Recrutez sur une case vide, ou dans une escouade du même type.',
);
const tooFewPeople = phrase(
  'That takes {people} people, and the population is {population}.',
  'Нужно людей: {people}, а население — {population}.',
  '주민 {people}명이 필요한데 인구는 {population}명입니다.',
  'Il faut {people} habitants, et la population est de {population}.',
);
const raised = phrase(
  '{soldiers} {soldiers|soldier|soldiers} raised.',
  'Нанято солдат: {soldiers}.',
  '병사 {soldiers}명을 모집했습니다.',
  '{soldiers} {soldiers|soldat levé|soldats levés}.',
);
const noSquad = phrase(
  'You have no squad in {cell}.',
  'На клетке {cell} нет вашего отряда.',
  '{cell}에 아군 부대가 없습니다.',
  'Vous n’avez pas d’escouade en {cell}.',
);
const otherArm = phrase(
  'The squad in {cell} is {arm}.',
  'Отряд на клетке {cell} — {arm}.',
  '{cell}의 부대는 {arm}입니다.',
  'L’escouade en {cell} est de type {arm}.',
);
const tooFewFree = phrase(
  'Soldiers in {cell} who can take this order: {free}. New recruits, and those with another order, cannot.',
  'На клетке {cell} этот приказ могут выполнить солдат: {free}. Новобранцы и получившие другой приказ не в счёт.',
  '{cell}에서 이 명령을 받을 수 있는 병사는 {free}명입니다. 신병과 다른 명령을 받은 병사는 제외됩니다.',
  'Soldats en {cell} qui peuvent recevoir cet ordre : {free}. Les recrues et ceux qui en ont un autre ne le peuvent pas.',
);
const dismissed = phrase(
  '{soldiers} {soldiers|soldier leaves|soldiers leave} the squad.',
  'Отряд покидает солдат: {soldiers}.',
  '병사 {soldiers}명이 부대를 떠납니다.',
  '{soldiers} {soldiers|soldat quitte|soldats quittent} l’escouade.',
);
const unpaid = phrase(
  '{side} cannot pay its army: {soldiers} {soldiers|soldier leaves|soldiers leave} the squad in {cell}.',
  'Стране «{side}» нечем платить войску: из отряда на {cell} {soldiers|уходит|уходят|уходят} {soldiers} {soldiers|солдат|солдата|солдат}.',
  '{side:이/가} 급료를 내지 못해 {cell}의 부대에서 병사 {soldiers}명이 떠납니다.',
  '{side} ne peut payer son armée : {soldiers} {soldiers|soldat quitte|soldats quittent} l’escouade en {cell}.',
);

export const priceOfSoldier = (realm: Realm): Exact =>
  bonusesOf(realm)('recruiting').on(realm.rule(soldierCost)).atLeast(0);

export const recruit = order({
  rule: RULE,
  verb: term(
    'recruit',
    'нанять',
    '모집',
    'recruter',
    'hire, нанимаю, найм, купить, покупаю, 징병, recrute',
  ),
  help: words(
    'Raises soldiers on one of your cells.',
    'Нанимает солдат на вашей клетке.',
    '자기 칸에서 병사를 모집합니다.',
    'Lève des soldats sur une de vos cases.',
  ),
  example: words(
    'recruit 5 archers in C3',
    'нанять 5 лучников на C3',
    'C3에 궁병 5명 모집',
    'recruter 5 archers en C3',
  ),
  slots: { soldiers: soldiersSlot, arm: armSlot, cell: cellSlot },
  inKorean: ['cell', 'arm', 'soldiers'],
  apply(turn, { soldiers: asked, arm, cell }, { side }) {
    const land = ownLand(turn, side, cell);
    if (land instanceof Rejection) return land;
    const there = turn.find(squads, cell);
    if (there && (there.nation !== side || there.arm !== arm)) return reject(occupied({ cell }));

    const nation = turn.get(nations, side);
    const [price, each] = [priceOfSoldier(realmOf(turn, side)), turn.rule(soldierPeople)];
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
    const squad = there ?? turn.insert(squads, { cell, nation: side, arm });
    turn.add(squads, squad, 'soldiers', soldiers, cause);
    turn.note(recruits, { cell, nation: side, soldiers });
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
  verb: term('disband', 'распустить', '해산', 'licencier', 'распускаю, dissoudre, licencie'),
  help: words(
    'Dismisses a squad, or some of it.',
    'Распускает отряд или его часть.',
    '부대의 전부나 일부를 해산합니다.',
    'Renvoie une escouade, en tout ou en partie.',
  ),
  example: words('disband 3 in C3', 'распустить 3 на C3', 'C3 3명 해산', 'licencier 3 en C3'),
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
