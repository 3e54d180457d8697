/** When an army is to give up a battle. */
import { order, phrase, reject, Rejection, slot, term, words } from '../../../engine';
import type { Turn, World } from '../../../engine';
import { armies, type Army } from '../tables/armies';
import { battleOf, battles, partyOf, type Battle } from '../tables/battles';
import { commanded } from './commanded';
import { N } from './order-parts';
import { armySlot } from './slots';
import { nameOf } from './strength';

export const retreatUnder = order({
  rule: 'empire/retreat',
  verb: term('retreat'),
  help: words(
    'A standing command: in any battle, the army tries to retreat with less morale than this. 0 is never.',
  ),
  example: words('retreat under 30 morale'),
  slots: {
    army: armySlot(),
    morale: slot.introduced(
      term('under', { also: 'below' }),
      slot.count(N, { units: ['morale', 'moral', '미만'] }),
      () => '30',
    ),
  },
  apply(turn, { army: number, morale }, { side }) {
    const army = mobileArmy(turn, side, number);
    if (army instanceof Rejection) return army;
    const battle = battleOf(turn, army);
    if (battle && !morale) setRetreating(turn, battle, army, false);
    turn.set(armies, army, { retreatUnder: morale || null });
    const name = nameOf(army);
    return morale ? willRetreat({ name, morale }) : willStand({ name });
  },
});

export const retreatNow = order({
  rule: retreatUnder.rule,
  since: 2,
  verb: retreatUnder.verb,
  help: words(
    'The army tries to leave the battle that it is in, in every round until it gets away.',
  ),
  example: words('retreat army 1'),
  slots: { army: armySlot() },
  apply(turn, { army: number }, { side }) {
    const army = mobileArmy(turn, side, number);
    if (army instanceof Rejection) return army;
    const [battle, name] = [battleOf(turn, army), nameOf(army)];
    if (!battle) return reject(notFighting({ name }));
    setRetreating(turn, battle, army, true);
    return (battle.phase === null ? willLeave : willLeaveLater)({ name, region: battle.region });
  },
});

function mobileArmy(world: World, side: string, number: number | null): Army | Rejection {
  const army = commanded(world, side, number);
  return army instanceof Rejection || !army.garrison ? army : reject(holdsTheWalls);
}

function setRetreating(turn: Turn, battle: Battle, army: Army, retreats: boolean): void {
  const party = partyOf(battle, army);
  const others = battle.retreating.filter((each) => each !== party);
  turn.set(battles, battle, { retreating: retreats ? [...others, party].sort() : others });
}

const willRetreat = phrase('{name}: it will try to retreat when its morale is under {morale}.');
const willStand = phrase('{name}: it will not retreat.');
const willLeave = phrase('{name}: it will try to retreat from {region} in its next round.');
const willLeaveLater = phrase(
  '{name}: the phase is rolled, so it fights this round. It will try to retreat from {region} in the next.',
);
const notFighting = phrase(
  '{name}: it is in no battle. For later ones, write “retreat under 30 morale”.',
);
const holdsTheWalls = words('A garrison cannot retreat.');
