import {
  choice,
  flag,
  name,
  nameColumn,
  number,
  optional,
  orElse,
  prose,
  reference,
  selfReferring,
  table,
  term,
  whole,
  words,
  type RowOf,
} from '../../../engine';
import { skillHeader, skillKinds } from './content';
import { creatureColumn } from './creatures';
import { ownerColumn } from './islands';
import { BOOSTS } from './stats';

export const ATTACKS = {
  strike: term('strike', { also: 'strikes' }),
  shoot: term('shoot', { also: 'shoots' }),
  cast: term('cast', { also: 'casts' }),
};
export const ACTIONS = {
  ...ATTACKS,
  buff: term('buff', { also: 'buffs' }),
  control: term('control', { context: 'action' }),
  deceive: term('deceive', { also: 'deceives' }),
  look: term('look', { also: 'looks' }),
};
export type FightAction = keyof typeof ACTIONS;

export const CONTROLS = {
  dominate: term('domination', { also: 'dominate' }),
  blind: term('blindness', { also: 'blind' }),
  transform: term('transformation', { also: 'transform' }),
};
export type Control = keyof typeof CONTROLS;

export const illusionHeader = term('Illusion');
export const spellHeader = term('Spell');
export const fighterHeader = term('Fighter');
export const SPELLS = {
  ...BOOSTS,
  ...CONTROLS,
  illusion: term('illusion'),
};
export type Spell = keyof typeof SPELLS;

const shown = { audience: 'public', role: 'state' } as const;
export const declared = { audience: 'owner', role: 'state' } as const;
const tabName = term('Fights');

export const fighters = selfReferring(tabName, (self) =>
  table({
    id: 'islands.fighters',
    name: tabName,
    about: words(
      'A row for each fighter. To start a fight or join one by hand, fill in the first four columns.',
    ),
    key: ['fighter'],
    owner: 'island',
    columns: {
      fighter: nameColumn(fighterHeader, words('Its name in the fight, unlike any other here.')),
      fight: {
        kind: orElse(whole({ least: 1 }), 1),
        header: term('Fight'),
        note: words('Those with one number fight together.'),
        audience: 'public',
      },
      island: { ...ownerColumn, audience: 'public' },
      creature: creatureColumn,
      team: {
        kind: optional(name()),
        header: term('Team'),
        note: words('Blank: its island’s.'),
        audience: 'public',
      },
      round: {
        kind: orElse(whole({ least: 0 }), 0),
        header: term('Round'),
        note: words('The last one played.'),
        ...shown,
      },
      wounds: {
        kind: orElse(number({ least: 0 }), 0),
        header: term('Wounds'),
        note: words('The damage taken. It falls when this reaches its hit points.'),
        audience: 'public',
        role: 'stock',
      },
      declares: {
        kind: optional(whole({ least: 1 })),
        header: term('Declares'),
        note: words('Its place in declaring for the next round. Blank: rolled.'),
        ...shown,
      },
      standing: {
        kind: optional(choice(ATTACKS)),
        header: term('Standing action'),
        note: words('What it does each round. Blank: whatever hits hardest.'),
        ...declared,
      },
      standingTarget: {
        kind: optional(reference(self)),
        header: term('Standing target'),
        note: words('Whom it attacks each round. Blank: the first enemy standing.'),
        ...declared,
      },
      standingSkill: {
        kind: optional(reference(skillKinds)),
        header: term('Standing skill'),
        note: words('The weapon or the element that it attacks with. Blank: its best.'),
        ...declared,
      },
      action: {
        kind: optional(choice(ACTIONS)),
        header: term('This round'),
        note: words('What it does instead, for one round.'),
        ...declared,
      },
      target: {
        kind: optional(reference(self)),
        header: term('Target'),
        note: words(
          'For one round. Blank: the standing target. For a buff, itself; for a deception, every enemy.',
        ),
        ...declared,
      },
      skill: {
        kind: optional(reference(skillKinds)),
        header: skillHeader,
        note: words(
          'The weapon or the element, for one round. Blank: the standing skill in an attack, or else its best.',
        ),
        ...declared,
      },
      spell: {
        kind: optional(choice({ ...BOOSTS, ...CONTROLS })),
        header: spellHeader,
        note: words('What a buff adds to, or the kind of control. Blank: speed, or domination.'),
        ...declared,
      },
      illusion: {
        kind: prose(),
        header: illusionHeader,
        note: words('What a deception shows.'),
        ...declared,
      },
      damage: {
        kind: optional(number({ least: 0 })),
        header: term('Damage dealt'),
        note: words(
          'Your figure for all that it deals its target next round, in place of the rolls.',
        ),
        role: 'state',
      },
      over: {
        kind: flag(),
        header: term('Over'),
        note: words('The fight has ended. The next turn clears its rows.'),
        ...shown,
      },
    },
  }),
);
export type Fighter = RowOf<typeof fighters>;

/** The cells that hold for one round, when nothing is declared. */
export const UNDECLARED = { action: null, target: null, skill: null, spell: null, illusion: '' };
