/** A domain lies in a region: war there spoils its harvest, and its shortages cost control. */
import { groupBy, houseRule, only, phrase, total, whole, words, type Turn } from '../../engine';
import { plunders } from '../empire/siege/raid';
import { endedSieges } from '../empire/siege/siege';
import { battles } from '../empire/tables/battles';
import { factions } from '../empire/tables/factions';
import { isOccupied, regions, type Region } from '../empire/tables/regions';
import { shortDomains } from '../kiero/harvest/stores';
import { domains, type Raid } from '../kiero/tables/domains';
import { lordOf, loseControl } from './control';
import { kindOfLink, mistake, repeats } from './kind';

const rule = 'links/land';

export const largeRaidLoot = houseRule({
  id: `${rule}.large-raid`,
  kind: whole({ least: 0 }),
  default: 100,
  source: 'turnwright',
  meaning: words(
    'The funds looted from a region in a turn that make a large raid on its domains. Less is a small one.',
  ),
});

export const shortageControl = houseRule({
  id: `${rule}.shortage-control`,
  kind: whole({ least: 0 }),
  default: 15,
  source: 'turnwright',
  meaning: words('The control that a region loses for each of its domains that has a shortage.'),
});

export const land = kindOfLink({
  id: 'land',
  rule: words(
    'A raid on a region is a raid on its domains, and a siege or occupation an invasion. A shortage in a domain lowers the region’s control.',
  ),
  joins: [domains, factions],
  houseRules: [largeRaidLoot, shortageControl],
  needs: ['domain', 'region'],
  check: (_, rows) => repeats(rows, 'domain').map((row) => mistake(row, 'domain', liesTwice(row))),
  apply(turn, rows) {
    for (const [name, lying] of groupBy(rows, ({ region }) => region)) {
      const [region, here] = [turn.get(regions, name), lying.map(({ domain }) => domain)];
      bringWar(turn, region, here);
      bringWant(turn, region, here);
    }
  },
});

/** Who raided, and for how much, stays between the two factions. */
function bringWar(turn: Turn, region: Region, here: readonly string[]): void {
  const raid = raidOn(turn, region);
  if (raid === 'none') return;
  for (const domain of here) {
    turn.set(domains, turn.get(domains, domain), { raid });
    turn.tell(rule, struck[raid]({ region: region.region, domain }), only(domain));
  }
}

function raidOn(turn: Turn, place: Region): Raid {
  const { region } = place;
  const besieged =
    turn.notes(endedSieges).includes(region) ||
    turn.where(battles, 'region', region).some(({ kind }) => kind === 'siege');
  if (besieged || isOccupied(place)) return 'invasion';
  const loot = turn.notes(plunders).flatMap((each) => (each.region === region ? each.funds : []));
  if (loot.length === 0) return 'none';
  return total(loot).below(turn.rule(largeRaidLoot)) ? 'small' : 'large';
}

/** The faction learns neither which domain ran short, nor of what, nor by how much. */
function bringWant(turn: Turn, place: Region, here: readonly string[]): void {
  const short = here.filter((domain) => turn.notes(shortDomains).includes(domain));
  const each = turn.rule(shortageControl);
  if (short.length * each === 0) return;
  const change = loseControl(turn, place, rule, { n: short.length, trouble: shortage, each });
  const { region, control } = place;
  for (const domain of short) turn.tell(rule, stirs({ domain, region }), only(domain));
  turn.tell(rule, inWant({ region, change, control }), lordOf(place));
}

const struck = {
  small: phrase('The raid on {region} reaches {domain}, whose next harvest suffers a small raid.'),
  large: phrase('The raid on {region} reaches {domain}, whose next harvest suffers a large raid.'),
  invasion: phrase(
    'An enemy army in {region} overruns {domain}, whose next harvest suffers an invasion.',
  ),
};
const stirs = phrase('The shortage in {domain} stirs discontent in {region}.');
const inWant = phrase(
  'There is want in the countryside of {region}: control {change:+}, now {control}.',
);
const shortage = words('shortage');
const liesTwice = phrase('Another row puts {domain} in another region. A domain lies in one.');
