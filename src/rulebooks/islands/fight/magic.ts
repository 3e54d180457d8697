/** Buffs, control, deception and sight. A spell holds from the end of the round that it is cast in. */
import { only, type RowOf, type Text, type Turn } from '../../../engine';
import { defenceOf, itemBonus, mageryOf, perceptionOf } from '../creatures/profile';
import { controlChance, deceiveChance } from '../shared/sums';
import { controlRounds } from '../tables/fight-house-rules';
import { CONTROLS, SPELLS, type Control, type Spell } from '../tables/fights';
import { BOOSTS, type Boost } from '../tables/stats';
import { conditionOf, cornerOf, isUp, subjectOf, type Corner } from './corners';
import type { Move, Round } from './moves';
import { spells } from './spells';
import * as texts from './texts';

const SIGHT = 'islands/sight';
const DECEPTION = 'islands/deception';

export type Casting = Partial<RowOf<typeof spells>> & {
  readonly fighter: string;
  readonly spell: Spell;
  readonly caster: string;
  readonly island: string;
};

const isControl = (spell: Spell | null): spell is Control => spell !== null && spell in CONTROLS;
const isBoost = (spell: Spell | null): spell is Boost => spell !== null && spell in BOOSTS;
const casting = (by: Corner, on: Corner, spell: Spell): Casting => ({
  fighter: on.name,
  spell,
  caster: by.name,
  island: by.row.island,
});

/** A deception, and a buff behind one, pass for this in the public log: nothing else may. */
export function look(turn: Turn, { by, foe }: Move): void {
  turn.tell(SIGHT, texts.looks({ fighter: by.name, target: foe.name }), 'public');
}

export function buff(turn: Turn, { moves }: Round, move: Move): Casting[] {
  const { by, target } = move;
  const spell = isBoost(by.row.spell) ? by.row.spell : 'speed';
  const islandsOf = (some: readonly Move[]) => some.map((each) => each.by.row.island);
  const dupes = islandsOf(moves.filter((each) => each.by.dupeOf.has(by.name)));
  const clearEyed = islandsOf(moves).filter((island) => !dupes.includes(island));
  const veiled = dupes.length > 0;
  if (veiled) look(turn, move);
  turn.tell(
    'islands/buffs',
    (target === by ? texts.buffsItself : texts.buffs)({
      fighter: by.name,
      target: target.name,
      spell: SPELLS[spell],
    }),
    veiled ? only(...new Set([by.row.island, ...clearEyed])) : 'public',
  );
  return [{ ...casting(by, target, spell), veiled }];
}

export function control(
  turn: Turn,
  { fight, round }: Round,
  { by, target, skill }: Move,
): Casting[] {
  const rule = 'islands/control';
  const { profile } = by;
  const spell = isControl(by.row.spell) ? by.row.spell : 'dominate';
  const chance = controlChance(
    turn,
    mageryOf(profile, skill),
    itemBonus(profile, 'control'),
    profile.spells.control ?? 0,
    defenceOf(target.profile, 'magicDefence'),
  );
  const works = turn.dice.chance(chance, {
    rule,
    subject: subjectOf(fight, round, by.name),
    audience: 'public',
  });
  turn.tell(
    rule,
    texts.controls({
      fighter: by.name,
      target: target.name,
      spell: SPELLS[spell],
      chance,
      result: works ? texts.works : texts.fails,
    }),
    'public',
  );
  return works ? [{ ...casting(by, target, spell), times: turn.rule(controlRounds) }] : [];
}

/** The roll is the GM's alone: its threshold would tell the deceiver the observer's sight. */
export function deceive(turn: Turn, { fight, round, moves }: Round, move: Move): Casting[] {
  const { by, target, skill } = move;
  const level = perceptionOf(turn, by.profile, 'deception', skill);
  const enemies = moves.map((each) => each.by).filter(({ team }) => team !== by.team);
  look(turn, move);
  return (by.row.target === target.name ? [target] : enemies).flatMap((observer) => {
    const chance = deceiveChance(perceptionOf(turn, observer.profile, 'sight'), level);
    const works = turn.dice.chance(chance, {
      rule: DECEPTION,
      subject: subjectOf(fight, round, by.name, observer.name),
    });
    turn.tell(
      DECEPTION,
      texts.deceives({
        fighter: by.name,
        target: observer.name,
        result: works ? texts.works : texts.fails,
      }),
      only(by.row.island),
    );
    return works
      ? [
          {
            ...casting(by, observer, 'illusion'),
            level: level.toNumber(),
            illusion: by.row.illusion,
          },
        ]
      : [];
  });
}

/** Controls wear off, and then this round's spells take hold. */
export function settleSpells(
  turn: Turn,
  corners: readonly Corner[],
  castings: readonly Casting[],
): void {
  for (const row of corners.flatMap(({ name }) => turn.where(spells, 'fighter', name))) {
    if (!isControl(row.spell)) continue;
    if (row.times > 1) turn.set(spells, row, { times: row.times - 1 });
    else turn.remove(spells, row);
  }
  for (const cast of castings) {
    const earlier = turn.find(spells, cast.fighter, cast.spell, cast.caster);
    if (earlier && isBoost(cast.spell)) {
      turn.set(spells, earlier, {
        times: earlier.times + 1,
        veiled: earlier.veiled && cast.veiled === true,
      });
      continue;
    }
    if (earlier) turn.remove(spells, earlier);
    turn.insert(spells, cast);
  }
}

/** `bloodied` have dealt or taken damage in this round. */
export function breakIllusions(turn: Turn, { moves }: Round, bloodied: ReadonlySet<string>): void {
  for (const { by } of moves) {
    for (const row of turn
      .where(spells, 'fighter', by.name)
      .filter(({ spell }) => spell === 'illusion')) {
      const { fighter, caster, island, level } = row;
      const sight = perceptionOf(turn, cornerOf(turn, by.row).profile, 'sight');
      if (!bloodied.has(fighter) && !bloodied.has(caster) && !sight.above(level)) continue;
      turn.remove(spells, row);
      // One that broke as it was cast was never seen.
      const witnesses = by.dupeOf.has(caster) ? [island, by.row.island] : [island];
      turn.tell(DECEPTION, texts.illusionEnds({ fighter, caster }), only(...witnesses));
    }
  }
}

/**
 * What is looked at and what is falsely believed are told in the same words, under the same rule.
 * The deceived still see every spell that they know of, and are shown no figures unasked.
 */
export function tellWhatIsSeen(turn: Turn, { moves }: Round): void {
  for (const { by, action, target } of moves) {
    const illusionBy = (caster: string) => turn.find(spells, by.name, 'illusion', caster);
    const see = ({ name }: Corner, sight: Text | string) => {
      turn.tell(SIGHT, texts.sees({ fighter: by.name, target: name, sight }), only(by.row.island));
    };
    for (const { by: other } of moves) {
      const believed = illusionBy(other.name)?.illusion;
      if (believed) see(other, believed);
    }
    if (action !== 'look') continue;
    const seen = cornerOf(turn, target.row);
    const shown = turn
      .where(spells, 'fighter', seen.name)
      .filter(
        ({ spell, veiled, caster }) => spell !== 'illusion' && !(veiled && illusionBy(caster)),
      );
    if (isUp(seen)) see(seen, conditionOf(seen, [...new Set(shown.map(({ spell }) => spell))]));
  }
}
