import {
  dice,
  flag,
  houseRule,
  inEveryLanguage,
  number,
  percent,
  phrase,
  whole,
  words,
  type HouseRule,
  type Text,
} from '../../../engine';
import { countableDice } from './kinds';

export const waterShare = houseRule({
  id: 'kiero/survey.water-share',
  kind: percent({ least: 0.01, most: 1 }),
  default: 0.5,
  source: 'rulebook',
  meaning: words(
    'A hex with this share of water or more rolls extra dice for food.',
    'Гекс с такой или большей долей воды бросает на пищу лишние кубики.',
    '물의 비율이 이 이상인 헥스는 식량 주사위를 더 굴립니다.',
    'Un hexagone qui a au moins cette part d’eau lance des dés de plus pour la nourriture.',
  ),
});

export const waterDice = houseRule({
  id: 'kiero/survey.water-dice',
  kind: whole({ least: 0, most: 3 }),
  default: 1,
  source: 'rulebook',
  meaning: words(
    'How many dice water adds to the survey for food.',
    'Сколько кубиков вода добавляет к разведке пищи.',
    '물이 식량 조사에 더하는 주사위 수.',
    'Le nombre de dés que l’eau ajoute à la prospection de nourriture.',
  ),
});

export const totalIsPotential = houseRule({
  id: 'kiero/survey.total-is-potential',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'The total of a survey is itself the potential, and is not looked up in the yield table.',
    'Сумма броска разведки и есть потенциал, без таблицы урожайности.',
    '조사 굴림의 합계를 산출표에서 찾지 않고 그대로 잠재력으로 씁니다.',
    'Le total de la prospection est lui-même le potentiel, sans passer par la table de rendement.',
  ),
});

export const familiesPerPoint = houseRule({
  id: 'kiero/workers.per-potential',
  kind: whole({ least: 1 }),
  default: 100,
  source: 'rulebook',
  meaning: words(
    'The families that each point of potential employs.',
    'Скольким семьям даёт работу единица потенциала.',
    '잠재력 1점마다 일할 수 있는 가구 수.',
    'Les familles qu’occupe chaque point de potentiel.',
  ),
});

export const stewardDice = houseRule({
  id: 'kiero/stewardship.dice',
  kind: countableDice(),
  default: dice(3, 6),
  source: 'turnwright',
  meaning: words(
    'The steward’s margin is Stewardship less these dice.',
    'Степень успеха управляющего — это Управление минус эти кубики.',
    '관리 능력에서 이 주사위를 뺀 값이 성공 차이입니다.',
    'La marge de l’intendant est l’Intendance moins ces dés.',
  ),
});

const addedToRoll = phrase(
  'Added to the quality roll {when}.',
  'Прибавляется к броску качества {when}.',
  '{when} 품질 굴림에 더하는 값.',
  'S’ajoute au jet de qualité {when}.',
);
const afterQuality = phrase(
  'after a harvest of quality {quality}',
  'после урожая качества {quality}',
  '품질 {quality}의 수확 뒤에',
  'après une récolte de qualité {quality}',
);
const storesLost = phrase(
  'The share of the stores lost {when}, if raids destroy stores.',
  'Доля запасов, гибнущая {when}, если набеги уничтожают запасы.',
  '습격이 비축량을 없앨 때, {when} 잃는 비율.',
  'La part de l’entrepôt perdue {when}, si les raids le détruisent.',
);

function modifier(id: string, printed: number, when: Text): HouseRule<number> {
  const meaning = inEveryLanguage(addedToRoll({ when }));
  return houseRule({ id, kind: whole(), default: printed, source: 'rulebook', meaning });
}

function afterHarvest(id: string, quality: number, printed: number) {
  const when = afterQuality({ quality });
  return { quality, modifier: modifier(`kiero/last-harvest.${id}`, printed, when) };
}

/** From the worst to the best. */
export const lastHarvests = [
  afterHarvest('failed', 0.1, -4),
  afterHarvest('poor', 0.5, -2),
  afterHarvest('fair', 1, 0),
  afterHarvest('good', 1.5, 2),
  afterHarvest('bumper', 2, 4),
] as const;

function raid(id: string, printed: number, loss: number, when: Text) {
  const meaning = inEveryLanguage(storesLost({ when }));
  return {
    modifier: modifier(`kiero/raid.${id}`, printed, when),
    loss: houseRule({
      id: `kiero/raid.${id}-loss`,
      kind: percent({ least: 0, most: 1 }),
      default: loss,
      source: 'turnwright',
      meaning,
    }),
  };
}

export const raids = {
  small: raid(
    'small',
    -2,
    0.1,
    words('in a small raid', 'при малом набеге', '소규모 습격에서', 'lors d’un petit raid'),
  ),
  large: raid(
    'large',
    -4,
    0.25,
    words('in a large raid', 'при крупном набеге', '대규모 습격에서', 'lors d’un gros raid'),
  ),
  invasion: raid(
    'invasion',
    -8,
    0.5,
    words('in an invasion', 'при вторжении', '침공에서', 'lors d’une invasion'),
  ),
};

export const raidsDestroyStores = houseRule({
  id: 'kiero/raid.destroys-stores',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'A raid also destroys a share of the stores, before the harvest comes in.',
    'Набег ещё и уничтожает часть запасов, до сбора урожая.',
    '습격이 수확 전에 비축량의 일부도 없앱니다.',
    'Un raid détruit aussi une part de l’entrepôt, avant la récolte.',
  ),
});

export const favours = {
  blessed: modifier(
    'kiero/gods.blessed',
    1,
    words('under a blessing', 'при благословении', '축복을 받으면', 'sous une bénédiction'),
  ),
  cursed: modifier(
    'kiero/gods.cursed',
    -1,
    words('under a curse', 'при проклятии', '저주를 받으면', 'sous une malédiction'),
  ),
};

export const qualityDice = houseRule({
  id: 'kiero/quality.dice',
  kind: countableDice(),
  default: dice(3, 6),
  source: 'rulebook',
  meaning: words(
    'The dice for the quality of a harvest.',
    'Кубики для качества урожая.',
    '수확의 품질을 정하는 주사위.',
    'Les dés de la qualité d’une récolte.',
  ),
});

export const rollPerDomain = houseRule({
  id: 'kiero/quality.roll-per-domain',
  kind: flag(),
  default: false,
  source: 'turnwright',
  meaning: words(
    'Quality is rolled once for each domain and resource, not for each hex and resource.',
    'Качество ресурса бросается один раз на домен, а не на каждый гекс.',
    '품질을 헥스마다 굴리지 않고 장원과 자원마다 한 번 굴립니다.',
    'La qualité se tire une fois par domaine et ressource, et non par hexagone et ressource.',
  ),
});

export const retainedPerWorker = houseRule({
  id: 'kiero/yield.retained',
  kind: number({ least: 0 }),
  default: 0.3,
  source: 'rulebook',
  meaning: words(
    'What each working family keeps for seed, or wastes.',
    'Сколько у каждой работающей семьи уходит на семена и потери.',
    '일하는 가구마다 종자와 손실로 빠지는 양.',
    'Ce que chaque famille au travail garde pour les semences, ou perd.',
  ),
});

export const foodPerFamily = houseRule({
  id: 'kiero/stores.food-per-family',
  kind: number({ least: 0 }),
  default: 0,
  source: 'turnwright',
  meaning: words(
    'The food that each family of a domain eats in a turn.',
    'Сколько пищи съедает за ход каждая семья домена.',
    '장원의 한 가구가 한 턴에 먹는 식량.',
    'La nourriture que mange par tour chaque famille d’un domaine.',
  ),
});

export const houseRules: readonly HouseRule[] = [
  waterShare,
  waterDice,
  totalIsPotential,
  familiesPerPoint,
  stewardDice,
  ...lastHarvests.map((each) => each.modifier),
  ...Object.values(raids).map((each) => each.modifier),
  raidsDestroyStores,
  ...Object.values(raids).map(({ loss }) => loss),
  ...Object.values(favours),
  qualityDice,
  rollPerDomain,
  retainedPerWorker,
  foodPerFamily,
];
