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

const battleControl = houseRule({
  id: `${rule}.battle-control`,
  kind: whole({ least: 0 }),
  default: 5,
  source: 'turnwright',
  meaning: words('The control that the city’s region loses for each battle between races.'),
});

const majorityShare = houseRule({
  id: `${rule}.majority`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.5,
  source: 'turnwright',
  meaning: words('A patron with more than this share of a race brings its faction support.'),
});

const majoritySupport = houseRule({
  id: `${rule}.support`,
  kind: whole({ least: 0 }),
  default: 2,
  source: 'turnwright',
  meaning: words('The support that such a patron brings each turn, however many races it holds.'),
});

export const city = kindOfLink({
  id: 'city',
  rule: words(
    'Each battle between races lowers the control of the city’s region. A faction whose patron holds a majority in a race gains an estate’s support.',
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

const inTheStreets = phrase(
  'The races of the city fight {n} {n|battle|battles} in {region}: control {change:+}, now {control}.',
);
const winsFriends = phrase(
  '{patron} holds a majority ({races}), which wins friends for {faction}.',
);
const gainsSupport = phrase(
  '{faction} has friends in the city through {patron}. {estate}: support {change:+}, now {support}.',
);
const battle = words('battle');
const oneCity = phrase(
  'Another row puts the city in {region}. There is one city, so all its rows name one region.',
);
const allThree = words(
  'Support takes a patron, its faction and an estate. Fill all three, or none.',
);
const notIn = phrase('This must be a name from the tab {tab}, and {name} is not there.');
const noEstate = phrase(
  '{faction} has no row for {estate} in the tab {tab}. Add one, or choose another estate.',
);
