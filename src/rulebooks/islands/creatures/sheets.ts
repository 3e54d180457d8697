/** Character sheets: a row of a tab, and a table to post. */
import { joined, say, sum, words } from '../../../engine';
import type { RowOf, Rules, SummaryTable, Term, Text, Turn } from '../../../engine';
import { hitPoints, learningPoints } from '../shared/sums';
import { creatures, items, traits } from '../tables/creatures';
import { cap } from '../tables/house-rules';
import { BOOSTS, forEach, isBase, STAT_IDS, STATS } from '../tables/stats';
import { blowOf, defenceOf, dodgeOf, perceptionOf, profileOf, type Profile } from './profile';
import { DERIVED, sheets, towardsNext } from './sheet-table';
import { ceilingOf } from './train';

const value = words('Value');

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
