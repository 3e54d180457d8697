import { addUp, order, phrase, reject, slot, term, words } from '../../../engine';
import type { Rejection, Rules, Text, Turn, World } from '../../../engine';
import { among, inLanguageOf } from '../shared/own-names';
import { paying } from '../shared/points';
import { CHAMPION, COUNTING, newCreature, numberLabel } from '../shared/slots';
import { capacity, learningPoints } from '../shared/sums';
import { creatures, traits, type Creature } from '../tables/creatures';
import { birthSpread, birthStat, cap, costs, mostChampions } from '../tables/house-rules';
import { islands } from '../tables/islands';
import { forEach, isBase, STAT_IDS, STATS, type Stat } from '../tables/stats';
import { profileOf } from './profile';

const rule = 'islands/create';

/** On champions, in the first version of the rules. */
const FORMER_CAP = 3;

type Stats = Readonly<Record<Stat, number>>;

const created = phrase('Created: {creature} x {count}.');
const atBirth = words('at its creation');
const tooClever = phrase('A new creature’s Intellect is {most} at most.');
const overBudget = phrase(
  'That shares out {spread} points, and a new creature has {most}: all that is above {base}, and both defences.',
);
export const pastTheCap = phrase('Stats and skills stop at {most}.');
const noRoom = phrase('The island houses {most}, and has room for {room} more.');
const oneChampion = words('Champions are created one at a time.');
const tooManyChampions = phrase('An island may have {most} {most|champion|champions} at most.');
const unlike = phrase(
  'You already have a {creature} that a new one would not be like. Choose another name.',
);

export function creatureNamed(world: World, side: string, name: string): Creature | Rejection {
  const known = world.find(creatures, name, side);
  if (known) return known;
  const found = among(world, world.where(creatures, 'island', side), (row) => row.creature, name);
  return found.row ?? reject(found.unknown);
}

export const housed = (own: readonly Creature[]) =>
  addUp(own, ({ count, otherRace }) => (otherRace ? 0 : count));

const birthStats = (rules: Rules): Stats =>
  forEach(STATS, (_, stat) => (isBase(stat) ? rules.rule(birthStat) : 0));

/** Why no creature can be created with these stats, if none can. */
function budgetFault(rules: Rules, stats: Stats): Text | undefined {
  const [base, most, free] = [rules.rule(birthStat), rules.rule(birthSpread), birthStats(rules)];
  if (stats.intellect > base) return tooClever({ most: base });
  const spread = addUp(STAT_IDS, (stat) => Math.max(0, stats[stat] - free[stat]));
  if (spread > most) return overBudget({ spread, most, base });
  return STAT_IDS.some((stat) => stats[stat] > rules.rule(cap))
    ? pastTheCap({ most: rules.rule(cap) })
    : undefined;
}

/** More can join a kind only while it has nothing that was paid for since its creation. */
function isAsCreated(world: World, kind: Creature): boolean {
  const { skills, items } = profileOf(world, kind);
  const hasTraits = world
    .where(traits, 'island', kind.island)
    .some((row) => row.creature === kind.creature);
  return (
    !kind.champion && !hasTraits && skills.length + items.length === 0 && !budgetFault(world, kind)
  );
}

function bringToLife(
  turn: Turn,
  born: Pick<Creature, 'creature' | 'island' | 'champion' | 'count'>,
  stats: Stats,
): Creature {
  const cause = { rule, working: atBirth };
  const row = turn.insert(creatures, born);
  turn.add(creatures, row, 'count', born.count, cause);
  for (const stat of STAT_IDS) turn.add(creatures, row, stat, stats[stat], cause);
  if (row.champion)
    turn.add(creatures, row, 'learning', learningPoints(turn, row.intellect), cause);
  return row;
}

export const create = order({
  rule,
  verb: term('create'),
  help: words('Creates creatures, or a champion. A stat that is left out is 10, and a defence 0.'),
  example: words('create 20 Wolf vitality 14 agility 16'),
  slots: {
    count: slot.maybe(slot.count(numberLabel, COUNTING)),
    champion: slot.maybe(slot.keyword(CHAMPION, CHAMPION.champion)),
    name: newCreature,
    ...forEach(STATS, (stat) =>
      slot.maybe(slot.introduced(stat, slot.count(words('N')), () => '2')),
    ),
  },
  apply(turn, args, { side }) {
    const [count, champion] = [args.count ?? 1, args.champion !== null];
    const own = turn.where(creatures, 'island', side);
    const kind = among(turn, own, (row) => row.creature, args.name).row;
    const usual = kind ?? birthStats(turn);
    const stats = forEach(STATS, (_, stat) => args[stat] ?? usual[stat]);
    if (
      kind &&
      (champion || !isAsCreated(turn, kind) || STAT_IDS.some((stat) => stats[stat] !== kind[stat]))
    )
      return reject(unlike({ creature: kind.creature }));
    const fault = budgetFault(turn, stats);
    if (fault) return reject(fault);
    const champions = turn.rule(mostChampions) ?? (turn.rulesVersion < 2 ? FORMER_CAP : Infinity);
    if (champion && count > 1) return reject(oneChampion);
    if (champion && own.filter((row) => row.champion).length >= champions)
      return reject(tooManyChampions({ most: champions }));
    const most = capacity(turn, turn.get(islands, side).level);
    const room = Math.max(0, most - housed(own));
    if (count > room && !kind?.otherRace) return reject(noRoom({ most, room }));

    const creature = kind?.creature ?? inLanguageOf(turn, args.name);
    return paying(
      turn,
      side,
      { rule: 'islands/costs', what: creature, count, each: turn.rule(costs.creature) },
      () => {
        if (kind) turn.add(creatures, kind, 'count', count, { rule, working: atBirth });
        else bringToLife(turn, { creature, island: side, champion, count }, stats);
        return created({ creature, count });
      },
    );
  },
});
