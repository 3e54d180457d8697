import { houseRule, only, order, phrase, reference, reject, slot } from '../../../engine';
import { noteList, table, term, whole, words, type Turn } from '../../../engine';
import { agents } from '../tables/agents';
import { factionHeader } from '../tables/columns';
import { factions } from '../tables/factions';
import { pay, priceRule } from '../tables/prices';
import { SYSTEMS } from '../tables/systems';

const RULE = 'empire/missionaries';

export const expulsionPrice = priceRule(
  `${RULE}.expulsion-price`,
  { faith: 50 },
  'rulebook',
  words(
    'The price of expelling one faction’s missionaries.',
    'Цена изгнания миссионеров одной державы.',
    '한 세력의 선교사를 추방하는 비용.',
    'Le prix de l’expulsion des missionnaires d’une faction.',
  ),
);
export const expulsionTurns = houseRule({
  id: `${RULE}.expulsion-turns`,
  kind: whole({ least: 1 }),
  default: 12,
  source: 'rulebook',
  meaning: words(
    'The turns for which expelled missionaries stay out.',
    'На сколько ходов изгоняются миссионеры.',
    '추방된 선교사가 돌아올 수 없는 턴 수.',
    'Le nombre de tours pendant lesquels les missionnaires expulsés restent dehors.',
  ),
});

export const expulsions = table({
  id: 'empire.expulsions',
  name: term('Expulsions', 'Изгнания', '선교사 추방', 'Expulsions'),
  about: words(
    'Where a faction’s missionaries may not go.',
    'Куда закрыт путь миссионерам державы.',
    '세력의 선교사가 들어갈 수 없는 곳.',
    'Là où les missionnaires d’une faction ne peuvent aller.',
  ),
  key: ['faction', 'host'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.religion,
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words(
        'Whose missionaries were expelled.',
        'Чьи миссионеры изгнаны.',
        '선교사가 추방된 세력.',
        'Celle dont les missionnaires ont été expulsés.',
      ),
      audience: 'owner',
    },
    host: {
      kind: reference(factions),
      header: term('Expelled by', 'Кем изгнаны', '추방한 세력', 'Expulsés par'),
      note: words(
        'The realm that is closed to them.',
        'Держава, куда им нельзя.',
        '들어갈 수 없는 세력.',
        'Le royaume qui leur est fermé.',
      ),
      audience: 'owner',
    },
    turns: {
      kind: whole({ least: 1 }),
      header: term('Turns left', 'Осталось ходов', '남은 턴', 'Tours restants'),
      note: words(
        'Counting the coming turn.',
        'Считая предстоящий ход.',
        '다가오는 턴을 포함합니다.',
        'En comptant le tour à venir.',
      ),
      audience: 'owner',
      role: 'state',
    },
  },
});

const ownMissionaries = words(
  'You cannot expel your own missionaries.',
  'Своих миссионеров изгнать нельзя.',
  '자세력의 선교사는 추방할 수 없습니다.',
  'Vous ne pouvez pas expulser vos propres missionnaires.',
);
const noIntruder = phrase(
  '{faction} has no missionary in your realm.',
  'У вас нет миссионеров державы {faction}.',
  '우리 세력에는 {faction}의 선교사가 없습니다.',
  '{faction} n’a aucun missionnaire chez vous.',
);
const expelled = phrase(
  '{host} expels the missionaries of {faction} for {turns} {turns|turn|turns}.',
  '{host} изгоняет миссионеров державы {faction} на {turns} {turns|ход|хода|ходов}.',
  '{host:이/가} {faction}의 선교사를 {turns}턴간 추방했습니다.',
  '{host} expulse les missionnaires de {faction} pour {turns} {turns|tour|tours}.',
);
const mayReturn = phrase(
  'The missionaries of {faction} may return to {host}.',
  'Миссионеры державы {faction} могут вернуться в державу {host}.',
  '{faction}의 선교사가 {host}에 다시 들어갈 수 있습니다.',
  'Les missionnaires de {faction} peuvent retourner chez {host}.',
);

interface Mission {
  readonly faction: string;
  readonly host: string;
}

const intruding = noteList<Mission>();
const decreed = noteList<Mission>();

function missionariesOf(turn: Turn, { faction, host }: Mission) {
  return turn
    .where(agents, 'faction', faction)
    .filter((each) => each.agent === 'missionary' && each.host === host);
}

/** Before any order, so that an expulsion is judged on what its host could know. */
export function noticeMissionaries(turn: Turn): void {
  for (const { faction, host } of turn.where(agents, 'agent', 'missionary')) {
    if (host !== null) turn.note(intruding, { faction, host });
  }
}

export const expel = order({
  rule: RULE,
  system: SYSTEMS.religion,
  verb: term(
    'expel',
    'изгнать',
    '추방',
    'expulser',
    'banish, выслать, изгоняю, изгоняем, 강제추방, expulse, expulsons',
  ),
  help: words(
    'Spends faith to keep a faction’s missionaries out of your realm for a time.',
    'За веру на время изгоняет из вашей державы чужих миссионеров.',
    '신앙을 들여 그 세력의 선교사를 한동안 추방합니다.',
    'Dépense de la foi pour chasser un temps les missionnaires d’une faction.',
  ),
  example: words('expel Anatolin', 'изгнать Анатолин', '아나톨린 추방', 'expulser Anatolin'),
  slots: { faction: slot.named(factions, words('FACTION', 'ДЕРЖАВА', '세력', 'FACTION')) },
  apply(turn, { faction }, { side: host }) {
    if (faction === host) return reject(ownMissionaries);
    const isMeant = (each: Mission) => each.faction === faction && each.host === host;
    if (!turn.notes(intruding).some(isMeant) || turn.notes(decreed).some(isMeant)) {
      return reject(noIntruder({ faction }));
    }

    const turns = turn.rule(expulsionTurns);
    const working = expelled({ host, faction, turns });
    const unpaid = pay(turn, turn.get(factions, host), turn.rule(expulsionPrice), {
      rule: RULE,
      working,
    });
    if (unpaid) return unpaid;

    turn.note(decreed, { faction, host });
    return working;
  },
});

/** After all orders, so that it does not matter whose were carried out first. */
export function driveOutMissionaries(turn: Turn): void {
  const turns = turn.rule(expulsionTurns);
  for (const mission of turn.notes(decreed)) {
    for (const intruder of missionariesOf(turn, mission)) turn.remove(agents, intruder);
    const running = turn.find(expulsions, mission.faction, mission.host);
    if (running) turn.set(expulsions, running, { turns });
    else turn.insert(expulsions, { ...mission, turns });
    turn.tell(RULE, expelled({ ...mission, turns }), only(mission.faction));
  }
}

export function ageExpulsions(turn: Turn): void {
  if (!turn.rule(SYSTEMS.religion)) return;
  for (const row of turn.rows(expulsions)) {
    if (row.turns > 1) {
      turn.set(expulsions, row, { turns: row.turns - 1 });
    } else {
      turn.remove(expulsions, row);
      turn.tell(RULE, mayReturn(row), only(row.faction, row.host));
    }
  }
}
