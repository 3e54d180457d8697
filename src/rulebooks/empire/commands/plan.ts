import { bonusFrom, intent, total, type Intent, type Random } from '../../../engine';
import { ranksOf, totalOf } from '../forces/strength';
import type { Realm } from '../shared/realm';
import { armies, type Army } from '../tables/armies';
import { characters, isAlive, type Character } from '../tables/characters';
import { spells, stances, type Spell } from '../tables/commands';
import type { FactionPurse } from '../tables/prices';
import { cast, setDuels, setStance } from './orders';

const PHASES = ['fire', 'shock', 'mobility', 'defence'] as const;
/** The martial from which an autopilot's commander seeks duels, and under which they refuse. */
const [BOLD, TIMID] = [50, 25];

export function planCommands(realm: Realm, purse: FactionPurse, random: Random): Intent[] {
  return realm
    .own(armies)
    .filter(({ garrison }) => !garrison)
    .flatMap((army) => {
      const commander = realm
        .own(characters)
        .find((each) => each.character === army.commander && isAlive(each));
      const stance = army.stance === null ? bestStance(realm, army) : undefined;
      const spell = commander && nextSpell(realm, purse, random, army, commander);
      const duels = commander && army.service === 'land' ? conductOf(commander) : army.duels;
      return [
        ...(stance ? [intent(setStance, { stance, army: army.army })] : []),
        ...(spell ? [intent(cast, { spell: spell.spell, army: army.army })] : []),
        ...(duels === army.duels ? [] : [intent(setDuels, { duels, army: army.army })]),
      ];
    });
}

/** The one that gives its units the most power over the four phases. */
function bestStance(realm: Realm, army: Army): string | undefined {
  const ranks = ranksOf(realm, army);
  const rated = realm.all(stances).map(({ stance: name, effect }) => ({
    name,
    power: total(
      PHASES.map((phase) => bonusFrom([{ name, effect }], phase).on(totalOf(ranks, phase))),
    ),
  }));
  return rated.sort((a, b) => b.power.compare(a.power))[0]?.name;
}

/** A mage keeps to a spell for a while, so that foes cannot count on it for ever. */
function nextSpell(
  realm: Realm,
  purse: FactionPurse,
  random: Random,
  army: Army,
  { mage }: Character,
) {
  const known = realm.all(spells).filter(({ level }) => level <= mage);
  const isCasting = known.some(({ spell }) => spell === army.spell);
  if (known.length === 0 || (isCasting && !random.chance(0.25))) return undefined;
  const chosen: Spell = random.pick(known);
  return chosen.spell !== army.spell && purse.spend(chosen.cost) ? chosen : undefined;
}

function conductOf({ martial }: Character): Army['duels'] {
  if (martial >= BOLD) return 'challenge';
  return martial < TIMID ? 'refuse' : 'accept';
}
