/** Character sheets: a row of a tab, and a table to post. */
import { joined, name, number, orElse, prose, say, sum, table, term, words } from '../../../engine';
import type { RowOf, Rules, SummaryTable, Term, Text, Turn } from '../../../engine';
import { hitPoints, learningPoints } from '../shared/sums';
import {
  championHeader,
  creatures,
  items,
  learningHeader,
  skills,
  traits,
} from '../tables/creatures';
import { cap } from '../tables/house-rules';
import { ownerColumn } from '../tables/islands';
import { BOOSTS, forEach, isBase, STAT_IDS, STATS } from '../tables/stats';
import { blowOf, defenceOf, dodgeOf, perceptionOf, profileOf, type Profile } from './profile';
import { ceilingOf } from './train';

const DERIVED = {
  hitPoints: term('Hit points', 'Хиты', '체력', 'Points de vie'),
  learning: learningHeader,
  meleeSpeed: term('Melee speed', 'Скорость удара', '근접 속도', 'Vitesse en mêlée'),
  shotSpeed: term('Shooting speed', 'Скорость стрельбы', '사격 속도', 'Vitesse de tir'),
  spellSpeed: term('Spell speed', 'Скорость магии', '주문 속도', 'Vitesse des sorts'),
  weaponDamage: term('Weapon damage', 'Урон оружием', '무기 피해', 'Dégâts d’arme'),
  spellDamage: term('Spell damage', 'Урон магией', '주문 피해', 'Dégâts de sort'),
  dodge: term('Dodge', 'Уклонение', '회피', 'Esquive'),
  armour: term('Against physical', 'Против физического', '물리 저항', 'Contre le physique'),
  ward: term('Against magic', 'Против магии', '마법 저항', 'Contre la magie'),
  sight: term('Magic sight', 'Магическое зрение', '마법 시야', 'Vision magique'),
  deception: term('Deception', 'Обман', '기만', 'Tromperie'),
};
const LISTS = {
  stats: term('Stats', 'Характеристики', '능력치', 'Caractéristiques'),
  skills: skills.name,
  traits: traits.name,
  items: items.name,
};
const worked = { audience: 'owner', role: 'result' } as const;
const towardsNext = words('To the next', 'До следующего', '다음까지', 'Vers la suite');
const value = words('Value', 'Значение', '값', 'Valeur');

export const sheets = table({
  id: 'islands.sheets',
  name: term('Character sheets', 'Листы персонажей', '캐릭터 시트', 'Fiches de personnage'),
  about: words(
    'Each champion as the coming turn finds it. Post the turn has the same as text.',
    'Каждый чемпион к началу хода. То же самое текстом — в публикации хода.',
    '다가오는 턴의 챔피언 상태. 턴 게시에 같은 내용이 글로 나옵니다.',
    'Chaque champion à l’orée du tour. La publication du tour en donne le texte.',
  ),
  key: ['champion', 'island'],
  owner: 'island',
  output: true,
  columns: {
    champion: {
      kind: name(),
      header: championHeader,
      note: words('Its name.', 'Имя.', '이름.', 'Son nom.'),
      audience: 'owner',
    },
    island: ownerColumn,
    ...forEach(DERIVED, (header) => ({
      kind: orElse(number(), 0),
      header,
      note: words(
        'With its items and its best skills.',
        'С вещами и лучшими навыками.',
        '아이템과 가장 높은 스킬을 반영한 값.',
        'Avec ses objets et ses meilleures compétences.',
      ),
      ...worked,
    })),
    ...forEach(LISTS, (header) => ({
      kind: prose(),
      header,
      note: words(
        'In brackets, the progress to the next level, or an item’s bonus.',
        'В скобках — прогресс к следующему уровню или бонус предмета.',
        '괄호 안은 다음 레벨까지의 진행이나 아이템의 보너스.',
        'Entre parenthèses, le progrès vers le niveau suivant, ou le bonus d’un objet.',
      ),
      width: 320,
      ...worked,
    })),
  },
});

function derivedValues(rules: Rules, profile: Profile): Record<keyof typeof DERIVED, number> {
  const [strike, cast] = [blowOf(rules, profile, 'strike'), blowOf(rules, profile, 'cast')];
  return {
    hitPoints: hitPoints(rules, profile.creature),
    learning: learningPoints(rules, profile.creature.intellect),
    meleeSpeed: strike.speed.toNumber(),
    shotSpeed: blowOf(rules, profile, 'shoot').speed.toNumber(),
    spellSpeed: cast.speed.toNumber(),
    weaponDamage: strike.physical.plus(strike.magical).toNumber(),
    spellDamage: cast.physical.plus(cast.magical).toNumber(),
    dodge: dodgeOf(profile).toNumber(),
    armour: defenceOf(profile, 'physicalDefence').toNumber(),
    ward: defenceOf(profile, 'magicDefence').toNumber(),
    sight: perceptionOf(rules, profile, 'sight').toNumber(),
    deception: perceptionOf(rules, profile, 'deception').toNumber(),
  };
}

type Line = readonly [name: Term | string, value: number, remark: Text | ''];
type Trait = RowOf<typeof traits>;

function linesOf(
  rules: Rules,
  { creature, ...profile }: Profile,
): Record<'stats' | 'skills' | 'items', Line[]> {
  const towards = (paid: number, level: number, most: number) =>
    level < most ? sum('{paid}/{next}', { paid, next: level + 1 }) : '';
  return {
    stats: STAT_IDS.map((stat) => [
      STATS[stat],
      creature[stat],
      isBase(stat) ? towards(creature[`${stat}Pluses`], creature[stat], rules.rule(cap)) : '',
    ]),
    skills: profile.skills.map((row) => [
      row.skill,
      row.level,
      towards(row.progress, row.level, ceilingOf(rules, creature, row)),
    ]),
    items: profile.items.map(({ item, boost, bonus, extra }) => [
      item,
      bonus + extra,
      boost ? BOOSTS[boost] : '',
    ]),
  };
}

const traitsOf = ({ creature }: Profile, ofIsland: readonly Trait[]) =>
  ofIsland.flatMap((row) => (row.creature === creature.creature && !row.awaited ? row.trait : []));

export function characterSheet(
  rules: Rules,
  profile: Profile,
  ofIsland: readonly Trait[],
): SummaryTable[] {
  const [derived, lines] = [derivedValues(rules, profile), linesOf(rules, profile)];
  const who = profile.creature.creature;
  const part = (name: Text) => joined([who, name], ' · ');
  const gear = [
    ...lines.items.map(([item, bonus, boost]) => [
      item,
      sum('{boost} {bonus:+}', { boost, bonus }),
    ]),
    ...traitsOf(profile, ofIsland).map((trait) => [trait, '']),
  ];
  return [
    {
      title: () => who,
      header: [() => '', value, towardsNext],
      rows: [
        ...lines.stats,
        ...lines.skills,
        ...Object.values(forEach(DERIVED, (header, id): Line => [header, derived[id], ''])),
      ],
    },
    ...(gear.length
      ? [{ title: part(joined([items.name, traits.name])), header: [], rows: gear }]
      : []),
  ];
}

export function writeSheets(turn: Turn): void {
  for (const row of turn.rows(sheets))
    if (!turn.find(creatures, row.champion, row.island)?.champion) turn.remove(sheets, row);
  const listed = (parts: readonly (Text | string)[]) => say(joined(parts, '; '), turn.language);
  const worded = ([name, level, remark]: Line) =>
    sum(remark ? '{name} {level} ({remark})' : '{name} {level}', { name, level, remark });
  for (const creature of turn.where(creatures, 'champion', true)) {
    const { creature: champion, island } = creature;
    const profile = profileOf(turn, creature);
    const lines = linesOf(turn, profile);
    turn.set(
      sheets,
      turn.find(sheets, champion, island) ?? turn.insert(sheets, { champion, island }),
      {
        ...derivedValues(turn, profile),
        stats: listed(lines.stats.map(worded)),
        skills: listed(lines.skills.map(worded)),
        traits: listed(traitsOf(profile, turn.where(traits, 'island', island))),
        items: listed(
          lines.items.map(([item, bonus, boost]) =>
            sum('{item} ({boost} {bonus:+})', { item, boost, bonus }),
          ),
        ),
      },
    );
  }
}
