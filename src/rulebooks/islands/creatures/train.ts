import { atLeastOne, exact, joined, order, phrase, reject } from '../../../engine';
import { Rejection, slot, sum, term, words } from '../../../engine';
import type { Rules, Text, Turn } from '../../../engine';
import { notAfter, ownCreature, skillSlot } from '../shared/slots';
import { raiseCost, reach } from '../shared/sums';
import { isCraft, isWeapon, skillKinds, usualStat, type SkillKind } from '../tables/content';
import { creatures, skills, type Creature } from '../tables/creatures';
import { cap, plusShare, surplusLost } from '../tables/house-rules';
import { BASE_STATS, type BaseStat } from '../tables/stats';
import { creatureNamed, pastTheCap } from './create';
import { already, notBoth, statLabel, TO, valueLabel } from './raise';

const rule = 'islands/training';

export function ceilingOf(rules: Rules, { intellect }: Creature, { school }: SkillKind): number {
  return Math.min(rules.rule(cap), isCraft(school) ? intellect : Infinity);
}

/** Says how far the stat has risen, if it has. */
function addPluses(turn: Turn, champion: Creature, stat: BaseStat, points: number): Text[] {
  const column = `${stat}Pluses` as const;
  const cause = (working: Text) => ({ rule: 'islands/pluses', working });
  const [share, before] = [turn.rule(plusShare), champion[stat]];
  turn.add(
    creatures,
    champion,
    column,
    exact(points).times(share),
    cause(sum('{points} x {share:%}', { points, share })),
  );
  while (champion[stat] < turn.rule(cap) && champion[column] >= champion[stat] + 1) {
    const [from, to] = [champion[stat], champion[stat] + 1];
    const spent = turn.rule(surplusLost) ? champion[column] : to;
    const step = cause(sum('{spent:+} ({from} → {to})', { spent: -spent, from, to }));
    turn.add(creatures, champion, column, -spent, step);
    turn.add(creatures, champion, stat, 1, cause(sum('{from} → {to}', { from, to })));
  }
  return champion[stat] > before ? [rises({ stat: BASE_STATS[stat], value: champion[stat] })] : [];
}

function study(
  turn: Turn,
  champion: Creature,
  skill: string,
  points: number,
  stat: BaseStat,
): Text {
  const { creature, island } = champion;
  const row =
    turn.find(skills, creature, island, skill) ?? turn.insert(skills, { creature, island, skill });
  const level = reach(
    row.level,
    row.progress + points,
    ceilingOf(turn, champion, turn.get(skillKinds, skill)),
  );
  const steps = raiseCost(row.level, level);
  const cause = {
    rule,
    working: sum('{skill}: {points} - {steps} ({from} → {level})', {
      skill,
      points,
      steps,
      from: row.level,
      level,
    }),
  };
  turn.add(creatures, champion, 'learning', -points, {
    rule,
    working: sum('{skill}: {points}', { skill, points }),
  });
  turn.add(skills, row, 'level', level - row.level, cause);
  turn.add(skills, row, 'progress', points - steps, cause);
  const risen = addPluses(turn, champion, stat, points);
  const pluses = exact(points).times(turn.rule(plusShare));
  return joined(
    [
      trained({
        creature,
        skill,
        level,
        progress: row.progress,
        next: level + 1,
        stat: BASE_STATS[stat],
        pluses,
        left: champion.learning,
      }),
      ...risen,
    ],
    ' ',
  );
}

export const train = order({
  rule,
  verb: term('train'),
  help: words(
    'Puts a champion’s learning points into a skill: so many, enough for a level, or all that are left. With a weapon, name Vitality or Agility for the pluses.',
  ),
  example: words('train Aria Swords the rest agility'),
  slots: {
    champion: ownCreature,
    skill: skillSlot,
    points: slot.maybe(
      notAfter(
        TO,
        slot.amount(words('POINTS'), {
          after: ['with', 'avec'],
          units: ['points', 'point', 'очков', 'очка', 'очко', '점'],
        }),
      ),
    ),
    to: slot.maybe(slot.introduced(TO, slot.count(valueLabel), () => '5')),
    stat: slot.maybe(slot.keyword(BASE_STATS, statLabel)),
  },
  apply(turn, { skill, to, ...args }, { side }) {
    const champion = creatureNamed(turn, side, args.champion);
    if (champion instanceof Rejection) return champion;
    const { creature, learning: left } = champion;
    if (!champion.champion) return reject(notAChampion({ creature }));
    if (to !== null && args.points !== null) return reject(notBoth);

    const kind = turn.get(skillKinds, skill);
    const usual = kind.trains ?? usualStat(kind.school);
    const open = new Set<BaseStat>(
      isWeapon(kind.school) ? [usual, 'vitality', 'agility'] : [usual],
    );
    const stat = args.stat ?? usual;
    if (!open.has(stat))
      return reject(wrongStat({ skill, stats: joined([...open].map((each) => BASE_STATS[each])) }));

    const { level = 0, progress = 0 } = turn.find(skills, creature, side, skill) ?? {};
    const most = ceilingOf(turn, champion, kind);
    const needed = (goal: number) => Math.max(1, raiseCost(level, goal) - progress);
    if (to !== null && to <= level) return reject(already({ what: skill, from: level }));
    const given =
      typeof args.points === 'number' ? args.points : Math.max(1, Math.min(left, needed(most)));
    const points = to === null ? given : needed(to);
    if (level >= most || points > needed(most))
      return reject((most < turn.rule(cap) ? pastIntellect : pastTheCap)({ most }));
    if (points < 1) return reject(atLeastOne);
    if (points > left) return reject(tooFew({ points, creature, left }));
    return study(turn, champion, skill, points, stat);
  },
});

const notAChampion = phrase('Only champions train, and {creature} is not one.');
const pastIntellect = phrase('A craft cannot pass Intellect, which is {most}.');
const tooFew = phrase(
  'That takes {points} learning {points|point|points}, and {creature} has {left} left.',
);
const wrongStat = phrase('{skill} gives its pluses to: {stats}.');
const trained = phrase(
  '{creature}: {skill} is {level}, with {progress} of {next} towards the next. Pluses on {stat}: {pluses:+}. Learning points left: {left}.',
);
const rises = phrase('{stat} rises to {value}.');
