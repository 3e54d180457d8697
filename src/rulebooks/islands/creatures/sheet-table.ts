import { name, number, orElse, prose, table, term, words } from '../../../engine';
import { championHeader, items, learningHeader, skills, traits } from '../tables/creatures';
import { ownerColumn } from '../tables/islands';
import { forEach } from '../tables/stats';

export const DERIVED = {
  hitPoints: term('Hit points'),
  learning: learningHeader,
  meleeSpeed: term('Melee speed'),
  shotSpeed: term('Shooting speed'),
  spellSpeed: term('Spell speed'),
  weaponDamage: term('Weapon damage'),
  spellDamage: term('Spell damage'),
  dodge: term('Dodge'),
  armour: term('Against physical'),
  ward: term('Against magic'),
  sight: term('Magic sight'),
  deception: term('Deception'),
};
const LISTS = {
  stats: term('Stats'),
  skills: skills.name,
  traits: traits.name,
  items: items.name,
};
const worked = { audience: 'owner', role: 'result' } as const;
export const towardsNext = words('To the next');

export const sheets = table({
  id: 'islands.sheets',
  name: term('Character sheets'),
  about: words('Each champion as the coming turn finds it. Post the turn has the same as text.'),
  key: ['champion', 'island'],
  owner: 'island',
  output: true,
  columns: {
    champion: {
      kind: name(),
      header: championHeader,
      note: words('Its name.', { context: 'champion' }),
      audience: 'owner',
    },
    island: ownerColumn,
    ...forEach(DERIVED, (header) => ({
      kind: orElse(number(), 0),
      header,
      note: words('With its items and its best skills.'),
      ...worked,
    })),
    ...forEach(LISTS, (header) => ({
      kind: prose(),
      header,
      note: words('In brackets, the progress to the next level, or an item’s bonus.'),
      width: 320,
      ...worked,
    })),
  },
});
