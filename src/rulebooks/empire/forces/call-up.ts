/** Which reserves and which commander answer a call to arms. */
import { atLeastOne, houseRule, phrase, reject, Rejection, whole, words } from '../../../engine';
import type { Holdings, Turn, World } from '../../../engine';
import { ownCharacter } from '../characters/slots';
import { armies, type Army } from '../tables/armies';
import { characters, type Character } from '../tables/characters';
import { awaitsFate, goesWith } from './commander';
import { atlasFor, basesOf, isHostile, isOpen, seasOff } from './ground';
import { ARMIES, enlist, reservesOf, type Reserve } from './muster';
import { nameOf } from './strength';

export const musterRange = houseRule({
  id: `${ARMIES}.muster-range`,
  kind: whole({ least: 0 }),
  default: 3,
  source: 'rulebook',
  meaning: words('From how many regions or sea zones away units can join an army.'),
});

const tooFew = phrase(
  'Too few such units are in reserve within {range} steps of {region}: {held}.',
);
const tooYoung = phrase('{name} is a child, and cannot command.');
const fallen = phrase(
  '{name} fell in battle, and cannot command until the GM has said what became of them.',
);
const taken = phrase('{name} already has a command: {army}.');
const attached = phrase('{name} already goes with {army}. Detach them first.');

/** The nearest first. They do not come through enemy land, nor out of a siege. */
export function withinCall(
  holdings: Holdings,
  { region, service }: Pick<Army, 'region' | 'service'>,
): Reserve[] {
  const ways = atlasFor(holdings).waysFrom(
    region,
    (place) => isOpen(holdings, service, place) && !isHostile(holdings, place),
  );
  const steps = (from: string) => ways.get(from)?.length ?? Infinity;
  const distance = ({ region: home }: Reserve) =>
    service === 'land'
      ? steps(home)
      : 1 + Math.min(...seasOff(holdings, home).map((sea) => steps(sea.region)));
  const bases = new Set(basesOf(holdings, service).map((base) => base.region));
  return reservesOf(holdings, service)
    .filter((each) => bases.has(each.region) && distance(each) <= holdings.rule(musterRange))
    .sort((a, b) => distance(a) - distance(b));
}

export interface Call {
  readonly unit: string | null;
  readonly count: number | null;
}

/** Everyone within range, or those that the order names. */
export function callUp(turn: Turn, holdings: Holdings, army: Army, { unit, count }: Call) {
  if (count === 0) return reject(atLeastOne);
  let held = 0;
  for (const reserve of withinCall(holdings, army)) {
    const joining = Math.min(reserve.count, (count ?? Infinity) - held);
    if (joining === 0 || (unit ?? reserve.unit) !== reserve.unit) continue;
    enlist(turn, army, reserve, joining);
    held += joining;
  }
  if (held >= (count ?? 1)) return undefined;
  return reject(tooFew({ range: turn.rule(musterRange), region: army.region, held }));
}

/** A ruler or an adviser takes the field only when an order names them. */
export function bestCommander(world: World, holdings: Holdings): string | null {
  const busy = new Set(
    holdings.own(armies).flatMap(({ commander, mages }) => [commander, ...mages]),
  );
  const [best] = holdings
    .own(characters)
    .filter(({ role, character }) => role === 'commander' && !busy.has(character))
    .filter(({ character }) => !awaitsFate(world, character))
    .sort((a, b) => b.military - a.military || b.martial - a.martial);
  return best?.character ?? null;
}

/** A character who is free to go with this army. */
export function freeToServe(turn: Turn, army: Army, name: string): Character | Rejection {
  const character = ownCharacter(turn, army.faction, name);
  if (character instanceof Rejection) return character;
  if (character.role === 'child') return reject(tooYoung({ name }));
  if (awaitsFate(turn, name)) return reject(fallen({ name }));
  const other = turn.rows(armies).find((each) => each !== army && goesWith(each, name));
  if (!other) return character;
  return reject((other.commander === name ? taken : attached)({ name, army: nameOf(other) }));
}

export function giveCommand(turn: Turn, army: Army, name: string): Rejection | undefined {
  const character = freeToServe(turn, army, name);
  if (character instanceof Rejection) return character;
  turn.set(armies, army, { commander: name, mages: army.mages.filter((each) => each !== name) });
  return undefined;
}
