/** Where merchants are sent, by a player or by the autopilot. */
import {
  intent,
  joined,
  order,
  phrase,
  reject,
  Rejection,
  slot,
  term,
  words,
} from '../../../engine';
import type { Intent, Turn } from '../../../engine';
import { fromSlot, toSlot } from '../shared/agent-slots';
import { activeAgents, freeAgents, isAt, post, postInWords, type Post } from '../shared/agents';
import { MERCHANTS, merchants, multiplierIn, specialtyIn, yieldOf } from '../shared/merchants';
import { producing } from '../shared/production';
import { realmNow, realms, type Realm } from '../shared/realm';
import { ownRegion } from '../shared/slots';
import { agents } from '../tables/agents';
import { specialties } from '../tables/goods';
import { pay, priceRule } from '../tables/prices';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { powerIn } from './power';

export const movePrice = priceRule(
  `${MERCHANTS}.move-price`,
  { diplomatic: 25 },
  'rulebook',
  words(
    'The price of moving a merchant who has a post.',
    'Цена перевода уже назначенного торговца.',
    '이미 배치한 상인을 재배치하는 비용.',
    'Le prix du déplacement d’un marchand déjà en poste.',
  ),
);

const whereTo = words(
  'Name the region or the specialty that the merchant is to work.',
  'Укажите, каким регионом или особым товаром займётся торговец.',
  '상인을 배치할 지역이나 특산품을 적어 주세요.',
  'Nommez la région ou la spécialité dont le marchand doit s’occuper.',
);
const notFoundIn = phrase(
  '{specialty} is not the specialty of {region}.',
  '{specialty} — не особый товар региона {region}.',
  '{specialty:은/는} {region}의 특산품이 아닙니다.',
  '{specialty} n’est pas la spécialité de {region}.',
);
const notFound = phrase(
  'None of your regions has the specialty {specialty}.',
  'Ни в одном вашем регионе нет товара «{specialty}».',
  '{specialty:이/가} 나는 지역이 우리 세력에 없습니다.',
  'Aucune de vos régions n’a la spécialité {specialty}.',
);
const taken = phrase(
  'There is room for one merchant only, and yours is there: {place}.',
  'Место есть лишь для одного торговца, и ваш уже там: {place}.',
  '{place}에는 이미 상인이 있습니다. 한 곳에 한 명만 배치할 수 있습니다.',
  'Il n’y a place que pour un marchand, et le vôtre y est : {place}.',
);
const notWorked = phrase(
  'No merchant of yours works {specialty}.',
  'Товаром «{specialty}» не занят ни один ваш торговец.',
  '{specialty}에 배치된 상인이 없습니다.',
  'Aucun de vos marchands ne s’occupe de : {specialty}.',
);
const setsUp = phrase(
  'A merchant sets up in {place}.',
  'Торговец открывает дело: {place}.',
  '상인을 {place}에 배치했습니다.',
  'Un marchand s’établit : {place}.',
);
const comesHome = phrase(
  'A merchant of {faction} has lost their post and returns to court: {place}.',
  '{faction}: торговец лишился места и вернулся ко двору: {place}.',
  '{faction}의 상인이 자리를 잃고 돌아왔습니다: {place}.',
  'Un marchand de {faction} a perdu son poste et rentre à la cour : {place}.',
);

interface Named {
  readonly region: string | null;
  readonly specialty: string | null;
}

function isTaken(realm: Realm, place: Post): boolean {
  return activeAgents(realm, merchants).some((each) => isAt(each, place));
}

/** Those of the realm's regions that have it, the ones that produce first. */
function postsOn(realm: Realm, { region, specialty }: Named): Post[] {
  return [...new Set([...producing(realm), ...realm.regions()])]
    .filter((each) => each.specialty === specialty && (region ?? each.region) === each.region)
    .map((each) => ({ region: each.region, onSpecialty: true }));
}

function destination(turn: Turn, realm: Realm, named: Named): Post | Rejection {
  const { region, specialty } = named;
  const owned = region === null ? undefined : ownRegion(turn, realm.side, region);
  if (owned instanceof Rejection) return owned;
  if (specialty === null) {
    return region === null ? reject(whereTo) : vacant(realm, [{ region, onSpecialty: false }]);
  }
  const posts = postsOn(realm, named);
  if (posts.length > 0) return vacant(realm, posts);
  return reject(region === null ? notFound({ specialty }) : notFoundIn({ specialty, region }));
}

function vacant(realm: Realm, posts: readonly Post[]): Post | Rejection {
  const free = posts.find((each) => !isTaken(realm, each));
  return free ?? reject(taken({ place: joined(posts.map(postInWords)) }));
}

/** A region alone means the merchant on its trade, or else the one on its specialty. */
function origin(realm: Realm, named: Named): Post | Rejection | undefined {
  const { region, specialty } = named;
  if (specialty !== null) {
    const held = postsOn(realm, named)
      .reverse()
      .find((each) => isTaken(realm, each));
    return held ?? reject(notWorked({ specialty }));
  }
  if (region === null) return undefined;
  return {
    region,
    onSpecialty:
      !isTaken(realm, { region, onSpecialty: false }) &&
      isTaken(realm, { region, onSpecialty: true }),
  };
}

const regionLabel = words('REGION', 'РЕГИОН', '지역', 'RÉGION');
const specialtyLabel = words('SPECIALTY', 'ТОВАР', '특산품', 'SPÉCIALITÉ');

export const sendMerchant = order({
  rule: MERCHANTS,
  system: SYSTEMS.trade,
  verb: term(
    'merchant',
    'торговец',
    '상인',
    'marchand',
    'send merchant, send a merchant, move merchant, торговца, купец, купца, отправить торговца, 상인 배치, 상인 재배치, envoyer un marchand',
  ),
  help: words(
    'Posts a merchant in one of your regions, or on one of your specialties. Moving one costs diplomatic points.',
    'Ставит торговца в ваш регион или на ваш особый товар. Перевод стоит дипломатических очков.',
    '상인을 자세력의 지역이나 특산품에 배치합니다. 재배치에는 외교력이 듭니다.',
    'Poste un marchand dans une de vos régions, ou sur une de vos spécialités. Le déplacer coûte des points diplomatiques.',
  ),
  example: words(
    'merchant to Stonehaven',
    'торговец в Камнеморск',
    '바위항에 상인',
    'marchand à Rocheport',
  ),
  slots: {
    specialty: slot.maybe(toSlot(specialties, specialtyLabel)),
    region: slot.maybe(toSlot(regions, regionLabel)),
    fromSpecialty: fromSlot(specialties, specialtyLabel),
    fromRegion: fromSlot(regions, regionLabel),
  },
  apply(turn, args, { side }) {
    const realm = realmNow(turn, side);
    const to = destination(turn, realm, args);
    if (to instanceof Rejection) return to;
    const from = origin(realm, { region: args.fromRegion, specialty: args.fromSpecialty });
    if (from instanceof Rejection) return from;
    const posted = post(turn, realm, merchants, to, from);
    if (posted instanceof Rejection) return posted;

    const working = setsUp({ place: postInWords(to) });
    if (!posted.moved) return working;
    return pay(turn, realm.faction, turn.rule(movePrice), { rule: MERCHANTS, working }) ?? working;
  },
});

/** One whose region or specialty is gone is free again, so the next post costs nothing. */
export function bringMerchantsHome(turn: Turn): void {
  if (!turn.rule(SYSTEMS.trade)) return;
  for (const realm of realms(turn)) {
    for (const agent of realm.own(agents).filter((each) => each.agent === 'merchant')) {
      const region = realm.regions().find((each) => each.region === agent.region);
      if (region && (!agent.onSpecialty || region.specialty !== null)) continue;
      turn.remove(agents, agent);
      const told = comesHome({ faction: realm.side, place: postInWords(agent) });
      turn.tell(MERCHANTS, told, realm.audience);
    }
  }
}

/** What the autopilot takes a specialty's effect to be worth, in funds a turn. */
const EFFECT_WORTH = 8;

/** Free merchants take the vacant posts that pay best. */
export function planMerchants(realm: Realm): Intent[] {
  const free = freeAgents(realm, merchants);
  if (free === 0) return [];
  const rate = realm.rate('mercantilism').plus(realm.faction.mercantilism);
  const posts = producing(realm).flatMap((land) => {
    const [{ region }, good] = [land, specialtyIn(realm, land)];
    const gain = powerIn(realm, land).amount.times(multiplierIn(realm, land).amount.minus(1));
    const trade = { region, specialty: null, worth: gain.times(rate) };
    if (!good) return [trade];
    const worth = yieldOf(realm, land, good).amount.plus(EFFECT_WORTH);
    return [trade, { region, specialty: good.specialty, worth }];
  });
  return posts
    .filter(({ region, specialty }) => !isTaken(realm, { region, onSpecialty: specialty !== null }))
    .filter(({ worth }) => worth.above(0))
    .sort((a, b) => b.worth.compare(a.worth))
    .slice(0, free)
    .map(({ region, specialty }) =>
      intent(sendMerchant, { region, specialty, fromRegion: null, fromSpecialty: null }),
    );
}
