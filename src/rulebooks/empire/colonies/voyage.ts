/** How expeditions and settlers alike make their way. */
import { between, diceKind, houseRule, sum, whole, words } from '../../../engine';
import type { Cause, Rules, Turn } from '../../../engine';
import type { Realm } from '../shared/realm';

export const DISCOVERY = 'empire/discovery';

export const voyageDice = houseRule({
  id: `${DISCOVERY}.progress`,
  kind: diceKind(),
  default: between(-5, 15),
  source: 'rulebook',
  meaning: words('The progress of an expedition or of settlers in a turn, before bonuses.'),
});

export const arrivesAt = houseRule({
  id: `${DISCOVERY}.arrives-at`,
  kind: whole({ least: 1 }),
  default: 100,
  source: 'rulebook',
  meaning: words('At this progress, an expedition or a party of settlers arrives.'),
});

export const lostAt = houseRule({
  id: `${DISCOVERY}.lost-at`,
  kind: whole({ most: -1 }),
  default: -50,
  source: 'rulebook',
  meaning: words('At this progress, an expedition or a party of settlers is lost.'),
});

/** One turn's progress, with the cause under which the ledger takes it. */
export function sail(turn: Turn, realm: Realm, rule: string, ...bound: string[]) {
  const { side, audience } = realm;
  const occasion = { rule, subject: [side, ...bound], audience };
  const { total, dice } = turn.dice.roll(turn.rule(voyageDice), occasion);
  const bonus = realm.bonus('voyage');
  const cause: Cause = { rule, working: bonus.working(sum('{total} [{dice}]', { total, dice })) };
  return { gain: bonus.on(total).floor(), cause };
}

export function fateAt(rules: Rules, progress: number): 'arrived' | 'lost' | 'at sea' {
  if (progress >= rules.rule(arrivesAt)) return 'arrived';
  return progress <= rules.rule(lostAt) ? 'lost' : 'at sea';
}
