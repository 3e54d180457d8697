/** The demo's war: two rivals whose armies meet on their border in the first turn. */
import { filled, type Filled, type Language } from '../../../engine';
import { armies, troops, type Army } from '../tables/armies';
import { characters } from '../tables/characters';
import { factionNames, nthName, seaNames } from '../tables/names';
import { STARTER_UNITS } from '../tables/starter-units';
import { units } from '../tables/units';
import { wars } from '../tables/wars';
import { landName, PLACES } from './homeland';

/** Neighbours in the ring of homelands. The first declared the war. */
const [WEST, EAST] = [2, 3];
const READY = { morale: 100, food: 800, manpower: 200 };

/** How many of each starter unit, by its English name. */
type Ranks = Readonly<Record<string, number>>;

export function borderWar(world: readonly Filled[], language: Language): Filled[] {
  const [attacker, defender] = [
    nthName(factionNames, WEST, language),
    nthName(factionNames, EAST, language),
  ];
  const west = landName(WEST, PLACES.eastMarch, language);
  const east = landName(EAST, PLACES.westMarch, language);
  const counted = (ranks: Ranks) =>
    Object.entries(ranks).flatMap(([english, count]) =>
      STARTER_UNITS.filter(({ name }) => name.en === english).map(({ name }) => ({
        unit: name[language],
        count,
      })),
    );
  const force = (cells: Partial<Army> & Pick<Army, 'faction' | 'army'>, ranks: Ranks) => [
    filled(armies, [{ ...READY, ...cells }]),
    filled(
      troops,
      counted(ranks).map((each) => ({ faction: cells.faction, army: cells.army, ...each })),
    ),
  ];
  const marching = (faction: string, region: string, destination: string) => ({
    faction,
    army: 1,
    region,
    destination,
    commander: commanderOf(world, faction),
  });
  const offshore = nthName(seaNames, EAST, language);
  const harbour = landName(EAST, PLACES.harbour, language);
  return [
    filled(wars, [{ attacker, defender, since: 0 }]),
    ...force(marching(attacker, west, east), { Archers: 3, Spearmen: 3 }),
    ...force({ faction: attacker, army: 2, service: 'naval', region: offshore }, { Galley: 2 }),
    ...force(marching(defender, east, west), { Archers: 2, Militia: 2, Spearmen: 2 }),
    filled(
      units,
      counted({ Cog: 2 }).map((each) => ({ faction: defender, region: harbour, ...each })),
    ),
  ];
}

function commanderOf(world: readonly Filled[], faction: string): string | null {
  const found = world
    .flatMap(({ table, rows }) => (table.id === characters.id ? rows : []))
    .find((row) => row.faction === faction && row.role === 'commander');
  return typeof found?.character === 'string' ? found.character : null;
}
