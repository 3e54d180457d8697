import {
  groupBy,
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
import { realmOf } from '../shared/realm';
import { cellSlot, offMap } from '../shared/slots';
import { takeSoldiers } from '../shared/soldiers';
import { distance } from '../tables/cells';
import { caravanCost, settlersNeeded } from '../tables/house-rules';
import { lands } from '../tables/lands';
import { nations } from '../tables/nations';
import { squads } from '../tables/squads';
import { aims } from './march';
import { goingOf } from './paths';

const RULE = 'civilization/settle';

const isOwned = phrase(
  '{cell} already belongs to {owner}.',
  'Клеткой {cell} уже владеет {owner}.',
  '{cell:은/는} 이미 {owner}의 땅입니다.',
  '{cell} appartient déjà à {owner}.',
);
const claimedTwice = phrase(
  'You have already claimed {cell} this turn.',
  'В этот ход вы уже заселяете клетку {cell}.',
  '이번 턴에 이미 {cell} 개척을 명령했습니다.',
  'Vous avez déjà revendiqué {cell} ce tour.',
);
const outOfReach = phrase(
  'None of your squads is near enough to reach {cell} this turn.',
  'Ни один ваш отряд не успеет дойти до {cell} в этот ход.',
  '이번 턴에 {cell}까지 갈 수 있는 아군 부대가 없습니다.',
  'Aucune de vos escouades n’est assez près pour atteindre {cell} ce tour.',
);
const isYours = phrase(
  '{cell} is yours.',
  'Клетка {cell} теперь ваша.',
  '{cell:을/를} 차지했습니다.',
  '{cell} est à vous.',
);
const tooFew = phrase(
  'The claim fails: after movement you had {present} of the {needed} {needed|soldier|soldiers} needed in {cell}.',
  'Заселить не удалось: после движения на {cell} ваших солдат {present}, а нужно {needed}.',
  '개척 실패: 이동이 끝난 뒤 {cell}에 병사 {needed}명이 필요한데 {present}명이었습니다.',
  'La colonisation échoue : après les mouvements, vous aviez en {cell} {present} {present|soldat|soldats} sur {needed}.',
);
const comesBack = phrase(
  'The {price} paid joins your next budget.',
  'Уплаченное ({price}) войдёт в следующий бюджет.',
  '지불한 {price:은/는} 다음 예산에 더해집니다.',
  'La somme payée ({price}) rejoint votre prochain budget.',
);
const staysUnspent = phrase(
  'Nobody was to end the turn there, so the {price} counts as unspent, and cannot be saved.',
  'Никто и не должен был закончить там ход, поэтому уплаченное ({price}) считается непотраченным и сгорает.',
  '그 칸에서 턴을 마칠 병사가 애초에 없었으므로 {price:은/는} 쓰지 않은 예산으로 사라집니다.',
  'Personne ne devait y finir le tour : la somme ({price}) compte comme non dépensée, et ne s’épargne pas.',
);
const settles = phrase(
  '{side} settles {cells}.',
  'Страна «{side}» заселяет: {cells}.',
  '{side:이/가} {cells:을/를} 개척합니다.',
  '{side} colonise {cells}.',
);
const refund = words('refund', 'возврат', '환불', 'remboursement');

const claims = noteList<Given & { readonly cell: string; readonly byCaravan: boolean }>();

function claim(turn: Turn, given: Given, cell: string, byCaravan: boolean): Text | Rejection {
  const beyond = offMap(turn, cell);
  if (beyond) return beyond;
  const owner = turn.find(lands, cell)?.nation;
  if (owner !== undefined) return reject(isOwned({ cell, owner }));
  if (turn.notes(claims).some((each) => each.side === given.side && each.cell === cell)) {
    return reject(claimedTwice({ cell }));
  }
  const { speed } = goingOf(realmOf(turn, given.side));
  const own = turn.where(squads, 'nation', given.side);
  if (!own.some((squad) => distance(squad.cell, cell) <= speed)) {
    return reject(outOfReach({ cell }));
  }
  turn.note(claims, { ...given, cell, byCaravan });
  return isYours({ cell });
}

export const settle = order({
  rule: RULE,
  verb: term('settle', 'заселить', '개척', 'coloniser', 'claim, заселяю, занять, 정착, colonise'),
  help: words(
    'Claims an unowned cell with 5 of the soldiers who stand on it after movement.',
    'Заселяет ничью клетку пятью солдатами из тех, что стоят на ней после движения.',
    '이동이 끝난 뒤 그 칸에 있는 병사 5명으로 주인 없는 칸을 개척합니다.',
    'Colonise une case libre avec 5 des soldats qui s’y tiennent après les mouvements.',
  ),
  example: words('settle D4', 'заселить D4', 'D4 개척', 'coloniser D4'),
  slots: { cell: cellSlot },
  apply: (turn, { cell }, given) => claim(turn, given, cell, false),
});

export const caravan = order({
  rule: RULE,
  verb: term(
    'caravan',
    'караван',
    '대상 파견',
    'caravane',
    'send caravan, send a caravan, отправить караван, 캐러밴, envoyer une caravane',
  ),
  help: words(
    'Claims an unowned cell for 20 resource, if any soldier of yours stands on it after movement.',
    'Заселяет ничью клетку за 20 ресурса, если после движения на ней стоит хоть один ваш солдат.',
    '이동이 끝난 뒤 아군 병사가 있는 주인 없는 칸을 자원 20으로 개척합니다.',
    'Colonise une case libre pour 20 de ressource, si l’un de vos soldats s’y tient après les mouvements.',
  ),
  example: words('caravan to D4', 'караван в D4', 'D4에 대상 파견', 'caravane à D4'),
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
