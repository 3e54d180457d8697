/** Turnwright's own events and foreign moves. */
import { term, type Term } from '../../../engine';
import type { OutcomeTarget } from '../shared/outcome';
import type { Terms } from '../tables/effect';

type Does = Terms<OutcomeTarget>;
type Starter = readonly [name: Term, does: Does, toAnother?: Does];

export const GOOD_EVENTS: readonly Starter[] = [
  [term('Bumper harvest', 'Небывалый урожай', '대풍년', 'Récolte exceptionnelle'), { food: 300 }],
  [term('Buried hoard', 'Найденный клад', '묻힌 보물', 'Trésor enfoui'), { funds: 120 }],
  [term('Gem seam', 'Жила самоцветов', '젬 광맥', 'Filon de gemmes'), { gems: 10 }],
  [
    term('Eager volunteers', 'Наплыв добровольцев', '자원병 쇄도', 'Afflux de volontaires'),
    { manpower: 200, military: 25 },
  ],
  [
    term('Flowering of the arts', 'Расцвет искусств', '문예 부흥', 'Floraison des arts'),
    { prosperity: 60 },
  ],
  [
    term('Able ministers', 'Дельные министры', '유능한 대신들', 'Ministres habiles'),
    { administrative: 50 },
  ],
  [
    term('Splendid embassy', 'Пышное посольство', '성대한 사절단', 'Ambassade fastueuse'),
    { diplomatic: 50 },
  ],
  [
    term('Miracle at the shrine', 'Чудо у святыни', '성소의 기적', 'Miracle au sanctuaire'),
    { faith: 20, unity: 5, 'clergy support': 10 },
  ],
  [
    term('Busy markets', 'Бойкая торговля', '호경기', 'Marchés florissants'),
    { fundsIncome: '20%', 'merchants support': 10, duration: 4 },
  ],
  [term('New farmland', 'Новые пашни', '새 농지', 'Terres défrichées'), { vitality: 1 }],
  [
    term('Royal progress', 'Объезд владений', '국왕 순행', 'Tournée royale'),
    { control: 15, support: 5 },
  ],
  [term('Years of concord', 'Годы согласия', '태평성대', 'Années de concorde'), { stability: 1 }],
];

export const BAD_EVENTS: readonly Starter[] = [
  [term('Crop blight', 'Неурожай', '흉작', 'Récolte gâtée'), { foodIncome: '-25%', duration: 2 }],
  [
    term('Pestilence', 'Мор', '역병', 'Pestilence'),
    { manpower: '-20%', manpowerIncome: '-25%', duration: 3 },
  ],
  [term('Great fire', 'Большой пожар', '대화재', 'Grand incendie'), { funds: -60, control: -10 }],
  [term('River in flood', 'Наводнение', '홍수', 'Fleuve en crue'), { food: '-20%' }],
  [term('Embezzlement', 'Казнокрадство', '국고 횡령', 'Détournement de fonds'), { funds: '-15%' }],
  [
    term('Highway robbers', 'Разбой на дорогах', '노상강도', 'Bandits de grand chemin'),
    { control: -15 },
  ],
  [
    term('Court scandal', 'Скандал при дворе', '궁정 추문', 'Scandale à la cour'),
    { diplomatic: -30, 'nobles support': -5 },
  ],
  [
    term('Feuding lords', 'Усобица знати', '귀족의 반목', 'Querelles de seigneurs'),
    { military: -30, 'nobles influence': 10 },
  ],
  [
    term('False prophet', 'Лжепророк', '거짓 예언자', 'Faux prophète'),
    { unity: -10, 'clergy influence': 5 },
  ],
  [
    term('Debased coin', 'Порча монеты', '악화 유통', 'Monnaie altérée'),
    { fundsIncome: '-15%', 'merchants support': -5, duration: 4 },
  ],
  [
    term('Lost archives', 'Гибель архивов', '문서고 소실', 'Archives perdues'),
    { administrative: -30, 'citizens influence': 5 },
  ],
  [term('Baleful comet', 'Зловещая комета', '불길한 혜성', 'Comète funeste'), { stability: -1 }],
];

export const FOREIGN_MOVES: readonly Starter[] = [
  [
    term('Call to arms', 'Призыв к оружию', '동원령', 'Appel aux armes'),
    { manpower: 150, military: 20 },
  ],
  [
    term('Reform of the offices', 'Реформа ведомств', '관제 개혁', 'Réforme des offices'),
    { administrative: 40 },
  ],
  [
    term('Founding of a town', 'Основание города', '도시 건설', 'Fondation d’une ville'),
    { wealth: 1 },
  ],
  [
    term('Grand tourney', 'Большой турнир', '대무술대회', 'Grand tournoi'),
    { prosperity: 30, 'nobles support': 5 },
  ],
  [
    term('Purge at court', 'Чистка при дворе', '궁정 숙청', 'Purge à la cour'),
    { influence: -5, support: -5 },
  ],
  [
    term('Struggle for the throne', 'Борьба за престол', '왕위 다툼', 'Lutte pour le trône'),
    { stability: -1, duration: 4 },
  ],
  [
    term('Trade mission', 'Торговая миссия', '통상 사절', 'Mission commerciale'),
    { funds: 40 },
    { funds: 40 },
  ],
  [
    term('Exchange of scholars', 'Обмен учёными', '학자 교류', 'Échange de savants'),
    { prosperity: 20 },
    { prosperity: 20 },
  ],
  [
    term('Seizure of caravans', 'Захват обозов', '대상 약탈', 'Saisie de caravanes'),
    { funds: 30 },
    { funds: -30 },
  ],
  [
    term('Arms for malcontents', 'Оружие недовольным', '불만 세력 지원', 'Armes aux mécontents'),
    { diplomatic: -10 },
    { control: -10 },
  ],
];
