import { reference, table, term, words, type RowOf } from '../../../engine';
import { armies } from './armies';
import { regionHeader } from './columns';
import type { Holdings } from './holdings';
import { regions } from './regions';
import { SYSTEMS } from './systems';
import { units } from './units';

export const blockades = table({
  id: 'empire.blockades',
  name: term('Blockades', 'Блокады', '해상봉쇄', 'Blocus'),
  about: words(
    'The fleets that lie off a hostile coast.',
    'Флоты, стоящие у вражеского берега.',
    '적의 연안을 봉쇄 중인 함대.',
    'Les flottes qui mouillent devant une côte ennemie.',
  ),
  key: ['faction', 'army'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.navy,
  columns: {
    faction: { ...armies.columns.faction, audience: 'public' },
    army: { ...armies.columns.army, audience: 'public' },
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words(
        'The coast that it closes.',
        'Какой берег заперт.',
        '봉쇄된 지역.',
        'La côte qu’elle ferme.',
      ),
      audience: 'public',
      role: 'state',
    },
  },
});

export type Blockade = RowOf<typeof blockades>;

export function isBlockaded(holdings: Holdings, region: string): boolean {
  return (
    holdings.rule(SYSTEMS.navy) && holdings.all(blockades).some((each) => each.region === region)
  );
}

export const tradeShips = table({
  id: 'empire.trade-ships',
  name: term('Trade ships', 'Торговые корабли', '해상장악', 'Navires marchands'),
  about: words(
    'The ships that work a trade route, each off one of its owner’s regions there.',
    'Корабли на торговых путях, у берегов своей державы.',
    '자세력 지역의 연안에서 무역로를 장악 중인 함선.',
    'Les navires affectés à une route commerciale, au large d’une région de leur faction.',
  ),
  key: ['faction', 'unit', 'region'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.navy,
  columns: {
    ...units.columns,
    // With the header that Units has, a GM's adjustment could mean either tab.
    count: { ...units.columns.count, header: term('Ships', 'Корабли', '척수', 'Navires') },
  },
});
