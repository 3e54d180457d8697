/** What an army can be told to do in a round. */
import { contentTable, flag, nameColumn, orElse, term, whole, words } from '../../../engine';
import type { RowOf, Term, Terms } from '../../../engine';
import { STATS } from './characters';
import { costColumn, OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import type { Modifier } from './modifiers';
import { price } from './prices';

export const stanceHeader = term('Stance');
export const spellHeader = term('Spell');

const STANCES: readonly (readonly [name: Term, gives: Terms<Modifier>])[] = [
  [term('Steady'), {}],
  [term('Onslaught'), { shock: '25%', defence: '-25%' }],
  [term('Dig in'), { defence: '25%', mobility: '-25%' }],
  [term('Skirmish'), { fire: '25%', shock: '-25%' }],
  [term('Outflank'), { mobility: '25%', fire: '-25%' }],
];

export const stances = contentTable({
  id: 'empire.stances',
  name: term('Stances'),
  about: words('How an army can be told to fight. A stance is free, and needs no commander.'),
  key: ['stance'],
  starter: STANCES.map(([stance, gives]) => ({ stance, effect: effect(gives), source: OURS })),
  columns: {
    stance: nameColumn(stanceHeader),
    effect: standingEffectColumn(words('On the army, in each round in which it casts no spell.')),
    source: sourceColumn,
  },
});

type Printed = [
  name: Term,
  level: number,
  gems: number,
  does: { own?: Terms<Modifier>; foe?: Terms<Modifier>; dispels?: true },
];

const SPELLS: readonly Printed[] = [
  [term('Dispel'), 1, 1, { dispels: true }],
  [term('Fireball'), 1, 2, { own: { power: 10 } }],
  [term('Fog'), 1, 1, { foe: { fire: '-20%', mobility: '-20%' } }],
  [term('Stoneskin'), 1, 1, { own: { defence: '20%', shock: '20%' } }],
  [term('Battle fury'), 2, 3, { own: { power: '15%', heroics: '30%' } }],
  [term('Dread'), 2, 3, { foe: { power: '-15%' } }],
  [term('Chain lightning'), 2, 4, { own: { power: 25 } }],
  [term('Meteor'), 3, 8, { own: { power: 60 } }],
  [term('Eclipse'), 3, 8, { own: { power: '15%' }, foe: { power: '-20%' } }],
];

export const spells = contentTable({
  id: 'empire.spells',
  name: term('Spells'),
  about: words('What a mage can cast in battle. Each point of magic adds 1% to the effects.'),
  key: ['spell'],
  starter: SPELLS.map(([spell, level, gems, { own = {}, foe = {}, dispels = false }]) => ({
    spell,
    level,
    cost: price({ gems }),
    effect: effect(own),
    onFoe: effect(foe),
    dispels,
    source: OURS,
  })),
  columns: {
    spell: nameColumn(spellHeader),
    level: {
      kind: orElse(whole({ least: 1, most: 3 }), 1),
      header: STATS.mage,
      note: words('The least that its caster needs. Blank is 1.'),
      audience: 'public',
    },
    cost: {
      ...costColumn,
      note: words('For each round in which it is cast, such as “gems 2”.'),
    },
    effect: standingEffectColumn(words('On the caster’s side, for the round.')),
    onFoe: {
      ...standingEffectColumn(words('On the other side, for the round.')),
      header: term('On the foe'),
    },
    dispels: {
      kind: flag(),
      header: term('Dispels'),
      note: words('It is cast only against the foe’s spell, and may cancel it.'),
      audience: 'public',
    },
    source: sourceColumn,
  },
});

export type Spell = RowOf<typeof spells>;
