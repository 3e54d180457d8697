import { choice, contentTable, flag, nameColumn, orElse, term, words } from '../../../engine';
import type { Term, Terms } from '../../../engine';
import { OURS, sourceColumn, standingEffectColumn } from './columns';
import { effect } from './effect';
import { MODIFIERS, type Modifier } from './modifiers';

/** The phases of a battle round, in the sequence of their roll. */
const PHASES = {
  fire: MODIFIERS.fire,
  shock: MODIFIERS.shock,
  mobility: MODIFIERS.mobility,
  defence: MODIFIERS.defence,
  environment: term('Environment'),
};
const WHEN = { ...PHASES, any: term('Any') };

type Printed = [name: Term, phase: keyof typeof WHEN, gives: Terms<Modifier>, restsOn?: 'feat'];

const PRINTED: readonly Printed[] = [
  [term('Volley'), 'fire', { fire: '40%' }],
  [term('Wedge'), 'shock', { shock: '40%' }],
  [term('Envelopment'), 'mobility', { mobility: '40%' }],
  [term('Shield wall'), 'defence', { defence: '40%' }],
  [term('Ambush'), 'environment', { power: '40%' }],
  [term('Feigned flight'), 'mobility', { mobility: '20%', discipline: '15%' }],
  [term('Close ranks'), 'any', { discipline: '8%' }],
  [term('Arcane barrage'), 'any', { spellPower: '25%' }],
  [term('Lead the charge'), 'shock', { shock: '30%', heroics: '75%' }, 'feat'],
  [term('One against a thousand'), 'any', { heroics: '50%' }, 'feat'],
];

export const tactics = contentTable({
  id: 'empire.tactics',
  name: term('Tactics'),
  about: words('What a commander can learn to do in battle.'),
  key: ['tactic'],
  starter: PRINTED.map(([tactic, phase, gives, restsOn]) => ({
    tactic,
    phase,
    heroic: restsOn === 'feat',
    effect: effect(gives),
    source: OURS,
  })),
  columns: {
    tactic: nameColumn(term('Tactic')),
    phase: {
      kind: orElse(choice(WHEN), 'any'),
      header: term('Phase'),
      note: words('The phase of a battle round in which it can fire. Blank is any.'),
      audience: 'public',
    },
    heroic: {
      kind: flag(),
      header: term('Heroic'),
      note: words(
        'It rests on a heroic feat, and is off wherever feats are: at sea, and for besiegers.',
      ),
      audience: 'public',
    },
    effect: standingEffectColumn(
      words('On the commander’s side, for the round in which it fires.'),
    ),
    source: sourceColumn,
  },
});
