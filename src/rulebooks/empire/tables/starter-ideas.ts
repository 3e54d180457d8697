/** Turnwright's own ideas: three groups in each field, with five ideas in each. */
import { term, type Term } from '../../../engine';
import type { Terms } from './effect';
import type { Modifier } from './modifiers';
import type { Field } from './stocks';

interface StarterGroup {
  readonly name: Term;
  readonly field: Field;
  readonly ideas: readonly (readonly [name: Term, gives: Terms<Modifier>])[];
}

export const STARTER_GROUPS: readonly StarterGroup[] = [
  {
    name: term('Offence', 'Наступление', '공세', 'Offensive'),
    field: 'military',
    ideas: [
      [
        term('Vanguard leaders', 'Вожди авангарда', '선봉리더', 'Chefs d’avant-garde'),
        { heroics: '20%' },
      ],
      [term('Massed charge', 'Сомкнутый удар', '밀집 돌격', 'Charge en masse'), { shock: '10%' }],
      [term('Rolling volleys', 'Беглый огонь', '연속 사격', 'Feu roulant'), { fire: '10%' }],
      [term('Long strides', 'Широкий шаг', '쾌속 행군', 'Pas redoublé'), { mobility: '15%' }],
      [term('Will to win', 'Воля к победе', '필승의 의지', 'Volonté de vaincre'), { power: '10%' }],
    ],
  },
  {
    name: term('Home guard', 'Защита рубежей', '수세', 'Défensive'),
    field: 'military',
    ideas: [
      [
        term('Parish levies', 'Земское ополчение', '향토 징집', 'Levées paroissiales'),
        { manpowerIncome: '20%' },
      ],
      [term('Steady ranks', 'Стойкие ряды', '굳건한 대열', 'Rangs solides'), { defence: '15%' }],
      [
        term('Supply depots', 'Войсковые склады', '보급 기지', 'Dépôts de vivres'),
        { supplyEfficiency: '15%' },
      ],
      [term('Love of country', 'Любовь к отчизне', '애국심', 'Amour du pays'), { morale: 15 }],
      [
        term('Standing army', 'Постоянное войско', '상비군', 'Armée permanente'),
        { discipline: '5%', upkeep: '-10%' },
      ],
    ],
  },
  {
    name: term('Seamanship', 'Морское дело', '해양', 'Marine'),
    field: 'military',
    ideas: [
      [
        term('Press gangs', 'Набор матросов', '수병 징모', 'Presse des matelots'),
        { maxManpower: '10%' },
      ],
      [
        term('Seasoned timber', 'Выдержанный лес', '건조 목재', 'Bois de marine'),
        { navalPower: '10%' },
      ],
      [
        term('Escorted convoys', 'Охрана караванов', '호송 선단', 'Convois escortés'),
        { tradePower: '10%' },
      ],
      [
        term('Salted stores', 'Запас солонины', '염장 보급', 'Salaisons de bord'),
        { supplyEfficiency: '10%' },
      ],
      [
        term('Line of battle', 'Линейный строй', '전열 함대', 'Ligne de bataille'),
        { navalPower: '20%' },
      ],
    ],
  },
  {
    name: term('Stewardship', 'Хозяйство', '경제', 'Intendance'),
    field: 'administrative',
    ideas: [
      [term('Land survey', 'Межевание', '토지 조사', 'Cadastre'), { fundsIncome: '10%' }],
      [term('Crop rotation', 'Севооборот', '윤작', 'Assolement'), { foodIncome: '15%' }],
      [
        term('Public works', 'Общественные работы', '공공 사업', 'Travaux publics'),
        { buildingCost: '-15%' },
      ],
      [
        term('Crown mines', 'Казённые рудники', '왕실 광산', 'Mines de la Couronne'),
        { gemsIncome: 1 },
      ],
      [
        term('Single treasury', 'Единая казна', '국고 통합', 'Trésor unique'),
        { fundsIncome: '20%' },
      ],
    ],
  },
  {
    name: term('Piety', 'Благочестие', '경건', 'Piété'),
    field: 'administrative',
    ideas: [
      [
        term('Parish schools', 'Приходские школы', '교구 학교', 'Écoles paroissiales'),
        { missionaryStrength: 2 },
      ],
      [term('Holy days', 'Святые дни', '축일', 'Jours saints'), { faithIncome: 2 }],
      [term('Sacred oaths', 'Священные клятвы', '신성한 맹세', 'Serments sacrés'), { control: 3 }],
      [
        term('Preaching friars', 'Братья-проповедники', '설교 수도회', 'Frères prêcheurs'),
        { missionaries: 1 },
      ],
      [term('Divine right', 'Божественное право', '왕권신수설', 'Droit divin'), { stability: 1 }],
    ],
  },
  {
    name: term('Enlightenment', 'Просвещение', '계몽', 'Lumières'),
    field: 'administrative',
    ideas: [
      [
        term('Patronage of the arts', 'Меценатство', '예술 후원', 'Mécénat'),
        { prosperityIncome: '15%' },
      ],
      [term('Written law', 'Писаный закон', '성문법', 'Droit écrit'), { controlDecay: '-5%' }],
      [
        term('Printed books', 'Книгопечатание', '활판 인쇄', 'Livre imprimé'),
        { researchCost: '-10%' },
      ],
      [
        term('Office by merit', 'Чины по заслугам', '능력 본위 등용', 'Charges au mérite'),
        { estateInfluence: -5 },
      ],
      [
        term('Philosopher king', 'Философ на троне', '철인 군주', 'Roi philosophe'),
        { coefficient: 1 },
      ],
    ],
  },
  {
    name: term('Commerce', 'Коммерция', '상업', 'Négoce'),
    field: 'diplomatic',
    ideas: [
      [
        term('Fair weights', 'Единые меры', '도량형 통일', 'Poids et mesures'),
        { tradePower: '10%' },
      ],
      [term('Bills of exchange', 'Векселя', '환어음', 'Lettres de change'), { merchantWealth: 1 }],
      [
        term('Protective tariffs', 'Защитные пошлины', '보호 관세', 'Tarifs protecteurs'),
        { mercantilism: 5 },
      ],
      [
        term('Chartered companies', 'Торговые компании', '특허 회사', 'Compagnies à charte'),
        { merchants: 1 },
      ],
      [
        term('Staple rights', 'Складочное право', '집산지 특권', 'Droit d’étape'),
        { tradePower: '20%' },
      ],
    ],
  },
  {
    name: term('Statecraft', 'Искусство политики', '책략', 'Art de gouverner'),
    field: 'diplomatic',
    ideas: [
      [
        term('Court etiquette', 'Придворный этикет', '궁정 예법', 'Étiquette de cour'),
        { diplomatInfluence: 2 },
      ],
      [term('Ciphers', 'Тайнопись', '암호술', 'Chiffre secret'), { spySkill: 5 }],
      [
        term('Resident envoys', 'Постоянные послы', '상주 사절', 'Envoyés résidents'),
        { diplomats: 1 },
      ],
      [term('Black cabinet', 'Чёрный кабинет', '서신 검열소', 'Cabinet noir'), { spies: 1 }],
      [
        term('Reason of state', 'Государственный интерес', '국가 이성', 'Raison d’État'),
        { diplomaticIncome: 10 },
      ],
    ],
  },
  {
    name: term('Far horizons', 'Дальние горизонты', '탐험', 'Grands horizons'),
    field: 'diplomatic',
    ideas: [
      [term('Star charts', 'Звёздные карты', '성도', 'Cartes du ciel'), { voyage: 2 }],
      [
        term('Travellers’ tales', 'Записки странников', '견문록', 'Récits de voyage'),
        { prosperityIncome: '10%' },
      ],
      [
        term('Foreign crops', 'Заморские растения', '외래 작물', 'Plantes d’outre-mer'),
        { foodIncome: '10%' },
      ],
      [
        term('Ocean pilots', 'Океанские лоцманы', '원양 항해사', 'Pilotes hauturiers'),
        { voyage: 3 },
      ],
      [
        term('Age of wonders', 'Век чудес', '경이의 시대', 'Âge des merveilles'),
        { eventRoll: 10, gemsIncome: 1 },
      ],
    ],
  },
];
