import { houseRule, phrase, whole, words, type Text, type Turn } from '../../../engine';
import { command } from '../commands/round';
import { headcount, nameOf, ranksOf, totalOf } from '../forces/strength';
import { chargeForRound } from '../forces/supply';
import type { Combatant, Opening, BattleResult } from '../shared/combat';
import { realmIn } from '../shared/realm';
import type { Army } from '../tables/armies';
import { armiesIn, BATTLE, battles, type Battle } from '../tables/battles';
import { clash } from './clash';
import { rollPhase } from './phase';
import { tryRetreats } from './retreat';
import { conclude, defeatIn, type Defeat } from './verdict';

export const roundsATurn = houseRule({
  id: `${BATTLE}.rounds`,
  kind: whole({ least: 1, most: 20 }),
  default: 5,
  source: 'rulebook',
  meaning: words('The most rounds that a battle lasts in one turn.'),
});

const HEADINGS = {
  field: phrase('Battle of {region}, round {round}.'),
  naval: phrase('Sea battle of {region}, round {round}.'),
  siege: phrase('Siege of {region}, round {round}.'),
};
const status = phrase('{army}: {count} {count|unit|units}, strength {strength}, morale {morale}.');
const hungry = phrase('{army} goes hungry. Morale: {before} - {loss} = {after}.');
const undecided = phrase('{region}: neither side has won, and the battle goes on next turn.');

/** Status, phase, commands, clash. If that decides the battle, it is ended and its row removed. */
export function fightRound(turn: Turn, battle: Battle): BattleResult | undefined {
  const opening = open(turn, battle);
  const defeat = play(turn, opening);
  if (defeat) return conclude(turn, opening, defeat);
  if (opening.round >= turn.rule(roundsATurn)) opening.tell(BATTLE, undecided(battle));
  return undefined;
}

function play(turn: Turn, opening: Opening): Defeat | undefined {
  const { battle, round, sides, tell } = opening;
  const [attacker, defender] = sides;
  const strength = ({ realm, army }: Combatant) => totalOf(ranksOf(realm, army), 'strength');
  const beforeTheClash = () =>
    defeatIn(turn, opening, strength(attacker) > strength(defender) ? attacker : defender);

  tell(BATTLE, HEADINGS[battle.kind]({ region: battle.region, round }));
  for (const side of sides) tell(BATTLE, statusOf(side));
  const unfit = beforeTheClash();
  if (unfit) return unfit;

  turn.set(battles, battle, { rounds: round });
  for (const side of sides) feed(turn, opening, side);
  const starved = beforeTheClash();
  if (starved) return starved;

  const away = tryRetreats(turn, opening);
  if (away) return { loser: away, how: 'retreated' };

  const combat = rollPhase(turn, opening);
  command(turn, combat);
  return beforeTheClash() ?? defeatIn(turn, combat, clash(turn, combat));
}

function open(turn: Turn, battle: Battle): Opening {
  const combatant = (army: Army): Combatant => ({
    army,
    name: nameOf(army),
    boosts: [],
    realm: realmIn(turn, army.faction),
  });
  const [attacker, defender] = armiesIn(turn, battle);
  const round = battle.rounds + 1;
  // An army may fight twice in a turn, and a garrison may take a fallen army's number.
  const label = ({ faction, army, garrison }: Army) => [
    { side: faction },
    garrison ? 'garrison' : army,
  ];
  return {
    battle,
    round,
    sides: [combatant(attacker), combatant(defender)],
    occasion: (rule, { army }, ...more) => {
      const foe = army === attacker ? defender : attacker;
      const subject = [...label(army), ...label(foe), battle.region, round, ...more];
      return { rule, subject, audience: 'public' };
    },
    tell: (rule, text) => {
      turn.tell(rule, text, 'public');
    },
  };
}

function statusOf({ realm, army, name }: Combatant): Text {
  const ranks = ranksOf(realm, army);
  const [count, strength] = [headcount(ranks), totalOf(ranks, 'strength')];
  return status({ army: name, count, strength, morale: army.morale });
}

function feed(turn: Turn, { tell }: Opening, { army, name }: Combatant): void {
  const before = army.morale;
  chargeForRound(turn, army);
  const after = army.morale;
  if (after < before) tell(BATTLE, hungry({ army: name, before, after, loss: before - after }));
}
