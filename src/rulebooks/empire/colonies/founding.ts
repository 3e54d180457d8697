/** What settlers make of the region that they reach. */
import { between, diceKind, houseRule, phrase, sum, words, type Turn } from '../../../engine';
import { COLONY, resetControl, storeIn } from '../shared/colony';
import { specialties } from '../tables/goods';
import { regions, type Region } from '../tables/regions';
import { DEVELOPMENTS, type Development } from '../tables/stocks';
import { SYSTEMS } from '../tables/systems';

export const SETTLERS = 'empire/settlers';

export const developmentDice = houseRule({
  id: `${SETTLERS}.development`,
  kind: diceKind(),
  default: between(1, 10),
  source: 'rulebook',
  meaning: words('The roll for each development of a new colony.'),
});

const founded = phrase(
  '{faction} founds a colony in {region}: vitality {vitality}, wealth {wealth}, culture {culture}.',
);
const findsSpecialty = phrase('The specialty of {region} is {specialty}.');

export function foundColony(turn: Turn, faction: string, site: Region): void {
  turn.set(regions, site, { faction });
  for (const development of Object.keys(DEVELOPMENTS) as Development[]) {
    const subject = [faction, site.region, development];
    const occasion = { rule: SETTLERS, subject, audience: 'public' } as const;
    const { total, dice } = turn.dice.roll(turn.rule(developmentDice), occasion);
    const cause = { rule: SETTLERS, working: sum('{dice} = {total}', { dice, total }) };
    turn.add(regions, site, development, Math.max(0, total) - site[development], cause);
  }
  resetControl(turn, site, COLONY);
  storeIn(turn, site);
  const { region, vitality, wealth, culture } = site;
  turn.tell(SETTLERS, founded({ faction, region, vitality, wealth, culture }), 'public');
  findSpecialty(turn, faction, site);
}

/** One that the GM has written in is kept. */
function findSpecialty(turn: Turn, faction: string, site: Region): void {
  const [{ region }, goods] = [site, turn.rows(specialties)];
  if (!turn.rule(SYSTEMS.trade) || goods.length === 0) return;
  const occasion = { rule: COLONY, subject: [faction, region], audience: 'public' } as const;
  const specialty = site.specialty ?? turn.dice.draw(goods, occasion).specialty;
  turn.set(regions, site, { specialty });
  turn.tell(COLONY, findsSpecialty({ region, specialty }), 'public');
}
