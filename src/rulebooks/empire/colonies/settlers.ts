import { groupBy, holdingsOf, only, order, phrase, reject, term, words } from '../../../engine';
import type { Holdings, Turn } from '../../../engine';
import { realmIn } from '../shared/realm';
import { regionSlot } from '../shared/slots';
import { colonies, expeditions, settlers, type Party } from '../tables/colonies';
import { factions } from '../tables/factions';
import { inWords, pay, priceRule } from '../tables/prices';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { foundColony, SETTLERS } from './founding';
import { arrivesAt, fateAt, sail } from './voyage';

export const settlersPrice = priceRule(
  `${SETTLERS}.price`,
  { funds: 200, manpower: 2000, food: 2500 },
  'rulebook',
  words('The price of a party of settlers.'),
);

const setOut = phrase('Settlers set out for {region}, for {price}.');
const notFound = words('You have yet to find the new world. Explore first.');
const notEmpty = phrase('{region} is not an empty region of the new world.');
const alreadyBound = phrase('Your settlers are already bound for {region}.');
const underWay = phrase('Settlers for {region}: progress {gain:+}, now {progress} of {goal}.');
const lost = phrase('The settlers for {region} are lost.');
const turnBack = phrase('{region} is taken, so the settlers come home: manpower {manpower:+}.');

export function emptyRegions(known: Holdings): string[] {
  const free = known
    .all(colonies)
    .flatMap(({ region, independent }) => (independent ? region : []));
  return known
    .all(regions)
    .filter(({ kind, faction }) => kind === 'newWorld' && faction === null)
    .map(({ region }) => region)
    .filter((region) => !free.includes(region));
}

function isEmpty(turn: Turn, { faction, region }: Pick<Party, 'faction' | 'region'>): boolean {
  return emptyRegions(holdingsOf(turn, faction)).includes(region);
}

export const settle = order({
  rule: SETTLERS,
  system: SYSTEMS.colonies,
  verb: term('settle', { also: 'colonise, colonize' }),
  help: words('Sends settlers to an empty region of the new world, once you have found it.'),
  example: words('settle Cape Hope'),
  slots: { region: regionSlot() },
  apply(turn, { region }, { side }) {
    const party = { faction: side, region };
    if (!turn.find(expeditions, side)?.discovered) return reject(notFound);
    if (!isEmpty(turn, party)) return reject(notEmpty(party));
    if (turn.find(settlers, side, region)) return reject(alreadyBound(party));
    const price = turn.rule(settlersPrice);
    const cause = { rule: SETTLERS, working: () => region };
    const refusal = pay(turn, turn.get(factions, side), price, cause);
    if (refusal) return refusal;
    turn.insert(settlers, party);
    return setOut({ region, price: inWords(price) });
  },
});

export function sailSettlers(turn: Turn): void {
  for (const party of turn.rows(settlers).filter((each) => isEmpty(turn, each))) {
    sailOn(turn, party);
  }
  const arrived = turn
    .rows(settlers)
    .filter((party) => isEmpty(turn, party) && fateAt(turn, party.progress) === 'arrived');
  for (const [region, rivals] of groupBy(arrived, (party) => party.region)) {
    const first = firstAshore(turn, region, rivals);
    turn.remove(settlers, first, { rule: SETTLERS, working: () => region });
    foundColony(turn, first.faction, turn.get(regions, region));
  }
  for (const party of turn.rows(settlers).filter((each) => !isEmpty(turn, each))) {
    sendHome(turn, party);
  }
}

function sailOn(turn: Turn, party: Party): void {
  const [{ region }, realm] = [party, realmIn(turn, party.faction)];
  const { gain, cause } = sail(turn, realm, SETTLERS, region);
  turn.add(settlers, party, 'progress', gain, cause);
  const { progress } = party;
  if (fateAt(turn, progress) === 'lost') {
    turn.remove(settlers, party, { rule: SETTLERS, working: lost({ region }) });
    turn.tell(SETTLERS, lost({ region }), realm.audience);
  } else {
    const goal = turn.rule(arrivesAt);
    turn.tell(SETTLERS, underWay({ region, gain, progress, goal }), realm.audience);
  }
}

/** The one with more progress. The lot for a tie is the GM's, since it betrays who else came. */
function firstAshore(turn: Turn, region: string, rivals: readonly Party[]): Party {
  const most = Math.max(...rivals.map(({ progress }) => progress));
  const level = rivals.filter(({ progress }) => progress === most);
  const [first, second] = level;
  return first && !second ? first : turn.dice.draw(level, { rule: SETTLERS, subject: [region] });
}

function sendHome(turn: Turn, party: Party): void {
  const { faction, region } = party;
  const manpower = turn.rule(settlersPrice).find(({ target }) => target === 'manpower')?.value ?? 0;
  const told = turnBack({ region, manpower });
  const cause = { rule: SETTLERS, working: told };
  turn.remove(settlers, party, cause);
  turn.add(factions, turn.get(factions, faction), 'manpower', manpower, cause);
  turn.tell(SETTLERS, told, only(faction));
}
