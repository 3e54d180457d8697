import {
  choice,
  flag,
  optional,
  orElse,
  outOfMaximum,
  percent,
  reference,
  table,
  term,
  whole,
  words,
} from '../../../engine';
import type { Column, RowOf, Term, Words } from '../../../engine';
import { characters } from './characters';
import { factionHeader, regionHeader } from './columns';
import { factions } from './factions';
import { MODIFIERS } from './modifiers';
import { regions } from './regions';
import { standingCommands } from './standing-commands';
import { RESOURCES } from './stocks';
import { SERVICES, unitKinds, units } from './units';

export const armyHeader = term('Army', 'Армия', '군세', 'Armée', 'fleet, флот, 군단, 함대, flotte');
const moraleHeader = term('Morale', 'Боевой дух', '사기', 'Moral');

const faction = {
  kind: reference(factions),
  header: factionHeader,
  note: words('Whose it is.', 'Чья она.', '소속 세력.', 'À qui elle est.'),
  audience: 'owner',
} as const satisfies Column;

const army = {
  kind: whole({ least: 1 }),
  header: armyHeader,
  note: words(
    'Its number among the faction’s armies and fleets.',
    'Номер среди армий и флотов державы.',
    '세력 안에서의 군세 번호.',
    'Son numéro parmi les armées et flottes de la faction.',
  ),
  audience: 'owner',
} as const satisfies Column;

function stock(header: Term, note: Words, blank = 0) {
  const kind = orElse(whole({ least: 0 }), blank);
  return { kind, header, note, audience: 'owner', role: 'stock' } as const satisfies Column;
}

const carried = words(
  'Carried as supplies.',
  'В обозе.',
  '보급품으로 실은 양.',
  'Emporté comme ravitaillement.',
);

export const armies = table({
  id: 'empire.armies',
  name: term('Armies', 'Армии', '군세', 'Armées'),
  about: words(
    'The armies and fleets in the field. Their units are in Troops.',
    'Армии и флоты в походе. Их отряды — на листе «Войска».',
    '출정한 군단과 함대. 소속 유닛은 편성 탭에 있습니다.',
    'Les armées et flottes en campagne. Leurs unités sont dans Troupes.',
  ),
  key: ['faction', 'army'],
  owner: 'faction',
  columns: {
    faction,
    army,
    service: {
      ...unitKinds.columns.service,
      kind: orElse(choice(SERVICES), 'land'),
      audience: 'owner',
    },
    region: {
      kind: reference(regions),
      header: regionHeader,
      note: words('Where it is.', 'Где она стоит.', '현재 위치.', 'Où elle se trouve.'),
      audience: 'owner',
      role: 'state',
    },
    destination: {
      kind: optional(reference(regions)),
      header: term('Bound for', 'Идёт в', '목적지', 'En route vers'),
      note: words(
        'It moves one step a turn.',
        'Проходит один шаг за ход.',
        '한 턴에 한 칸씩 움직입니다.',
        'Elle avance d’un pas par tour.',
      ),
      audience: 'owner',
      role: 'state',
    },
    commander: {
      kind: optional(reference(characters)),
      header: term('Commander', 'Полководец', '지휘관', 'Commandant'),
      note: words(
        'Tactics and feats are theirs.',
        'Тактики и подвиги — его.',
        '전술과 무쌍은 지휘관의 것입니다.',
        'Tactiques et exploits sont les siens.',
      ),
      audience: 'owner',
      role: 'state',
    },
    morale: {
      ...stock(
        moraleHeader,
        words(
          'At 0 it loses a battle. Blank is 100.',
          'При нуле бой проигран. Пусто — 100.',
          '0이 되면 패배합니다. 비워 두면 100입니다.',
          'À 0, elle perd la bataille. Vide : 100.',
        ),
        100,
      ),
      kind: outOfMaximum(orElse(whole({ least: 0 }), 100)),
    },
    food: stock(RESOURCES.food, carried),
    manpower: stock(RESOURCES.manpower, carried),
    discipline: {
      kind: orElse(percent({ least: 0 }), 0),
      header: MODIFIERS.discipline,
      note: words(
        'Its own, before the realm’s bonuses.',
        'Собственная, без бонусов державы.',
        '세력 보너스를 뺀 군세 자체의 규율.',
        'La sienne, avant les bonus du royaume.',
      ),
      audience: 'owner',
      role: 'stock',
    },
    ...standingCommands,
    retreatUnder: {
      kind: optional(whole({ least: 1 })),
      header: term('Retreat under', 'Отступать при духе ниже', '퇴각 기준 사기', 'Retraite sous'),
      note: words(
        'With less morale than this it tries to retreat. Blank: never.',
        'При меньшем боевом духе пытается отступить. Пусто — никогда.',
        '사기가 이보다 낮으면 퇴각을 시도합니다. 비워 두면 퇴각하지 않습니다.',
        'Avec moins de moral, elle tente la retraite. Vide : jamais.',
      ),
      audience: 'owner',
      role: 'state',
    },
    fed: {
      kind: optional(whole({ least: 0 })),
      header: term(
        'Last ate on turn',
        'Ход последнего пайка',
        '마지막 보급 턴',
        'Dernier repas au tour',
      ),
      note: words(
        'An army that has eaten in a battle does not eat again at the end of that turn.',
        'Армия, которая ела в бою, в конце того же хода не ест.',
        '전투에서 보급을 소비한 군세는 그 턴이 끝날 때 다시 소비하지 않습니다.',
        'Une armée qui a mangé en bataille ne remange pas à la fin de ce tour.',
      ),
      audience: 'owner',
      role: 'state',
    },
    garrison: {
      kind: flag(),
      header: term('Garrison', 'Гарнизон', '주둔군', 'Garnison'),
      note: words(
        'Raised for a siege. It eats no supplies, and is outside the army limit.',
        'Собран на время осады. Не тратит припасов и не входит в предел армий.',
        '수성을 위해 모인 군세. 보급을 쓰지 않고 군세한도에도 들지 않습니다.',
        'Levée pour un siège. Elle ne consomme rien, et ne compte pas dans la limite d’armées.',
      ),
      audience: 'owner',
    },
  },
});

export type Army = RowOf<typeof armies>;

export const troops = table({
  id: 'empire.troops',
  name: term('Troops', 'Войска', '편성', 'Troupes'),
  about: words(
    'The units that are in an army or fleet. The others are in Units.',
    'Отряды в составе армий и флотов. Остальные — на листе «Отряды».',
    '군세에 편성된 유닛. 나머지는 유닛 탭에 있습니다.',
    'Les unités d’une armée ou d’une flotte. Les autres sont dans Unités.',
  ),
  key: ['faction', 'army', 'unit'],
  owner: 'faction',
  columns: { faction, army, unit: units.columns.unit, count: units.columns.count },
});

export type Troop = RowOf<typeof troops>;
