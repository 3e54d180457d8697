import { between, exact, formula, holdingsOf, houseRule, joined } from '../../../engine';
import { percent, phrase, sum, whole, words } from '../../../engine';
import type { Exact, Rules, Turn } from '../../../engine';
import { headcount, nameOf, ranksOf } from '../forces/strength';
import type { BattleResult } from '../shared/combat';
import { troops } from '../tables/armies';

export const CAPTURE = 'empire/capture';

const share = percent({ least: 0, most: 1 });

export function captureChance(rules: Rules, ships: number, enemyShips: number): Exact {
  const lead = exact(rules.rule(chancePerShip)).times(ships - enemyShips);
  return lead.plus(rules.rule(baseChance)).atLeast(0).atMost(1);
}

/** The survivors are counted. A fleet that got away in a retreat leaves none behind. */
export function takePrizes(turn: Turn, { battle, winner, loser, how }: BattleResult): void {
  if (battle.kind !== 'naval' || how === 'retreated') return;
  const beaten = ranksOf(holdingsOf(turn, loser.faction), loser);
  const [ships, enemies] = [
    headcount(ranksOf(holdingsOf(turn, winner.faction), winner)),
    headcount(beaten),
  ];
  const most = exact(enemies).times(turn.rule(mostTaken)).floor();
  const chance = captureChance(turn, ships, enemies);
  if (ships === 0 || most === 0 || chance.equals(0)) return;

  const subject = [winner.faction, winner.army, { side: loser.faction }, loser.army];
  const occasion = { rule: CAPTURE, subject, audience: 'public' } as const;
  let left = turn.dice.chance(chance, occasion)
    ? turn.dice.roll(between(0, most), { ...occasion, subject: [...subject, 'ships'] }).total
    : 0;
  const cause = {
    rule: CAPTURE,
    working: sum('{from} → {to}', { from: nameOf(loser), to: nameOf(winner) }),
  };
  const prizes = beaten.flatMap(({ troop }) => {
    const { unit, count } = troop;
    const taken = Math.min(left, count);
    if (taken === 0) return [];
    left -= taken;
    const { faction, army } = winner;
    const prize =
      turn.find(troops, faction, army, unit) ?? turn.insert(troops, { faction, army, unit });
    turn.add(troops, prize, 'count', taken, cause);
    if (taken < count) turn.add(troops, troop, 'count', -taken, cause);
    else turn.remove(troops, troop, cause);
    return sum('{taken} x {unit}', { taken, unit });
  });

  const figures = {
    base: turn.rule(baseChance),
    step: turn.rule(chancePerShip),
    ships,
    enemies,
    chance,
  };
  const told = {
    fleet: nameOf(winner),
    odds: sum('{base:%} + {step:%} x ({ships} - {enemies}) = {chance:%}', figures),
  };
  turn.tell(
    CAPTURE,
    prizes.length ? takes({ ...told, prizes: joined(prizes) }) : takesNone(told),
    'public',
  );
}

export const baseChance = houseRule({
  id: `${CAPTURE}.chance`,
  kind: share,
  default: 0.25,
  source: 'rulebook',
  meaning: words('The chance of taking prizes after a naval victory, with ships equal in number.'),
});

export const chancePerShip = houseRule({
  id: `${CAPTURE}.per-ship`,
  kind: share,
  default: 0.05,
  source: 'rulebook',
  meaning: words(
    'What each ship more than the enemy adds to that chance, and each fewer takes away.',
  ),
});

export const mostTaken = houseRule({
  id: `${CAPTURE}.most`,
  kind: share,
  default: 0.5,
  source: 'rulebook',
  meaning: words('The largest share of the enemy’s ships that can be taken.'),
});

export const captureFormula = formula({
  name: 'EMPIRE_CAPTURE_CHANCE',
  about: 'The chance of taking prizes after a naval victory.',
  parameters: {
    ships: { kind: whole({ least: 0 }), about: 'The winner’s surviving ships' },
    enemy_ships: { kind: whole({ least: 0 }), about: 'The loser’s surviving ships' },
  },
  example: '8; 5',
  calculate: ({ ships, enemy_ships }, world) => captureChance(world, ships, enemy_ships).toNumber(),
});

const takesNone = phrase('{fleet} takes no prize, at a chance of {odds}.');
const takes = phrase('{fleet} takes prizes, at a chance of {odds}: {prizes}.');
