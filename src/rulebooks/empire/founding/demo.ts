import { filled, intent, range, words } from '../../../engine';
import type { Demo, Filled, Founding, Intent, Language } from '../../../engine';
import { sendDiplomat } from '../diplomacy/diplomats';
import { build } from '../economy/build';
import { develop } from '../economy/develop';
import { stabilise } from '../economy/stabilise';
import { sendSpy } from '../espionage/spies';
import { choose } from '../events/agenda';
import { agenda } from '../events/agenda-table';
import { outcome } from '../shared/outcome';
import { ESTATES, estates } from '../tables/estates';
import { factions } from '../tables/factions';
import { factionNames, nthName } from '../tables/names';
import { price } from '../tables/prices';
import { STARTER_BUILDINGS } from '../tables/starter-buildings';
import { sendMerchant } from '../trade/postings';
import { borderWar } from './demo-war';
import { landName, PLACES } from './homeland';
import { merged, start } from './start';

const SMALL = 4;
const USUAL = 12;
/** Enough for Anatolin's first orders, whatever the first event takes. */
const SAVINGS = { funds: 500, administrative: 200 };

const petition = words('The senate’s petition');
const holdGames = words('Hold games');
const raiseTax = words('Raise the tax');

/** Anatolin is the player's. Its rivals play themselves. */
export function demo(founding: Founding, scale?: number): Demo {
  const { language } = founding;
  const count = Math.max(SMALL, Math.round((scale ?? 0) * USUAL));
  const anatolin = nthName(factionNames, 0, language);
  const rivals = range(1, count - 1).map((index) => nthName(factionNames, index, language));
  const world = start([anatolin, ...rivals], founding).map(({ table, rows }) => ({
    table,
    rows: rows.map((row) =>
      table.id === factions.id && row.faction === anatolin ? { ...row, ...SAVINGS } : row,
    ),
  }));
  return {
    tables: merged([...world, ...senate(anatolin, language), ...borderWar(world, language)]),
    orders: firstOrders(language).map((order) => [anatolin, order]),
    onAutopilot: rivals,
  };
}

/** Five points short of loyal, which the games would make it. */
function senate(faction: string, language: Language): Filled[] {
  const item = petition[language];
  return [
    filled(estates, [{ faction, estate: ESTATES.senate[language], support: 70, influence: 55 }]),
    filled(agenda, [
      {
        faction,
        item,
        option: holdGames[language],
        cost: price({ funds: 100 }),
        effect: outcome({ 'senate support': 10, 'citizens support': 5 }),
      },
      {
        faction,
        item,
        option: raiseTax[language],
        fallback: true,
        effect: outcome({ fundsIncome: '20%', duration: 4, 'senate support': -10 }),
      },
    ]),
  ];
}

function firstOrders(language: Language): Intent[] {
  const harbour = landName(0, PLACES.harbour, language);
  const rival = (index: number) => ({ host: nthName(factionNames, index, language), from: null });
  const market = STARTER_BUILDINGS.filter(({ name }) => name.en === 'Market');
  const trade = { region: harbour, specialty: null, fromRegion: null, fromSpecialty: null };
  return [
    intent(choose, { option: holdGames[language] }),
    intent(stabilise, {}),
    intent(develop, { development: 'wealth', region: harbour }),
    ...market.map(({ name }) => intent(build, { building: name[language], region: harbour })),
    intent(sendMerchant, trade),
    intent(sendDiplomat, rival(1)),
    intent(sendSpy, rival(2)),
  ];
}
