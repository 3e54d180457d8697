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
  meaning: words(
    'The progress of an expedition or of settlers in a turn, before bonuses.',
    'Продвижение экспедиции или поселенцев за ход, без бонусов.',
    '모험단과 개척단의 턴당 진척률(보너스 제외).',
    'Le progrès d’une expédition ou de colons en un tour, avant les bonus.',
  ),
});

export const arrivesAt = houseRule({
  id: `${DISCOVERY}.arrives-at`,
  kind: whole({ least: 1 }),
  default: 100,
  source: 'rulebook',
  meaning: words(
    'At this progress, an expedition or a party of settlers arrives.',
    'При таком продвижении экспедиция или поселенцы достигают цели.',
    '진척률이 이 값에 이르면 모험단이나 개척단이 성공합니다.',
    'À ce progrès, une expédition ou des colons arrivent.',
  ),
});

export const lostAt = houseRule({
  id: `${DISCOVERY}.lost-at`,
  kind: whole({ most: -1 }),
  default: -50,
  source: 'rulebook',
  meaning: words(
    'At this progress, an expedition or a party of settlers is lost.',
    'При таком продвижении экспедиция или поселенцы пропадают.',
    '진척률이 이 값까지 떨어지면 모험단이나 개척단이 행방불명됩니다.',
    'À ce progrès, une expédition ou des colons sont perdus.',
  ),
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
