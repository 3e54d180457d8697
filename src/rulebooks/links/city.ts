/** The city of the diasporas lies in a region, and its patrons may be factions' agents. */
import { houseRule, joined, only, percent, phrase, sum, whole, words } from '../../engine';
import type { Problem, Table, Turn, World } from '../../engine';
import { battlesFought } from '../diaspora/battle';
import { shareOf } from '../diaspora/shares';
import { diasporas, patrons } from '../diaspora/tables';
import { inPlay } from '../diaspora/victory';
import { estates } from '../empire/tables/estates';
import { factions } from '../empire/tables/factions';
import { regions, type Region } from '../empire/tables/regions';
import { SYSTEMS } from '../empire/tables/systems';
import { lordOf, loseControl } from './control';
import { kindOfLink, mistake } from './kind';
import type { Link } from './table';

const rule = 'links/city';

const battleControl = houseRule({
  id: `${rule}.battle-control`,
  kind: whole({ least: 0 }),
  default: 5,
  source: 'turnwright',
  meaning: words(
    'The control that the city’s region loses for each battle between races.',
    'Сколько контроля теряет регион города за каждую битву между расами.',
    '종족 간 전투 한 번마다 도시가 있는 지역이 잃는 통제율.',
    'Le contrôle que perd la région de la ville à chaque bataille entre peuples.',
  ),
});

const majorityShare = houseRule({
  id: `${rule}.majority`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.5,
  source: 'turnwright',
  meaning: words(
    'A patron with more than this share of a race brings its faction support.',
    'Покровитель, чья доля в расе больше этой, приносит своей державе поддержку.',
    '한 종족의 지분이 이보다 많은 후원자는 자기 세력에 지지도를 가져다줍니다.',
    'Un mécène qui a plus que cette part d’un peuple apporte du soutien à sa faction.',
  ),
});

const majoritySupport = houseRule({
  id: `${rule}.support`,
  kind: whole({ least: 0 }),
  default: 2,
  source: 'turnwright',
  meaning: words(
    'The support that such a patron brings each turn, however many races it holds.',
    'Сколько поддержки такой покровитель приносит за ход, сколько бы рас за ним ни стояло.',
    '그런 후원자가 매 턴 가져다주는 지지도. 쥔 종족 수와는 무관합니다.',
    'Le soutien qu’un tel mécène apporte à chaque tour, quel que soit le nombre de ses peuples.',
  ),
});

const inTheStreets = phrase(
  'The races of the city fight {n} {n|battle|battles} in {region}: control {change:+}, now {control}.',
  'В регионе «{region}» между расами города {n} {n|битва|битвы|битв}: контроль {change:+}, теперь {control}.',
  '{region}에서 도시의 종족들이 전투를 {n}번 벌였습니다. 통제율 {change:+}, 현재 {control}.',
  'Les peuples de la ville livrent {n} {n|bataille|batailles} à {region} : contrôle {change:+}, désormais {control}.',
);
const winsFriends = phrase(
  '{patron} holds a majority ({races}), which wins friends for {faction}.',
  'У покровителя «{patron}» большинство ({races}), и у державы «{faction}» прибавляется друзей.',
  '{patron:이/가} 과반을 쥐고 있어({races}) {faction}의 우군이 늘어납니다.',
  '{patron} tient une majorité ({races}), ce qui vaut des amis à {faction}.',
);
const gainsSupport = phrase(
  '{faction} has friends in the city through {patron}. {estate}: support {change:+}, now {support}.',
  'У державы «{faction}» есть друзья в городе благодаря покровителю «{patron}». {estate}: поддержка {change:+}, теперь {support}.',
  '{faction:은/는} {patron} 덕분에 도시에 우군이 있습니다. {estate} 지지도 {change:+}, 현재 {support}.',
  '{faction} a des amis dans la ville grâce à {patron}. {estate} : soutien {change:+}, désormais {support}.',
);
const battle = words('battle', 'битва', '전투', 'bataille');
const oneCity = phrase(
  'Another row puts the city in {region}. There is one city, so all its rows name one region.',
  'В другой строке город стоит в регионе «{region}». Город один, и во всех его строках должен быть один регион.',
  '다른 행에서는 도시가 {region}에 있습니다. 도시는 하나뿐이므로 모든 행에 같은 지역을 적으세요.',
  'Une autre ligne place la ville à {region}. Il n’y a qu’une ville : toutes ses lignes nomment la même région.',
);
const allThree = words(
  'Support takes a patron, its faction and an estate. Fill all three, or none.',
  'Для поддержки нужны покровитель, его держава и сословие. Заполните все три ячейки или ни одной.',
  '지지도를 얻으려면 후원자, 그 세력, 계층이 모두 필요합니다. 셋 다 채우거나 모두 비우세요.',
  'Le soutien demande un mécène, sa faction et un ordre social. Remplissez les trois, ou aucun.',
);
const notIn = phrase(
  'This must be a name from the tab {tab}, and {name} is not there.',
  'Здесь нужно имя с листа «{tab}», а «{name}» там нет.',
  '{tab} 탭의 이름을 적어야 하는데 {name:은/는} 거기에 없습니다.',
  'Il faut ici un nom de l’onglet {tab}, et {name} n’y est pas.',
);
const noEstate = phrase(
  '{faction} has no row for {estate} in the tab {tab}. Add one, or choose another estate.',
  'На листе «{tab}» у державы «{faction}» нет строки «{estate}». Добавьте её или выберите другое сословие.',
  '{tab} 탭에 {faction}의 {estate} 행이 없습니다. 행을 추가하거나 다른 계층을 고르세요.',
  '{faction} n’a pas de ligne {estate} dans l’onglet {tab}. Ajoutez-la, ou choisissez un autre ordre social.',
);

export const city = kindOfLink({
  id: 'city',
  rule: words(
    'Each battle between races lowers the control of the city’s region. A faction whose patron holds a majority in a race gains an estate’s support.',
    'Каждая битва между расами снижает контроль региона, где стоит город. Держава, у чьего покровителя большинство в какой-либо расе, получает поддержку сословия.',
    '종족 간 전투마다 도시가 있는 지역의 통제율이 떨어집니다. 후원자가 한 종족의 과반을 쥔 세력은 계층의 지지를 얻습니다.',
    'Chaque bataille entre peuples baisse le contrôle de la région de la ville. Une faction dont le mécène tient la majorité d’un peuple gagne le soutien d’un ordre social.',
  ),
  joins: [patrons, factions],
  houseRules: [battleControl, majorityShare, majoritySupport],
  needs: ['region'],
  takes: ['from', 'to', 'estate'],
  check(world, rows) {
    const region = rows[0]?.region ?? '';
    return rows.flatMap((row) => [
      ...(row.region === region ? [] : [mistake(row, 'region', oneCity({ region }))]),
      ...checkPatronage(world, row),
    ]);
  },
  apply(turn, rows) {
    if (rows[0]) fightInTheStreets(turn, turn.get(regions, rows[0].region));
    if (turn.rule(SYSTEMS.estates)) for (const row of rows) winSupport(turn, row);
  },
});

function checkPatronage(world: World, row: Link): Problem[] {
  const { from: patron, to: faction, estate } = row;
  if (patron === null || faction === null || estate === null) {
    const blanks = (['from', 'to', 'estate'] as const).filter((column) => row[column] === null);
    return blanks.length === 3 ? [] : blanks.map((column) => mistake(row, column, allThree));
  }
  const stranger = (column: 'from' | 'to', name: string, table: Table) =>
    world.find(table, name) ? [] : [mistake(row, column, notIn({ name, tab: table.name }))];
  const strangers = [...stranger('from', patron, patrons), ...stranger('to', faction, factions)];
  const lacksEstate = world.rule(SYSTEMS.estates) && !world.find(estates, faction, estate);
  if (strangers.length > 0 || !lacksEstate) return strangers;
  return [mistake(row, 'estate', noEstate({ faction, estate, tab: estates.name }))];
}

function fightInTheStreets(turn: Turn, place: Region): void {
  const [n, each] = [turn.notes(battlesFought).length, turn.rule(battleControl)];
  if (n * each === 0) return;
  const change = loseControl(turn, place, rule, { n, trouble: battle, each });
  const { region, control } = place;
  turn.tell(rule, inTheStreets({ n, region, change, control }), lordOf(place));
}

/** The gain is the same for any majority, so it tells the faction nothing of the patron's shares. */
function winSupport(turn: Turn, { from: patron, to: faction, estate }: Link): void {
  if (patron === null || faction === null || estate === null) return;
  const row = turn.find(estates, faction, estate);
  const races = turn
    .rows(diasporas)
    .flatMap(({ race, population }) => (population > 0 ? race : []))
    .filter((race) => shareOf(turn, race, patron).above(turn.rule(majorityShare)));
  if (!row || races.length === 0 || !inPlay(turn.get(patrons, patron))) return;

  const gain = turn.rule(majoritySupport);
  const change = Math.min(gain, (estates.columns.support.kind.most ?? Infinity) - row.support);
  turn.add(estates, row, 'support', change, {
    rule,
    working: sum('{gain} [{patron}]', { gain, patron }),
  });
  turn.tell(rule, winsFriends({ patron, faction, races: joined(races) }), only(patron));
  if (change > 0) turn.tell(rule, gainsSupport({ ...row, patron, change }), only(faction));
}
