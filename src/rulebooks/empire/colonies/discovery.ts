import { houseRule, order, phrase, reject, sum, term, whole, words } from '../../../engine';
import type { Text, Turn } from '../../../engine';
import { atlasOf } from '../forces/map';
import { realmIn, realmNow, type Realm } from '../shared/realm';
import { expeditions } from '../tables/colonies';
import { inWords, pay, priceRule, type Price } from '../tables/prices';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { arrivesAt, DISCOVERY, fateAt, sail } from './voyage';

export const expeditionPrice = priceRule(
  `${DISCOVERY}.price`,
  { funds: 250 },
  'rulebook',
  words(
    'The price of an expedition, before distance.',
    'Цена экспедиции без надбавки за расстояние.',
    '신대륙 모험단의 기본 비용.',
    'Le prix d’une expédition, hors distance.',
  ),
);

export const freeDistance = houseRule({
  id: `${DISCOVERY}.free-distance`,
  kind: whole({ least: 0 }),
  default: 3,
  source: 'turnwright',
  meaning: words(
    'The steps on the map to the new world that an expedition’s price covers.',
    'Сколько шагов по карте до Нового Света входит в цену экспедиции.',
    '기본 비용으로 갈 수 있는 신대륙까지의 거리(칸).',
    'Le nombre d’étapes vers le nouveau monde que couvre le prix d’une expédition.',
  ),
});

export const fundsPerStep = houseRule({
  id: `${DISCOVERY}.per-step`,
  kind: whole({ least: 0 }),
  default: 50,
  source: 'turnwright',
  meaning: words(
    'The funds that each further step adds to an expedition’s price.',
    'Надбавка к цене экспедиции за каждый следующий шаг.',
    '그보다 한 칸 멀 때마다 더 드는 자금.',
    'Les fonds que chaque étape de plus ajoute au prix d’une expédition.',
  ),
});

const setsSail = phrase(
  'An expedition sets sail, for {price}.',
  'Экспедиция выходит в море. Цена: {price}.',
  '신대륙 모험단이 출항합니다. 비용: {price}.',
  'Une expédition prend la mer, pour {price}.',
);
const alreadyFound = words(
  'You have already found the new world. Send settlers.',
  'Вы уже открыли Новый Свет. Отправляйте поселенцев.',
  '이미 신대륙을 발견했습니다. 개척단을 보내세요.',
  'Vous avez déjà trouvé le nouveau monde. Envoyez des colons.',
);
const alreadyAtSea = words(
  'Your expedition is already at sea.',
  'Ваша экспедиция уже в море.',
  '모험단이 이미 항해 중입니다.',
  'Votre expédition est déjà en mer.',
);
const noHome = words(
  'You have no region to set out from.',
  'У вас нет региона, откуда можно отплыть.',
  '출발할 지역이 없습니다.',
  'Vous n’avez aucune région d’où partir.',
);
const beyond = words('steps further', 'шагов сверх', '추가 거리', 'étapes de plus');
const TIDINGS = {
  'at sea': phrase(
    '{side}: the expedition’s progress is {gain:+}, now {progress} of {goal}.',
    '{side}: продвижение экспедиции {gain:+}, теперь {progress} из {goal}.',
    '{side}: 모험단 진척률 {gain:+}, 현재 {progress}/{goal}.',
    '{side} : progrès de l’expédition {gain:+}, désormais {progress} sur {goal}.',
  ),
  arrived: phrase(
    '{side}: the expedition finds the new world.',
    '{side}: экспедиция открывает Новый Свет.',
    '{side}: 모험단이 신대륙을 발견했습니다.',
    '{side} : l’expédition découvre le nouveau monde.',
  ),
  lost: phrase(
    '{side}: the expedition is lost.',
    '{side}: экспедиция пропала без вести.',
    '{side}: 모험단이 행방불명되었습니다.',
    '{side} : l’expédition est perdue.',
  ),
};

/** From the realm's nearest region. A map that shows no way there adds nothing to the price. */
function stepsToNewWorld(realm: Realm): number {
  const atlas = atlasOf(realm.all(regions));
  const steps = new Map(realm.regions().map(({ region }) => [region, 0]));
  for (const [at, far] of steps) {
    for (const { region, kind } of atlas.neighbours(at)) {
      if (kind === 'newWorld') return far + 1;
      if (!steps.has(region)) steps.set(region, far + 1);
    }
  }
  return 0;
}

export function priceToExplore(realm: Realm): { due: Price; working: Text } {
  const [base, rate] = [realm.rule(expeditionPrice), realm.rule(fundsPerStep)];
  const steps = stepsToNewWorld(realm) - realm.rule(freeDistance);
  if (steps <= 0 || rate === 0) return { due: base, working: inWords(base) };
  const funds = base.find(({ target }) => target === 'funds');
  const dearer = { target: 'funds', value: (funds?.value ?? 0) + steps * rate, percent: false };
  const terms = { base: inWords(base), steps, beyond, rate };
  return {
    due: [dearer, ...base.filter((part) => part !== funds)],
    working: sum('{base} + {steps} [{beyond}] x {rate}', terms),
  };
}

export const explore = order({
  rule: DISCOVERY,
  system: SYSTEMS.colonies,
  verb: term(
    'explore',
    'снарядить экспедицию',
    '탐험',
    'explorer',
    'expedition, экспедиция, 신대륙 탐험, 모험단, explorons',
  ),
  help: words(
    'Sends an expedition to find the new world. It costs more the further away you are.',
    'Отправляет экспедицию на поиски Нового Света. Чем он дальше, тем дороже.',
    '신대륙을 찾을 모험단을 보냅니다. 멀수록 비용이 더 듭니다.',
    'Envoie une expédition chercher le nouveau monde. Plus il est loin, plus elle coûte.',
  ),
  example: words('explore', 'снарядить экспедицию', '탐험', 'explorer'),
  slots: {},
  apply(turn, _, { side }) {
    const sent = turn.find(expeditions, side);
    if (sent) return reject(sent.discovered ? alreadyFound : alreadyAtSea);
    const realm = realmNow(turn, side);
    if (realm.regions().length === 0) return reject(noHome);
    const { due, working } = priceToExplore(realm);
    const refusal = pay(turn, realm.faction, due, { rule: DISCOVERY, working });
    if (refusal) return refusal;
    turn.insert(expeditions, { faction: side });
    return setsSail({ price: inWords(due) });
  },
});

export function sailExpeditions(turn: Turn): void {
  for (const expedition of turn.rows(expeditions).filter(({ discovered }) => !discovered)) {
    const realm = realmIn(turn, expedition.faction);
    const { gain, cause } = sail(turn, realm, DISCOVERY);
    turn.add(expeditions, expedition, 'progress', gain, cause);
    const { faction: side, progress } = expedition;
    const fate = fateAt(turn, progress);
    const news = { side, gain, progress, goal: turn.rule(arrivesAt) };
    turn.tell(DISCOVERY, TIDINGS[fate](news), realm.audience);
    if (fate === 'arrived') turn.set(expeditions, expedition, { discovered: true });
    if (fate === 'lost') {
      turn.remove(expeditions, expedition, { rule: DISCOVERY, working: TIDINGS.lost(news) });
    }
  }
}
