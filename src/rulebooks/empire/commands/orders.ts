/** The orders that set an army's standing commands. */
import { order, phrase, Rejection, slot, term, words, type World } from '../../../engine';
import { armySlot, ownArmy } from '../forces/slots';
import { nameOf } from '../forces/strength';
import { armies } from '../tables/armies';
import { spells, stances } from '../tables/commands';
import { inWords } from '../tables/prices';
import { DUELLING } from '../tables/standing-commands';
import { casterOf } from './spells';

/** A garrison takes commands too, when it is named by its number. */
function commanded(world: World, side: string, number: number | null) {
  return ownArmy(world, side, number, ({ garrison }) => number !== null || !garrison);
}

const willStand = phrase(
  '{army} will fight in the stance {stance}, and cast no spell.',
  '{army}: строй «{stance}», без заклинаний.',
  '{army:은/는} 주문 없이 {stance} 태세로 싸웁니다.',
  '{army} : posture {stance}, sans sort.',
);
const willCast = phrase(
  '{army}: {name} will cast {spell} in battle. Each casting costs {due}.',
  '{army}: в бою {name} будет творить заклинание «{spell}». Цена за раз: {due}.',
  '{army}: 전투에서 {name:이/가} {spell:을/를} 시전합니다. 1회 비용: {due}.',
  '{army} : {name} lancera {spell} au combat. Chaque lancer coûte {due}.',
);
const WILL_DUEL = {
  challenge: phrase(
    '{army}: its commander will challenge a greater foe after a feat, and accept duels.',
    '{army}: полководец будет после подвига вызывать более сильного врага и принимать вызовы.',
    '{army}: 지휘관은 무쌍 뒤에 더 강한 적에게 일기토를 신청하고, 신청도 받아들입니다.',
    '{army} : son commandant défiera un ennemi plus fort après un exploit, et acceptera les duels.',
  ),
  accept: phrase(
    '{army}: its commander will accept duels, and seek none.',
    '{army}: полководец будет принимать вызовы, но не бросать их.',
    '{army}: 지휘관은 일기토를 받아들이되 먼저 신청하지는 않습니다.',
    '{army} : son commandant acceptera les duels, sans en chercher.',
  ),
  refuse: phrase(
    '{army}: its commander will refuse duels.',
    '{army}: полководец будет отказываться от поединков.',
    '{army}: 지휘관은 일기토를 거절합니다.',
    '{army} : son commandant refusera les duels.',
  ),
};

export const setStance = order({
  rule: 'empire/commands',
  verb: term('stance', 'строй', '태세', 'posture'),
  help: words(
    'Sets how an army fights from now on, and stops its spell.',
    'Задаёт строй армии и отменяет её заклинание.',
    '군세의 전투 태세를 정하고 주문 시전을 멈춥니다.',
    'Fixe la façon de combattre d’une armée, et arrête son sort.',
  ),
  example: words(
    'stance Onslaught army 1',
    'строй Напор армия 1',
    '군세 1 맹공 태세',
    'posture Fougue armée 1',
  ),
  slots: {
    stance: slot.named(stances, words('STANCE', 'СТРОЙ', '대형', 'POSTURE')),
    army: armySlot(),
  },
  inKorean: ['army', 'stance'],
  apply(turn, { stance, army: number }, { side }) {
    const army = commanded(turn, side, number);
    if (army instanceof Rejection) return army;
    turn.set(armies, army, { stance, spell: null });
    return willStand({ army: nameOf(army), stance });
  },
});

export const cast = order({
  rule: 'empire/commands',
  verb: term('cast', 'колдовать', '시전', 'lancer', 'сотворить, колдую, 시전한다, lance'),
  help: words(
    'Has an army’s commander cast a spell in each round of battle, paid for each time.',
    'Полководец армии будет творить заклинание в каждом раунде боя, каждый раз за плату.',
    '지휘관이 전투턴마다 비용을 내고 주문을 시전하게 합니다.',
    'Fait lancer un sort au commandant d’une armée à chaque round, payé chaque fois.',
  ),
  example: words(
    'cast Fireball army 1',
    'колдовать Огненный шар армия 1',
    '군세 1 화염구 시전',
    'lancer Boule de feu armée 1',
  ),
  slots: {
    spell: slot.named(spells, words('SPELL', 'ЗАКЛИНАНИЕ', '주문', 'SORT')),
    army: armySlot(),
  },
  inKorean: ['army', 'spell'],
  apply(turn, { spell, army: number }, { side }) {
    const army = commanded(turn, side, number);
    if (army instanceof Rejection) return army;
    const known = turn.get(spells, spell);
    const caster = casterOf(turn, army, known);
    if (caster instanceof Rejection) return caster;
    turn.set(armies, army, { spell });
    const due = known.cost.length ? inWords(known.cost) : 0;
    return willCast({ army: nameOf(army), name: caster.character, spell, due });
  },
});

export const setDuels = order({
  rule: 'empire/duel',
  verb: term('duel', 'поединок', '일기토', 'duel', 'duels, поединки, дуэль, 결투'),
  help: words(
    'Says whether an army’s commander will challenge to duels, only accept them, or refuse.',
    'Задаёт, будет ли полководец вызывать на поединок, только принимать вызов или отказываться.',
    '지휘관이 일기토를 신청할지, 수락만 할지, 거절할지 정합니다.',
    'Dit si le commandant d’une armée défie en duel, se borne à accepter, ou refuse.',
  ),
  example: words(
    'duel challenge army 1',
    'поединок вызывать армия 1',
    '군세 1 신청 일기토',
    'duel défier armée 1',
  ),
  slots: {
    duels: slot.keyword(DUELLING, words('CONDUCT', 'ПОВЕДЕНИЕ', '방침', 'CONDUITE')),
    army: armySlot(),
  },
  inKorean: ['army', 'duels'],
  apply(turn, { duels, army: number }, { side }) {
    const army = commanded(turn, side, number);
    if (army instanceof Rejection) return army;
    turn.set(armies, army, { duels });
    return WILL_DUEL[duels]({ army: nameOf(army) });
  },
});
