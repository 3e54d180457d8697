import { filled, phrase, range, reject, Rejection } from '../../../engine';
import type { Cause, Filled, Newcomer, Random, Turn } from '../../../engine';
import { armies } from '../tables/armies';
import { factions } from '../tables/factions';
import { specialties } from '../tables/goods';
import { regions, type Region } from '../tables/regions';
import { evacuate, sendHome } from '../war/ceasefire';
import { homeland, HOMELAND_SIZE, landName, pairOfSpecialties, PLACES } from './homeland';
import { household } from './household';

const settles = phrase('{side} holds these regions: {regions}.');
const notFree = phrase(
  '“{region}” is not an unowned land region on the tab {tab}. Name such regions, separated by commas, or leave the details blank for a new homeland.',
);

/** A newcomer takes the unowned regions that the GM names, or else gets a homeland like the others'. */
export function join(
  turn: Turn,
  { side, details, random, cause }: Newcomer,
): Rejection | undefined {
  const claimed = unowned(turn, details);
  if (claimed instanceof Rejection) return claimed;

  const land = claimed.length ? [] : newLand(turn, side, random);
  const capital = (claimed[0] ?? land[PLACES.capital])?.region ?? '';
  const founder = { faction: side, index: turn.rows(factions).length, capital };
  for (const part of [...household(founder, { ...turn, random }), filled(regions, land)]) {
    enter(turn, part, cause);
  }
  for (const region of claimed) turn.set(regions, region, { faction: side });
  for (const region of claimed) {
    evacuate(turn, region);
    for (const army of turn.where(armies, 'region', region.region)) sendHome(turn, army);
  }

  const held = turn.where(regions, 'faction', side).map(({ region }) => region);
  turn.tell(cause.rule, settles({ side, regions: held.join(', ') }), 'public');
  return undefined;
}

function unowned(turn: Turn, details: string): Region[] | Rejection {
  const found: Region[] = [];
  for (const typed of details
    .split(/[,;]/)
    .map((part) => part.trim())
    .filter(Boolean)) {
    const region = turn.find(regions, turn.names(regions).named(typed)[0] ?? '');
    if (region?.kind !== 'land' || region.faction !== null) {
      return reject(notFree({ region: typed, tab: regions.name }));
    }
    found.push(region);
  }
  return found;
}

/** It adjoins a stretch of coast, whose sea and trade route it shares. */
function newLand(turn: Turn, faction: string, random: Random): Partial<Region>[] {
  const isTaken = (index: number) =>
    range(0, HOMELAND_SIZE - 1)
      .map((place) => landName(index, place, turn.language))
      .some((name) => turn.names(regions).named(name).length > 0);
  let index = 0;
  while (isTaken(index)) index++;

  const seaBy = ({ neighbours }: Region) =>
    neighbours.find((name) => turn.get(regions, name).kind === 'sea');
  const land = turn.where(regions, 'kind', 'land');
  const coast = land.filter(seaBy);
  const border = land.length ? random.pick(coast.length ? coast : land) : undefined;
  const route = border?.route ?? null;
  const site = {
    index,
    faction,
    border: border?.region,
    sea: border && seaBy(border),
    routes: [route, route] as const,
    specialties: pairOfSpecialties(turn.rows(specialties), index),
  };
  return homeland(site, turn.language);
}

/** Adds rows, with their stocks through the ledger. */
function enter(turn: Turn, { table, rows }: Filled, cause: Cause): void {
  const stocks = Object.entries(table.columns).filter(([, { role }]) => role === 'stock');
  for (const cells of rows) {
    const row = turn.insert(table, cells);
    for (const [stock] of stocks) turn.add(table, row, stock, Number(cells[stock]), cause);
  }
}
