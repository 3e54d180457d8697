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
  hitPoints: term('Hit points'),
  learning: learningHeader,
  meleeSpeed: term('Melee speed'),
  shotSpeed: term('Shooting speed'),
  spellSpeed: term('Spell speed'),
  weaponDamage: term('Weapon damage'),
  spellDamage: term('Spell damage'),
  dodge: term('Dodge'),
  armour: term('Against physical'),
  ward: term('Against magic'),
  sight: term('Magic sight'),
  deception: term('Deception'),
};
const LISTS = {
  stats: term('Stats'),
  skills: skills.name,
  traits: traits.name,
  items: items.name,
};
const worked = { audience: 'owner', role: 'result' } as const;
const towardsNext = words('To the next');
const value = words('Value');

export const sheets = table({
  id: 'islands.sheets',
  name: term('Character sheets'),
  about: words('Each champion as the coming turn finds it. Post the turn has the same as text.'),
  key: ['champion', 'island'],
  owner: 'island',
  output: true,
  columns: {
    champion: {
      kind: name(),
      header: championHeader,
      note: words('Its name.', { context: 'champion' }),
      audience: 'owner',
    },
    island: ownerColumn,
    ...forEach(DERIVED, (header) => ({
      kind: orElse(number(), 0),
      header,
      note: words('With its items and its best skills.'),
      ...worked,
    })),
    ...forEach(LISTS, (header) => ({
      kind: prose(),
      header,
      note: words('In brackets, the progress to the next level, or an item’s bonus.'),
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
