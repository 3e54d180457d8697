import { choice, orElse, reference, table, term, whole, words } from '../../../engine';
import type { Column, RowOf, Term, Turn, Words, World } from '../../../engine';
import { armies, type Army } from './armies';
import { regionHeader } from './columns';
import { regions } from './regions';
import { wars } from './wars';

export const BATTLE = 'empire/battle';

export const BATTLE_KINDS = {
  field: term('field', 'полевое', '야전', 'rangée'),
  naval: term('naval', 'морское', '해전', 'navale'),
  siege: term('siege', 'осада', '공성전', 'siège'),
};

const party = words('One side of it.', 'Одна из сторон.', '전투의 한쪽.', 'L’un des deux camps.');
const itsNumber = words(
  'Its number in Armies.',
  'Номер на листе «Армии».',
  '군세 탭의 번호.',
  'Son numéro dans Armées.',
);
const leftOver = words(
  'Damage that has not yet destroyed a unit.',
  'Урон, которого пока не хватило на целый отряд.',
  '아직 유닛 하나를 없애지 못한 피해.',
  'Les dégâts qui n’ont pas encore détruit d’unité.',
);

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
  name: term('Battles', 'Сражения', '전투', 'Batailles'),
  about: words(
    'The battles that are not yet decided. Add a row to start one.',
    'Незаконченные сражения. Добавьте строку, чтобы начать новое.',
    '아직 결판나지 않은 전투. 행을 더하면 전투가 시작됩니다.',
    'Les batailles en cours. Ajoutez une ligne pour en lancer une.',
  ),
  key: ['attacker', 'attackingArmy'],
  columns: {
    attacker: { ...wars.columns.attacker, note: party },
    attackingArmy: number(
      term('Attacking army', 'Армия нападающего', '공격 군세', 'Armée assaillante'),
    ),
    defender: { ...wars.columns.defender, note: party },
    defendingArmy: number(
      term('Defending army', 'Армия защитника', '방어 군세', 'Armée défendante'),
    ),
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where it is fought.', 'Где идёт.', '전장.', 'Où elle se livre.'),
      audience: 'public',
    },
    kind: {
      kind: orElse(choice(BATTLE_KINDS), 'field'),
      header: term('Kind', 'Вид', '종류', 'Type'),
      note: words(
        'Blank is a field battle.',
        'Пусто — полевое.',
        '비워 두면 야전입니다.',
        'Vide : bataille rangée.',
      ),
      audience: 'public',
    },
    rounds: tally(
      term('Rounds this turn', 'Раундов в этот ход', '이번 턴 전투턴', 'Rounds de ce tour'),
      words(
        'Of the five that a turn allows.',
        'Из пяти, положенных на ход.',
        '한 턴에 최대 다섯 번입니다.',
        'Sur les cinq que permet un tour.',
      ),
    ),
    attackerDamage: tally(
      term('Attacker’s damage', 'Урон нападающему', '공격측 누적 피해', 'Dégâts de l’assaillant'),
      leftOver,
    ),
    defenderDamage: tally(
      term('Defender’s damage', 'Урон защитнику', '방어측 누적 피해', 'Dégâts du défenseur'),
      leftOver,
    ),
  },
});

export type Battle = RowOf<typeof battles>;

export function battleOf(world: World, { faction, army }: Army): Battle | undefined {
  return (
    world.find(battles, faction, army) ??
    world.where(battles, 'defender', faction).find(({ defendingArmy }) => defendingArmy === army)
  );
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
