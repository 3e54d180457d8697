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
    'Сколько денег нужно награбить в регионе за ход, чтобы набег на его домены был крупным. Меньше — малый.',
    '한 턴에 지역에서 이만큼 이상의 자금을 약탈하면 그곳 장원에는 대규모 습격, 그보다 적으면 소규모 습격입니다.',
    'Les fonds pillés en un tour dans une région qui font un gros raid sur ses domaines. En dessous, il est petit.',
  ),
});

export const shortageControl = houseRule({
  id: `${rule}.shortage-control`,
  kind: whole({ least: 0 }),
  default: 15,
  source: 'turnwright',
  meaning: words(
    'The control that a region loses for each of its domains that has a shortage.',
    'Сколько контроля теряет регион за каждый свой домен, в котором нехватка.',
    '부족분이 생긴 장원 하나마다 지역이 잃는 통제율.',
    'Le contrôle que perd une région pour chacun de ses domaines en pénurie.',
  ),
});

const struck = {
  small: phrase(
    'The raid on {region} reaches {domain}, whose next harvest suffers a small raid.',
    'Набег на регион «{region}» задел домен «{domain}»: на следующем урожае скажется малый набег.',
    '{region} 약탈이 {domain}까지 미쳤습니다. 다음 수확은 소규모 습격의 피해를 입습니다.',
    'Le raid sur {region} atteint {domain}, dont la prochaine récolte subira un petit raid.',
  ),
  large: phrase(
    'The raid on {region} reaches {domain}, whose next harvest suffers a large raid.',
    'Набег на регион «{region}» задел домен «{domain}»: на следующем урожае скажется крупный набег.',
    '{region} 약탈이 {domain}까지 미쳤습니다. 다음 수확은 대규모 습격의 피해를 입습니다.',
    'Le raid sur {region} atteint {domain}, dont la prochaine récolte subira un gros raid.',
  ),
  invasion: phrase(
    'An enemy army in {region} overruns {domain}, whose next harvest suffers an invasion.',
    'Вражеское войско в регионе «{region}» разоряет домен «{domain}»: на следующем урожае скажется вторжение.',
    '{region}의 적군이 {domain:을/를} 짓밟았습니다. 다음 수확은 침공의 피해를 입습니다.',
    'Une armée ennemie à {region} envahit {domain}, dont la prochaine récolte subira une invasion.',
  ),
};
const stirs = phrase(
  'The shortage in {domain} stirs discontent in {region}.',
  'Нехватка в домене «{domain}» будит недовольство в регионе «{region}».',
  '{domain}의 부족분 때문에 {region}에 불만이 일어납니다.',
  'La pénurie de {domain} sème le mécontentement à {region}.',
);
const inWant = phrase(
  'There is want in the countryside of {region}: control {change:+}, now {control}.',
  'В сёлах региона «{region}» нужда: контроль {change:+}, теперь {control}.',
  '{region}의 농촌이 궁핍합니다. 통제율 {change:+}, 현재 {control}.',
  'La disette frappe les campagnes de {region} : contrôle {change:+}, désormais {control}.',
);
const shortage = words('shortage', 'нехватка', '부족', 'pénurie');
const liesTwice = phrase(
  'Another row puts {domain} in another region. A domain lies in one.',
  'В другой строке домен «{domain}» отнесён к другому региону. Домен лежит в одном регионе.',
  '다른 행에서 {domain:을/를} 다른 지역에 두었습니다. 장원은 한 지역에만 속합니다.',
  'Une autre ligne place {domain} dans une autre région. Un domaine n’en a qu’une.',
);

export const land = kindOfLink({
  id: 'land',
  rule: words(
    'A raid on a region is a raid on its domains, and a siege or occupation an invasion. A shortage in a domain lowers the region’s control.',
    'Набег на регион — это набег на его домены, а осада или оккупация — вторжение. Нехватка в домене снижает контроль региона.',
    '지역 약탈은 그곳 장원에 대한 습격이 되고, 공성이나 점령은 침공이 됩니다. 장원의 부족분은 지역 통제율을 낮춥니다.',
    'Un raid sur une région frappe ses domaines ; un siège ou une occupation est une invasion. Une pénurie dans un domaine baisse le contrôle de la région.',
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
