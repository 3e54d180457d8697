/** An island's champion serves a faction as one of its characters. */
import { clamp, houseRule, number, only, phrase, sum, total, words } from '../../engine';
import type { Amount, HouseRule, Problem, Turn, World } from '../../engine';
import { characters, isAlive, STATS, type Character } from '../empire/tables/characters';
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
  meaning: words(
    'A character’s Martial for each point of the champion’s Vitality and Agility.',
    'Доблесть персонажа за каждое очко жизненной силы и ловкости чемпиона.',
    '챔피언의 생명력과 민첩 1마다 인물이 얻는 무력.',
    'La Prouesse du personnage par point de Vitalité et d’Agilité du champion.',
  ),
});

const magicPerPoint = houseRule({
  id: `${rule}.magic`,
  kind: number({ least: 0 }),
  default: 4,
  source: 'turnwright',
  meaning: words(
    'A character’s Magic for each point of the champion’s Magic.',
    'Магия персонажа за каждое очко магической силы чемпиона.',
    '챔피언의 마력 1마다 인물이 얻는 마력.',
    'La Magie du personnage par point de Magie du champion.',
  ),
});

const serves = phrase(
  '{champion} serves abroad with {martial} and {magic}.',
  '{champion} служит на чужбине: {martial}; {magic}.',
  '{champion:이/가} 타국에서 복무합니다: {martial}, {magic}.',
  '{champion} sert à l’étranger : {martial} et {magic}.',
);
const hasTrained = phrase(
  '{character}, a champion of the islands, now has Martial {martial} and Magic {magic}.',
  '{character}, чемпион с островов: теперь доблесть {martial}, магия {magic}.',
  '섬의 챔피언 {character}의 무력은 이제 {martial}, 마력은 {magic}입니다.',
  '{character}, champion des îles, a désormais {martial} en Prouesse et {magic} en Magie.',
);
const asAChampion = phrase(
  '{value} as a champion - {before}',
  '{value} как у чемпиона - {before}',
  '챔피언으로서 {value} - {before}',
  '{value} comme champion - {before}',
);
const noChampion = phrase(
  '{from} has no champion called {champion}. From must be its island, and it must be ticked as a champion in the tab {tab}.',
  'У стороны «{from}» нет чемпиона «{champion}». В столбце «От кого» нужен его остров, а на листе «{tab}» — отметка чемпиона.',
  '{from}에는 {champion} 챔피언이 없습니다. 주는 쪽에 그 섬을 적고, {tab} 탭에서 챔피언으로 표시하세요.',
  '{from} n’a pas de champion nommé {champion}. De doit être son île, et il doit être coché comme champion dans l’onglet {tab}.',
);
const twoChampions = phrase(
  'Another row makes {character} another champion. A character is one person.',
  'В другой строке за персонажем «{character}» стоит другой чемпион. Он может быть только один.',
  '다른 행에서 {character:을/를} 다른 챔피언으로 두었습니다. 한 인물에 챔피언은 하나뿐입니다.',
  'Une autre ligne fait de {character} un autre champion. Un personnage n’est qu’une personne.',
);

export const champion = kindOfLink({
  id: 'champion',
  rule: words(
    'The stats of an island’s champion set the Martial and Magic of the character as whom they serve.',
    'Характеристики чемпиона с острова задают доблесть и магию персонажа, которым он служит.',
    '섬 챔피언의 능력치가 그가 맡은 인물의 무력과 마력을 정합니다.',
    'Les caractéristiques du champion d’une île fixent la Prouesse et la Magie du personnage qu’il incarne.',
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
    const { least = 0, most = Infinity } = characters.columns[stat].kind;
    const each = turn.rule(perPoint);
    const value = clamp(total(points).times(each).floor(), least, most);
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
