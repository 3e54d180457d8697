import {
  choice,
  listOf,
  optional,
  orElse,
  reference,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { Column, RowOf, Term, Turn, Words, World } from '../../../engine';
import { armies, type Army } from './armies';
import { regionHeader } from './columns';
import { MODIFIERS } from './modifiers';
import { regions } from './regions';
import { DUELLING } from './standing-commands';
import { wars } from './wars';

export const BATTLE = 'empire/battle';

export const BATTLE_KINDS = {
  field: term('field', { context: 'battle' }),
  naval: term('naval', { context: 'battle' }),
  siege: term('siege'),
};

const { fire, shock, mobility, defence } = MODIFIERS;
export const PHASES = { fire, shock, mobility, defence };

const PARTIES = { attacker: wars.columns.attacker.header, defender: wars.columns.defender.header };
export type Party = keyof typeof PARTIES;

/** What is kept of a round that has stopped for commands. */
const midRound = { audience: 'public', role: 'state', dispensable: true } as const;

const party = words('One side of it.');
const itsNumber = words('Its number in Armies.');
const leftOver = words('Damage that has not yet destroyed a unit.');

function tally(header: Term, note: Words) {
  const kind = orElse(whole({ least: 0 }), 0);
  return { kind, header, note, audience: 'public', role: 'state' } as const satisfies Column;
}

function number(header: Term) {
  return {
    kind: orElse(whole({ least: 1 }), 1),
    header,
    note: itsNumber,
    audience: 'public',
  } as const satisfies Column;
}

export const battles = table({
  id: 'empire.battles',
  name: term('Battles'),
  about: words('The battles that are not yet decided. Add a row to start one.'),
  key: ['attacker', 'attackingArmy'],
  columns: {
    attacker: { ...wars.columns.attacker, note: party },
    attackingArmy: number(term('Attacking army')),
    defender: { ...wars.columns.defender, note: party },
    defendingArmy: number(term('Defending army')),
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where it is fought.'),
      audience: 'public',
    },
    kind: {
      kind: orElse(choice(BATTLE_KINDS), 'field'),
      header: term('Kind'),
      note: words('Blank is a field battle.'),
      audience: 'public',
    },
    rounds: tally(term('Rounds this turn'), words('Of the five that a turn allows.')),
    attackerDamage: tally(term('Attacker’s damage'), leftOver),
    defenderDamage: tally(term('Defender’s damage'), leftOver),
    phase: {
      ...midRound,
      kind: optional(choice(PHASES)),
      header: term('Phase rolled'),
      note: words('Filled in while a round waits for commands. Blank between rounds.'),
    },
    favoured: {
      ...midRound,
      kind: optional(choice(PARTIES)),
      header: term('Environment favours'),
      note: words('The attacker or the defender, in the round that waits.'),
    },
    feats: {
      ...midRound,
      kind: listOf(choice(PARTIES)),
      header: term('Feats rolled'),
      note: words('Whose commanders have a heroic feat in the round that waits.'),
    },
    challenger: {
      ...midRound,
      kind: optional(choice(PARTIES)),
      header: term('Challenger'),
      note: words('Whose challenge to a duel has been posted, in the round that waits.'),
    },
    answer: {
      kind: optional(choice({ accept: DUELLING.accept, refuse: DUELLING.refuse })),
      header: term('Answer to the challenge'),
      note: words(
        'Accept or refuse, for this duel alone. Blank leaves it to the army’s Duels cell.',
      ),
      role: 'state',
      dispensable: true,
    },
    retreating: {
      kind: listOf(choice(PARTIES)),
      header: term('Ordered to retreat'),
      note: words(
        'The attacker, the defender or both. They try in every round, whatever their morale.',
      ),
      role: 'state',
      dispensable: true,
    },
  },
});

export type Battle = RowOf<typeof battles>;

export function battleOf(world: World, { faction, army }: Army): Battle | undefined {
  return (
    world.find(battles, faction, army) ??
    world.where(battles, 'defender', faction).find(({ defendingArmy }) => defendingArmy === army)
  );
}

export function partyOf(battle: Battle, { faction }: Army): Party {
  return faction === battle.attacker ? 'attacker' : 'defender';
}

export function armiesIn(world: World, battle: Battle): [attacker: Army, defender: Army] {
  return [
    world.get(armies, battle.attacker, battle.attackingArmy),
    world.get(armies, battle.defender, battle.defendingArmy),
  ];
}

/** An army is in one battle at a time. */
export function engage(
  turn: Turn,
  attacker: Army,
  defender: Army,
  region: string,
  kind: Battle['kind'],
): Battle {
  return turn.insert(battles, {
    attacker: attacker.faction,
    attackingArmy: attacker.army,
    defender: defender.faction,
    defendingArmy: defender.army,
    region,
    kind,
  });
}
