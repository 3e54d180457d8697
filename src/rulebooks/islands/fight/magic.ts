/** Buffs, control, deception and sight. A spell holds from the end of the round that it is cast in. */
import { only, type RowOf, type Text, type Turn } from '../../../engine';
import { defenceOf, itemBonus, mageryOf, perceptionOf } from '../profile';
import { BOOSTS, type Boost } from '../stats';
import { controlChance, deceiveChance } from '../sums';
import { conditionOf, cornerOf, isUp, subjectOf, type Corner } from './corners';
import { controlRounds } from './house-rules';
import type { Move, Round } from './moves';
import { CONTROLS, fighters, spells, SPELLS, type Control, type Spell } from './tables';
import * as texts from './texts';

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
const illusionOn = (turn: Turn, observer: Corner, by: Corner) =>
  turn.find(spells, observer.name, 'illusion', by.name);

/** The log is public, so while a fighter has anyone deceived, it shows nothing of its quiet work. */
function tellUnlessHidden(
  turn: Turn,
  { moves }: Round,
  by: Corner,
  rule: string,
  text: Text,
): void {
  const dupes = moves
    .filter((move) => illusionOn(turn, move.by, by))
    .map((move) => move.by.row.island);
  if (dupes.length === 0) {
    turn.tell(rule, text, 'public');
    return;
  }
  const clearEyed = moves
    .map((move) => move.by.row.island)
    .filter((island) => !dupes.includes(island));
  seemToWait(turn, by);
  turn.tell(rule, text, only(...new Set([by.row.island, ...clearEyed])));
}

/** Under the rule of fights in general, as a rule's id is shown too. */
function seemToWait(turn: Turn, { name }: Corner): void {
  turn.tell('islands/fight', texts.waits({ fighter: name }), 'public');
}

export function buff(turn: Turn, round: Round, { by, target }: Move): Casting[] {
  const spell = isBoost(by.row.spell) ? by.row.spell : 'speed';
  tellUnlessHidden(
    turn,
    round,
    by,
    'islands/buffs',
    (target === by ? texts.buffsItself : texts.buffs)({
      fighter: by.name,
      target: target.name,
      spell: SPELLS[spell],
    }),
  );
  return [casting(by, target, spell)];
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
export function deceive(
  turn: Turn,
  { fight, round, moves }: Round,
  { by, target, skill }: Move,
): Casting[] {
  const level = perceptionOf(turn, by.profile, 'deception', skill);
  const enemies = moves.map((move) => move.by).filter(({ team }) => team !== by.team);
  seemToWait(turn, by);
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

export function look(turn: Turn, round: Round, { by, target }: Move): void {
  tellUnlessHidden(
    turn,
    round,
    by,
    'islands/sight',
    texts.looks({ fighter: by.name, target: target.name }),
  );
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
      turn.set(spells, earlier, { times: earlier.times + 1 });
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
      const witnesses = by.under.has('illusion') ? [island, by.row.island] : [island];
      turn.tell(DECEPTION, texts.illusionEnds({ fighter, caster }), only(...witnesses));
    }
  }
}

/** What is looked at and what is falsely believed are told in the same words, under the same rule. */
export function tellWhatIsSeen(turn: Turn, { moves }: Round): void {
  for (const { by, action, target } of moves) {
    for (const { by: other } of moves) {
      const illusion = illusionOn(turn, by, other);
      if (!illusion && !(action === 'look' && other === target)) continue;
      const seen = cornerOf(turn, turn.get(fighters, other.name));
      if (!isUp(seen)) continue;
      const shown = illusion ? [] : [...seen.under].filter((spell) => spell !== 'illusion');
      const believed = illusion?.illusion ?? '';
      const sight = believed === '' ? conditionOf(seen, shown) : believed;
      turn.tell(
        'islands/sight',
        texts.sees({ fighter: by.name, target: other.name, sight }),
        only(by.row.island),
      );
    }
  }
}
