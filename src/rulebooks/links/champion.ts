/** An island's champion serves a faction as one of its characters. */
import { clamp, houseRule, number, only, phrase, sum, total, words } from '../../engine';
import type { Amount, HouseRule, Problem, Turn, World } from '../../engine';
import {
  characters,
  isAlive,
  STATS,
  USUAL_POWER,
  type Character,
} from '../empire/tables/characters';
import { factions } from '../empire/tables/factions';
import { creatures, type Creature } from '../islands/tables/creatures';
import { islands } from '../islands/tables/islands';
import { kindOfLink, mistake, repeats, type Complete } from './kind';

const rule = 'links/champion';

const martialPerPoint = houseRule({
  id: `${rule}.martial`,
  kind: number({ least: 0 }),
  default: 2,
  source: 'turnwright',
  meaning: words('A character’s Martial for each point of the champion’s Vitality and Agility.'),
});

const magicPerPoint = houseRule({
  id: `${rule}.magic`,
  kind: number({ least: 0 }),
  default: 4,
  source: 'turnwright',
  meaning: words('A character’s Magic for each point of the champion’s Magic.'),
});

export const champion = kindOfLink({
  id: 'champion',
  rule: words(
    'The stats of an island’s champion set the Martial and Magic of the character as whom they serve.',
  ),
  joins: [islands, factions],
  houseRules: [martialPerPoint, magicPerPoint],
  needs: ['from', 'champion', 'character'],
  check: (world, rows) => [
    ...rows.flatMap((row) => checkChampion(world, row)),
    ...repeats(rows, 'character').map((row) => mistake(row, 'character', twoChampions(row))),
  ],
  apply(turn, rows) {
    for (const row of rows) {
      const person = turn.get(characters, row.character);
      if (isAlive(person)) serve(turn, turn.get(creatures, row.champion, row.from), person);
    }
  },
});

function checkChampion(world: World, row: Complete<'from' | 'champion'>): Problem[] {
  if (world.find(creatures, row.champion, row.from)?.champion) return [];
  return [mistake(row, 'champion', noChampion({ ...row, tab: creatures.name }))];
}

/** The island sees the sums, and the faction their results: neither learns the other's names. */
function serve(turn: Turn, creature: Creature, person: Character): void {
  const before = { ...person };
  const set = (stat: 'martial' | 'magic', points: Amount[], perPoint: HouseRule<number>) => {
    const each = turn.rule(perPoint);
    const value = clamp(total(points).times(each).floor(), USUAL_POWER.least, USUAL_POWER.most);
    const working = asAChampion({ value, before: before[stat] });
    turn.add(characters, person, stat, value - before[stat], { rule, working });
    const figures = { name: STATS[stat], value, points: total(points), each };
    return sum('{name} {value} ({points} x {each})', figures);
  };
  const martial = set('martial', [creature.vitality, creature.agility], martialPerPoint);
  const magic = set('magic', [creature.magic], magicPerPoint);
  if (person.martial === before.martial && person.magic === before.magic) return;
  turn.tell(rule, serves({ champion: creature.creature, martial, magic }), only(creature.island));
  turn.tell(rule, hasTrained(person), only(person.faction));
}

const serves = phrase('{champion} serves abroad with {martial} and {magic}.');
const hasTrained = phrase(
  '{character}, a champion of the islands, now has Martial {martial} and Magic {magic}.',
);
const asAChampion = phrase('{value} as a champion - {before}');
const noChampion = phrase(
  '{from} has no champion called {champion}. From must be its island, and it must be ticked as a champion in the tab {tab}.',
);
const twoChampions = phrase(
  'Another row makes {character} another champion. A character is one person.',
);
