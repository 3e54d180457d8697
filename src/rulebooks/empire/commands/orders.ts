/** The orders that set an army's standing commands. */
import { order, phrase, Rejection, slot, term, words } from '../../../engine';
import { commanded } from '../forces/commanded';
import { armySlot } from '../forces/slots';
import { nameOf } from '../forces/strength';
import { armies } from '../tables/armies';
import { battleOf, battles, partyOf } from '../tables/battles';
import { spells, stances } from '../tables/commands';
import { inWords } from '../tables/prices';
import { DUELLING } from '../tables/standing-commands';
import { casterOf } from './spells';

const willStand = phrase('{army} will fight in the stance {stance}, and cast no spell.');
const willCast = phrase('{army}: {name} will cast {spell} in battle. Each casting costs {due}.');
const WILL_DUEL = {
  challenge: phrase(
    '{army}: its commander will challenge a greater foe after a feat, and accept duels.',
  ),
  accept: phrase('{army}: its commander will accept duels, and seek none.'),
  refuse: phrase('{army}: its commander will refuse duels.'),
};

const ANSWERS = {
  accept: phrase('{army}: its commander accepts this duel.'),
  refuse: phrase('{army}: its commander refuses this duel.'),
};

export const setStance = order({
  rule: 'empire/commands',
  verb: term('stance'),
  help: words('Sets how an army fights from now on, and stops its spell.'),
  example: words('stance Onslaught army 1'),
  slots: { stance: slot.named(stances, words('STANCE')), army: armySlot() },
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
  verb: term('cast'),
  help: words(
    'Has an army’s commander or mage cast a spell in each round of battle, paid for each time.',
  ),
  example: words('cast Fireball army 1'),
  slots: { spell: slot.named(spells, words('SPELL')), army: armySlot() },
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
  verb: term('duel', { also: 'duels' }),
  help: words(
    'Says whether an army’s commander will challenge to duels, only accept them, or refuse. After a challenge, it answers that one alone.',
  ),
  example: words('duel challenge army 1'),
  slots: { duels: slot.keyword(DUELLING, words('CONDUCT')), army: armySlot() },
  inKorean: ['army', 'duels'],
  apply(turn, { duels, army: number }, { side }) {
    const army = commanded(turn, side, number);
    if (army instanceof Rejection) return army;
    const battle = battleOf(turn, army);
    if (
      battle?.challenger &&
      battle.challenger !== partyOf(battle, army) &&
      duels !== 'challenge'
    ) {
      turn.set(battles, battle, { answer: duels });
      return ANSWERS[duels]({ army: nameOf(army) });
    }
    turn.set(armies, army, { duels });
    return WILL_DUEL[duels]({ army: nameOf(army) });
  },
});
