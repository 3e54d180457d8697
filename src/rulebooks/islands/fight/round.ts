import { exact, type Turn } from '../../../engine';
import { suggestVictor } from '../shared/victor';
import { creatures } from '../tables/creatures';
import { fallenDie, mostRounds, roundsATurn } from '../tables/fight-house-rules';
import { fighters, SPELLS, UNDECLARED } from '../tables/fights';
import { attack, harmWithoutAttack, type Wound } from './attacks';
import { cornersIn, isUp, lastRound, openFights, rowsIn, type Corner } from './corners';
import {
  breakIllusions,
  buff,
  control,
  deceive,
  look,
  settleSpells,
  tellWhatIsSeen,
  type Casting,
} from './magic';
import { isAttack, moveOf, type Move, type Round } from './moves';
import { dispel, removeCreature, rollDeclaring } from './muster';
import * as texts from './texts';

const rule = 'islands/fight';
const CASTS = { buff, control, deceive };

const isContested = (standing: readonly Corner[]) =>
  new Set(standing.map(({ team }) => team)).size > 1;

/** Everyone acts on how things stood as the round began, so two fighters can fell each other. */
function playRound(turn: Turn, fight: number, standing: readonly Corner[]): void {
  if (standing.some(({ row }) => row.declares === null)) rollDeclaring(turn, fight);
  const declared = [...standing].sort((a, b) => (a.row.declares ?? 0) - (b.row.declares ?? 0));
  const round: Round = {
    fight,
    round: lastRound(rowsIn(turn, fight)) + 1,
    moves: declared.map((by) => moveOf(turn, by, standing)),
  };
  turn.tell(rule, texts.heading({ fight, round: round.round }), 'public');

  const wounds: Wound[] = [];
  const castings: Casting[] = [];
  for (const move of round.moves) {
    const { by, action } = move;
    if (action === undefined)
      turn.tell(
        'islands/control',
        texts.held({
          fighter: by.name,
          spell: SPELLS[by.under.has('transform') ? 'transform' : 'dominate'],
        }),
        'public',
      );
    else if (isAttack(action)) wounds.push(...attack(turn, round, move, action));
    else if (action === 'look') look(turn, move);
    else castings.push(...CASTS[action](turn, round, move));
    if (!isAttack(action)) wounds.push(...harmWithoutAttack(turn, move));
  }

  for (const { target, damage, working } of wounds) {
    const taken = exact(target.most).minus(target.row.wounds).atMost(damage);
    // The working holds one island's damage and another's defence.
    turn.add(fighters, target.row, 'wounds', taken, {
      rule: 'islands/damage',
      working,
      audience: 'gm',
    });
  }
  settleSpells(turn, standing, castings);
  breakIllusions(
    turn,
    round,
    new Set(wounds.flatMap(({ by, target, damage }) => (damage > 0 ? [by.name, target.name] : []))),
  );
  tellWhatIsSeen(turn, round);
  for (const move of round.moves) tidyUp(turn, move);
  for (const row of rowsIn(turn, fight)) turn.set(fighters, row, { round: round.round });
}

/** What was declared for one round is cleared, and the standing action takes over again. */
function tidyUp(turn: Turn, { by: { row, name, most } }: Move): void {
  turn.set(fighters, row, { ...UNDECLARED, damage: null, declares: null });
  if (row.wounds < most) return;
  dispel(turn, row);
  turn.tell('islands/health', texts.falls({ fighter: name }), 'public');
}

/** Closes a fight, which is won if those left standing are of one team. */
export function closeFight(turn: Turn, fight: number): void {
  const corners = cornersIn(turn, fight);
  const standing = corners.filter(isUp);
  const winners = isContested(standing) ? [] : standing;
  turn.tell(
    rule,
    winners[0] ? texts.won({ fight, team: winners[0].team }) : texts.drawn({ fight }),
    'public',
  );
  for (const { row } of corners) {
    dispel(turn, row);
    turn.set(fighters, row, { over: true, declares: null });
  }
  const islandsOf = (some: readonly Corner[]) => new Set(some.map(({ row }) => row.island));
  suggestVictor(
    turn,
    islandsOf(corners),
    islandsOf(corners.filter(({ team }) => team === winners[0]?.team)),
  );
  if (turn.rule(fallenDie))
    for (const corner of corners.filter((each) => !isUp(each))) bury(turn, corner);
}

function bury(turn: Turn, { name, row }: Corner): void {
  const kind = turn.find(creatures, row.creature, row.island);
  const cause = { rule: 'islands/health', working: texts.dies({ fighter: name }) };
  turn.tell(cause.rule, cause.working, 'public');
  if (kind && kind.count > 1) turn.add(creatures, kind, 'count', -1, cause);
  else if (kind) removeCreature(turn, kind, cause);
}

/** Plays up to so many rounds of a fight. Gives those left standing, if it has ended. */
export function playFight(turn: Turn, fight: number, rounds: number): Corner[] | undefined {
  for (let played = 0; ; played++) {
    const standing = cornersIn(turn, fight).filter(isUp);
    if (!isContested(standing) || lastRound(rowsIn(turn, fight)) >= turn.rule(mostRounds)) {
      closeFight(turn, fight);
      return standing;
    }
    if (played === rounds) {
      if (played > 0) rollDeclaring(turn, fight);
      return undefined;
    }
    playRound(turn, fight, standing);
  }
}

export function playFights(turn: Turn, rounds = turn.rule(roundsATurn)): void {
  for (const fight of openFights(turn)) playFight(turn, fight, rounds);
}
