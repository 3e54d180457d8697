import { between, houseRule, percent, phrase, term, whole, words } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { fell } from '../forces/commander';
import type { Combat, Combatant } from '../shared/combat';
import { armies } from '../tables/armies';
import type { Leader } from './leader';

const rule = 'empire/duel';

export const DUEL_RULES = {
  rounds: houseRule({
    id: `${rule}.rounds`,
    kind: whole({ least: 1, most: 20 }),
    default: 5,
    source: 'rulebook',
    meaning: words(
      'The rounds after which a duel is a draw.',
      'После скольких схваток поединок кончается вничью.',
      '일기토가 무승부로 끝나기까지의 라운드 수.',
      'Le nombre de passes après lequel un duel est nul.',
    ),
  }),
  die: houseRule({
    id: `${rule}.highest-roll`,
    kind: whole({ least: 1, most: 1000 }),
    default: 100,
    source: 'rulebook',
    meaning: words(
      'An attack in a duel is martial plus a roll from 0 to this.',
      'Атака в поединке — доблесть плюс бросок от 0 до этого числа.',
      '일기토의 공격값은 무력에 0부터 이 값까지의 굴림을 더한 것입니다.',
      'En duel, une attaque vaut la prouesse plus un jet de 0 à ce nombre.',
    ),
  }),
  refusalMorale: houseRule({
    id: `${rule}.refusal-morale`,
    kind: whole({ least: 0 }),
    default: 25,
    source: 'rulebook',
    meaning: words(
      'The morale lost by refusing a duel.',
      'Сколько боевого духа отнимает отказ от поединка.',
      '일기토를 거절하면 잃는 사기.',
      'Le moral perdu en refusant un duel.',
    ),
  }),
  refusalPower: houseRule({
    id: `${rule}.refusal-power`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.15,
    source: 'rulebook',
    meaning: words(
      'The power lost for the round by refusing a duel.',
      'Сколько мощи отнимает на раунд отказ от поединка.',
      '일기토를 거절하면 그 전투턴 동안 잃는 총전력.',
      'La puissance perdue pour le round en refusant un duel.',
    ),
  }),
  defeatMorale: houseRule({
    id: `${rule}.defeat-morale`,
    kind: whole({ least: 0 }),
    default: 25,
    source: 'turnwright',
    meaning: words(
      'The morale that an army loses when its commander loses a duel.',
      'Сколько боевого духа теряет армия, чей полководец проиграл поединок.',
      '지휘관이 일기토에서 지면 군세가 잃는 사기.',
      'Le moral que perd une armée dont le commandant perd un duel.',
    ),
  }),
};

const refusedDuel = term('refused duel', 'отказ от поединка', '일기토 거절', 'duel refusé');
const refuses = phrase(
  '{hero} challenges {rival}, who refuses: morale -{morale}, and power -{power:%} for this round.',
  '{hero} бросает вызов, но {rival} отказывается: боевой дух -{morale}, мощь -{power:%} в этом раунде.',
  '{hero}의 일기토 신청을 {rival:이/가} 거절했습니다. 사기 -{morale}, 이번 전투턴 총전력 -{power:%}.',
  '{hero} défie {rival}, qui refuse : moral -{morale}, et puissance -{power:%} pour ce round.',
);
const accepts = phrase(
  '{hero} challenges {rival}, who accepts.',
  '{hero} бросает вызов, и {rival} его принимает.',
  '{hero}의 일기토 신청을 {rival:이/가} 받아들였습니다.',
  '{hero} défie {rival}, qui accepte.',
);
const attacks = phrase(
  '{name} {attack} ({roll} + {martial})',
  '{name} {attack} ({roll} + {martial})',
  '{name} {attack} ({roll} + {martial})',
  '{name} {attack} ({roll} + {martial})',
);
const hit = phrase(
  'Duel, round {bout}: {first} against {second}. {name} takes {damage}, and has {left} left.',
  'Схватка {bout}: {first} — {second}. {name} теряет {damage}, остаётся {left}.',
  '일기토 {bout}라운드: {first} 대 {second}. {name} 피해 {damage}, 남은 HP {left}.',
  'Passe {bout} : {first} contre {second}. {name} perd {damage}, et il lui reste {left}.',
);
const parried = phrase(
  'Duel, round {bout}: {first} against {second}. Neither is hurt.',
  'Схватка {bout}: {first} — {second}. Никто не ранен.',
  '일기토 {bout}라운드: {first} 대 {second}. 아무도 다치지 않았습니다.',
  'Passe {bout} : {first} contre {second}. Personne n’est touché.',
);
const drawn = words(
  'The duel is a draw.',
  'Поединок окончен вничью.',
  '일기토는 무승부로 끝났습니다.',
  'Le duel est nul.',
);
const falls = phrase(
  '{loser} loses a duel to {winner}.',
  '{loser} проигрывает поединок, побеждает {winner}.',
  '{loser:이/가} 일기토에서 {winner}에게 패했습니다.',
  '{loser} perd un duel contre {winner}.',
);
const dismayed = phrase(
  '{fall} {army}: morale -{morale}, and no commander.',
  '{fall} {army}: боевой дух -{morale}, полководца больше нет.',
  '{fall} {army}: 사기 -{morale}, 지휘관을 잃었습니다.',
  '{fall} {army} : moral -{morale}, et plus de commandant.',
);

/** For a hero who has just performed a feat. */
export function challenge(turn: Turn, combat: Combat, hero: Leader, rival: Leader): void {
  const isGreater = rival.commander.martial > hero.commander.martial;
  if (hero.side.army.duels !== 'challenge' || !isGreater) return;
  const names = { hero: hero.commander.character, rival: rival.commander.character };

  if (rival.side.army.duels === 'refuse') {
    const [morale, power] = [
      turn.rule(DUEL_RULES.refusalMorale),
      turn.rule(DUEL_RULES.refusalPower),
    ];
    const effect = [{ target: 'power', value: -power, percent: true }];
    rival.side.boosts.push({ name: refusedDuel, effect });
    dishearten(turn, rival.side, morale, refusedDuel);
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
  const morale = turn.rule(DUEL_RULES.defeatMorale);
  dishearten(turn, loser.side, morale, fall);
  combat.tell(rule, dismayed({ fall, army: loser.side.name, morale }));
  fell(turn, loser.side.army, winner.side.army.faction, fall);
}

function dishearten(turn: Turn, { army }: Combatant, morale: number, working: Text): void {
  turn.add(armies, army, 'morale', -Math.min(army.morale, morale), { rule, working });
}

/** Returns the loser, if there is one. */
function fight(turn: Turn, combat: Combat, hero: Leader, rival: Leader): Leader | undefined {
  const die = between(0, turn.rule(DUEL_RULES.die));
  const enter = (leader: Leader) => ({ leader, left: leader.commander.martial });
  const [one, other] = [enter(hero), enter(rival)];

  for (let bout = 1; bout <= turn.rule(DUEL_RULES.rounds); bout++) {
    const swing = ({ side, commander: { character: name, martial } }: Leader) => {
      const roll = turn.dice.roll(die, combat.occasion(rule, side, bout), martial).total;
      return { name, roll, martial, attack: roll + martial };
    };
    const [first, second] = [swing(hero), swing(rival)];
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
