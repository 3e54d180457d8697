import { words } from '../../engine';

export const ruleTexts = {
  'islands/turn': words(
    'A turn lasts seven days at most, and may end once everyone has spent their action points or said done.',
  ),
  'islands/size': words(
    'An island’s diameter in km is the square root of its level, and it houses 100 x its level.',
  ),
  'islands/action-points': words(
    'An island has 100 + its opening level in action points. Unspent ones are lost.',
  ),
  'islands/costs': words(
    'A creature, an item, a search and an absorption cost 1 action point each, an attack 10, and defence nothing.',
  ),
  'islands/asteroids': words(
    'A search rolls a find, and absorbing it adds its resources and its level.',
  ),
  'islands/move': words(
    'An island moves to another cell at the end of the turn, if the GM approves.',
  ),
  'islands/annex': words(
    'The winner of an attack, named by the GM, adds the loser’s level, less a loss of 0% to 50%.',
  ),
  'islands/create': words(
    'A new creature has up to 10 in each of four stats, and 10 more to share among all but Intellect.',
  ),
  'islands/health': words('Hit points are Vitality x 5 + Magic.'),
  'islands/raise': words(
    'Each step of a stat costs its value + 1 action points. Stats and skills stop at 100.',
  ),
  'islands/traits': words(
    'A trait costs its listed price. The GM prices a new one, and the price is remembered.',
  ),
  'islands/training': words(
    'A champion has 10 + Intellect learning points a turn. Each step of a skill takes its value + 1.',
  ),
  'islands/pluses': words(
    'Half the points put into a skill become pluses. At a stat + 1 they are spent, and it rises.',
  ),
  'islands/crafts': words('A craft cannot pass Intellect.'),
  'islands/items': words('An item’s bonus is its maker’s craft + artifice + whatever the GM adds.'),
  'islands/fight': words(
    'Fighters act at once, round by round, until one team or none is left standing.',
  ),
  'islands/speed': words(
    'Melee and shooting speed is (Agility + weapon skill) x 2. Spell speed is Magic + battle magic.',
  ),
  'islands/second-attack': words(
    'The faster fighter attacks again with a chance of the percentage by which it is faster.',
  ),
  'islands/declare': words(
    'A roll decides who declares first. Higher Intellect makes declaring later likelier.',
  ),
  'islands/buffs': words(
    'A value is (base + items) x (1 + spells). The first spell adds 30%, and each further one 10%.',
  ),
  'islands/damage': words(
    'A hit deals physical and magic damage, each less its own defence. The GM may type the damage instead.',
  ),
  'islands/control': words(
    'The chance of control is (system magic + Magic + element) x 0.5 x (1 + buff) + artifacts - 3 x Magic defence.',
  ),
  'islands/sight': words(
    'Sight and deception have the level (Magic + system magic + 0.5 x sorcery + element) x 0.5.',
  ),
  'islands/deception': words(
    'A deception works with a chance of its lead over sight. Higher sight ends it, as does damage dealt or taken.',
  ),
};
