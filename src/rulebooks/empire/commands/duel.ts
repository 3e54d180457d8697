import { between, houseRule, percent, phrase, sum, term, whole, words } from '../../../engine';
import type { Text, Turn, World } from '../../../engine';
import { fell } from '../forces/commander';
import type { Combat, Combatant } from '../shared/combat';
import { afterDiscipline } from '../shared/discipline';
import { armies } from '../tables/armies';
import { leadersIn, type Leader } from './leader';

const rule = 'empire/duel';

const refusedDuel = term('refused duel');

export interface Challenge {
  readonly hero: Leader;
  readonly rival: Leader;
}

/** The challenge that the round's feats allow: from the lesser of the two commanders to the greater. */
export function possibleChallenge(world: World, combat: Combat): Challenge | undefined {
  const [hero, rival] = leadersIn(world, combat).sort(
    (a, b) => a.commander.martial - b.commander.martial,
  );
  if (!hero || !rival || hero.commander.martial === rival.commander.martial) return undefined;
  return combat.heroes?.includes(hero.side) ? { hero, rival } : undefined;
}

/** A challenge that has been posted cannot be taken back. */
export function challengeIn(world: World, combat: Combat): Challenge | undefined {
  const possible = possibleChallenge(world, combat);
  return combat.battle.challenger !== null || possible?.hero.side.army.duels === 'challenge'
    ? possible
    : undefined;
}

export function settleChallenge(turn: Turn, combat: Combat, { hero, rival }: Challenge): void {
  const names = { hero: hero.commander.character, rival: rival.commander.character };

  if ((combat.battle.answer ?? rival.side.army.duels) === 'refuse') {
    const power = turn.rule(DUEL_RULES.refusalPower);
    const effect = [{ target: 'power', value: -power, percent: true }];
    rival.side.boosts.push({ name: refusedDuel, effect });
    const morale = dishearten(turn, rival.side, turn.rule(DUEL_RULES.refusalMorale), refusedDuel);
    combat.tell(rule, refuses({ ...names, morale, power }));
    return;
  }

  combat.tell(rule, accepts(names));
  const loser = fight(turn, combat, hero, rival);
  if (!loser) {
    combat.tell(rule, drawn);
    return;
  }
  const winner = loser === hero ? rival : hero;
  const fall = falls({ loser: loser.commander.character, winner: winner.commander.character });
  const morale = dishearten(turn, loser.side, turn.rule(DUEL_RULES.defeatMorale), fall);
  combat.tell(rule, dismayed({ fall, army: loser.side.name, morale }));
  fell(turn, loser.side.army, winner.side.army.faction, fall);
}

/** Gives the morale lost, after discipline, with its working if there is any. */
function dishearten(turn: Turn, side: Combatant, damage: number, working: Text): Text | number {
  const { army } = side;
  const cut = afterDiscipline(turn, side, damage);
  const lost = turn.rulesVersion < 2 ? damage : cut.amount;
  turn.add(armies, army, 'morale', -Math.min(army.morale, lost), { rule, working });
  return lost === damage ? lost : sum('{lost} ({working})', { lost, working: cut.working });
}

/** Returns the loser, if there is one. */
function fight(turn: Turn, combat: Combat, hero: Leader, rival: Leader): Leader | undefined {
  const die = between(0, turn.rule(DUEL_RULES.die));
  const enter = (leader: Leader) => ({ leader, left: leader.commander.martial });
  const [one, other] = [enter(hero), enter(rival)];
  const bouts = turn.rule(DUEL_RULES.rounds);

  for (let bout = 1; bout <= bouts; bout++) {
    const swing = ({ side, commander: { character: name, martial } }: Leader) => {
      const roll = turn.dice.roll(die, combat.occasion(rule, side, bout), martial).total;
      return { name, roll, martial, attack: roll + martial };
    };
    const [first, second] = [swing(hero), swing(rival)];
    for (let later = bout + 1; later <= bouts; later++) {
      for (const { side, commander } of [hero, rival]) {
        turn.dice.foresee(die, combat.occasion(rule, side, later), { modifier: commander.martial });
      }
    }
    const told = { bout, first: attacks(first), second: attacks(second) };
    const damage = Math.abs(first.attack - second.attack);
    const struck = first.attack > second.attack ? other : one;
    struck.left = Math.max(0, struck.left - damage);
    const wound = { name: struck.leader.commander.character, damage, left: struck.left };
    combat.tell(rule, damage ? hit({ ...told, ...wound }) : parried(told));
    if (struck.left === 0) return struck.leader;
  }
  return undefined;
}

export const DUEL_RULES = {
  rounds: houseRule({
    id: `${rule}.rounds`,
    kind: whole({ least: 1, most: 20 }),
    default: 5,
    source: 'rulebook',
    meaning: words('The rounds after which a duel is a draw.'),
  }),
  die: houseRule({
    id: `${rule}.highest-roll`,
    kind: whole({ least: 1, most: 1000 }),
    default: 100,
    source: 'rulebook',
    meaning: words('An attack in a duel is martial plus a roll from 0 to this.'),
  }),
  refusalMorale: houseRule({
    id: `${rule}.refusal-morale`,
    kind: whole({ least: 0 }),
    default: 25,
    source: 'rulebook',
    meaning: words('The morale lost by refusing a duel.'),
  }),
  refusalPower: houseRule({
    id: `${rule}.refusal-power`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.15,
    source: 'rulebook',
    meaning: words('The power lost for the round by refusing a duel.'),
  }),
  defeatMorale: houseRule({
    id: `${rule}.defeat-morale`,
    kind: whole({ least: 0 }),
    default: 25,
    source: 'turnwright',
    meaning: words('The morale that an army loses when its commander loses a duel.'),
  }),
};

const refuses = phrase(
  '{hero} challenges {rival}, who refuses: morale -{morale}, and power -{power:%} for this round.',
);
const accepts = phrase('{hero} challenges {rival}, who accepts.');
const attacks = phrase('{name} {attack} ({roll} + {martial})');
const hit = phrase(
  'Duel, round {bout}: {first} against {second}. {name} takes {damage}, and has {left} left.',
);
const parried = phrase('Duel, round {bout}: {first} against {second}. Neither is hurt.');
const drawn = words('The duel is a draw.');
const falls = phrase('{loser} loses a duel to {winner}.');
const dismayed = phrase('{fall} {army}: morale -{morale}, and no commander.');
