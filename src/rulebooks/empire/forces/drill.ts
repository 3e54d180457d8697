/** What an army is told before a battle: to train, and when to give up. */
import { exact, houseRule, order, percent, phrase, reject, Rejection } from '../../../engine';
import { slot, term, words } from '../../../engine';
import { armies } from '../tables/armies';
import { factions } from '../tables/factions';
import { inWords, pay, priceRule } from '../tables/prices';
import { freeArmy, N } from './order-parts';
import { armySlot, ownArmy } from './slots';
import { nameOf } from './strength';

const DRILL = 'empire/drill';

export const drillPrice = priceRule(
  `${DRILL}.price`,
  { military: 20 },
  'turnwright',
  words(
    'The price of one drill.',
    'Цена одних учений.',
    '군사훈련 한 번의 비용.',
    'Le prix d’un exercice.',
  ),
);

const drillGain = houseRule({
  id: `${DRILL}.discipline`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.05,
  source: 'turnwright',
  meaning: words(
    'The discipline that one drill adds.',
    'Сколько дисциплины дают одни учения.',
    '군사훈련 한 번에 오르는 규율.',
    'La discipline qu’apporte un exercice.',
  ),
});

export const drillCeiling = houseRule({
  id: `${DRILL}.most`,
  kind: percent({ least: 0 }),
  default: 0.2,
  source: 'turnwright',
  meaning: words(
    'The discipline beyond which drill adds nothing.',
    'Выше какой дисциплины учения не помогают.',
    '군사훈련으로 올릴 수 있는 규율의 상한.',
    'La discipline au-delà de laquelle l’exercice n’apporte rien.',
  ),
});

export const drillRules = [drillPrice, drillGain, drillCeiling];

const drilled = phrase(
  '{name}: drill raises its discipline to {discipline:%}, for {price}.',
  '{name}: после учений дисциплина {discipline:%}. Цена: {price}.',
  '{name}: 군사훈련 뒤 규율 {discipline:%}. 비용: {price}.',
  '{name} : l’exercice porte sa discipline à {discipline:%}, pour {price}.',
);
const fullyDrilled = phrase(
  'Drill takes discipline no higher than {most:%}.',
  'Учения не поднимают дисциплину выше {most:%}.',
  '군사훈련으로는 규율을 {most:%}까지만 올릴 수 있습니다.',
  'L’exercice ne porte pas la discipline au-delà de {most:%}.',
);
const willRetreat = phrase(
  '{name}: it will try to retreat when its morale is under {morale}.',
  '{name}: попытается отступить при боевом духе ниже {morale}.',
  '{name}: 사기가 {morale} 미만이면 퇴각을 시도합니다.',
  '{name} : elle tentera la retraite sous {morale} de moral.',
);
const willStand = phrase(
  '{name}: it will not retreat.',
  '{name}: отступать не будет.',
  '{name}: 퇴각하지 않습니다.',
  '{name} : elle ne battra pas en retraite.',
);

export const drill = order({
  rule: DRILL,
  verb: term('drill', 'муштровать', '군사훈련', 'exercer', 'учения, муштра, 조련, exercice'),
  help: words(
    'Spends military points on an army’s discipline.',
    'Тратит военные очки на дисциплину армии.',
    '군사력을 들여 군세의 규율을 올립니다.',
    'Dépense des points militaires pour la discipline d’une armée.',
  ),
  example: words('drill army 1', 'муштровать армия 1', '군세 1 군사훈련', 'exercer armée 1'),
  slots: { army: armySlot() },
  apply(turn, args, { side }) {
    const army = freeArmy(turn, side, args.army);
    if (army instanceof Rejection) return army;
    const [most, price] = [turn.rule(drillCeiling), turn.rule(drillPrice)];
    if (army.discipline >= most) return reject(fullyDrilled({ most }));
    const discipline = exact(army.discipline).plus(turn.rule(drillGain)).atMost(most);
    const working = drilled({ name: nameOf(army), discipline, price: inWords(price) });
    const refusal = pay(turn, turn.get(factions, side), price, { rule: DRILL, working });
    if (refusal) return refusal;
    turn.add(armies, army, 'discipline', discipline.minus(army.discipline), {
      rule: DRILL,
      working,
    });
    return working;
  },
});

export const retreatUnder = order({
  rule: 'empire/retreat',
  verb: term('retreat', 'отступать', '퇴각', 'retraite', 'отступить, 후퇴, battre en retraite'),
  help: words(
    'A standing command: in any battle, the army tries to retreat with less morale than this. 0 is never.',
    'Постоянная команда: в любом бою армия пытается отступить, если боевой дух ниже этого. 0 — никогда.',
    '상시 지시: 전투에서 사기가 이보다 낮으면 퇴각을 시도합니다. 0이면 퇴각하지 않습니다.',
    'Consigne permanente : en bataille, l’armée tente la retraite sous ce moral. 0 : jamais.',
  ),
  example: words(
    'retreat under 30 morale',
    'отступать при духе ниже 30',
    '사기 30 미만 퇴각',
    'retraite sous 30 moral',
  ),
  slots: {
    army: armySlot(),
    morale: slot.introduced(
      term('under', 'при духе ниже', '사기', 'sous', 'below, ниже, при боевом духе ниже'),
      slot.count(N, { units: ['morale', 'moral', '미만'] }),
      () => '30',
    ),
  },
  apply(turn, { army: number, morale }, { side }) {
    const army = ownArmy(turn, side, number);
    if (army instanceof Rejection) return army;
    turn.set(armies, army, { retreatUnder: morale || null });
    const name = nameOf(army);
    return morale ? willRetreat({ name, morale }) : willStand({ name });
  },
});
