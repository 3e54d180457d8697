/** At home a spy builds counter-intelligence; abroad, a network, and may bring back news. */
import {
  addUp,
  exact,
  houseRule,
  only,
  order,
  orElse,
  phrase,
  Rejection,
  sum,
} from '../../../engine';
import {
  groupBy,
  table,
  term,
  whole,
  words,
  type Occasion,
  type RowOf,
  type Turn,
} from '../../../engine';
import { hostSlots } from '../diplomacy/diplomats';
import { dossier, TOPICS, type Topic } from '../diplomacy/dossier';
import { activeAgents, corps, post } from '../shared/agents';
import { realmNow, realms, type Realm } from '../shared/realm';
import { AGENTS } from '../tables/agents';
import { parties } from '../tables/relations';
import { SYSTEMS } from '../tables/systems';

export const SPIES = 'empire/spies';

export const spies = corps('spy', SPIES);

export const baseSkill = houseRule({
  id: `${SPIES}.skill`,
  kind: whole({ least: 0 }),
  default: 15,
  source: 'rulebook',
  meaning: words(
    'A spy’s skill, before bonuses.',
    'Мастерство шпиона без бонусов.',
    '보너스를 뺀 첩보원의 첩보력.',
    'Le talent d’un espion, avant les bonus.',
  ),
});

export const networks = table({
  id: 'empire.networks',
  name: term('Spy networks', 'Шпионские сети', '첩보망', 'Réseaux d’espions'),
  about: words(
    'What spies have built. A faction’s network at home is its counter-intelligence.',
    'Что создали шпионы. Сеть державы у себя дома — её контрразведка.',
    '첩보원이 쌓은 첩보망. 자국에 쌓은 것은 방첩망입니다.',
    'Ce que les espions ont bâti. Le réseau d’une faction chez elle est son contre-espionnage.',
  ),
  key: ['faction', 'host'],
  owner: 'faction',
  hidden: 'when empty',
  system: SYSTEMS.espionage,
  columns: {
    faction: parties.faction,
    host: {
      ...parties.other,
      header: term('Built in', 'Где', '대상 세력', 'Établi chez'),
      note: words(
        'Another faction; or, for counter-intelligence, the same one.',
        'Другая держава, а для контрразведки — та же самая.',
        '타세력. 방첩망이면 자세력을 적습니다.',
        'Une autre faction ; ou la même, pour le contre-espionnage.',
      ),
    },
    network: {
      kind: orElse(whole({ least: 0 }), 0),
      header: term('Network', 'Сеть', '첩보망', 'Réseau'),
      alsoHeaded: ['방첩망'],
      note: words(
        'Abroad it pays for plots. At home it is spent on obstructing foreign spies.',
        'За границей ею платят за заговоры. Дома она тратится на помехи чужим шпионам.',
        '외국에서는 음모에 쓰고, 자국에서는 타국의 첩보를 막는 데 소모됩니다.',
        'À l’étranger, il paie les complots. Chez soi, il sert à entraver les espions étrangers.',
      ),
      audience: 'owner',
      role: 'stock',
    },
  },
});

export function networkOf(turn: Turn, faction: string, host: string): RowOf<typeof networks> {
  return turn.find(networks, faction, host) ?? turn.insert(networks, { faction, host });
}

const abroad = phrase(
  'Your spy is posted to {host}.',
  'Ваш шпион направлен в державу {host}.',
  '첩보원을 {host}에 배치했습니다.',
  'Votre espion est en poste chez {host}.',
);
const atHome = words(
  'Your spy keeps watch at home.',
  'Ваш шпион несёт службу дома.',
  '첩보원을 자국에 배치했습니다.',
  'Votre espion veille au pays.',
);

export const sendSpy = order({
  rule: SPIES,
  system: SYSTEMS.espionage,
  verb: term(
    'spy',
    'шпион',
    '첩보원',
    'espion',
    'send spy, send a spy, шпионить, отправить шпиона, 첩보원 배치, 첩보원 파견, espionner',
  ),
  help: words(
    'Posts a spy to a faction, free of charge. Name your own for counter-intelligence.',
    'Бесплатно направляет шпиона в державу. Для контрразведки назовите свою.',
    '첩보원을 배치합니다. 비용은 없으며, 자세력을 적으면 방첩망을 쌓습니다.',
    'Envoie un espion chez une faction, sans frais. Nommez la vôtre pour le contre-espionnage.',
  ),
  example: words(
    'spy on Anatolin',
    'шпион в Анатолин',
    '아나톨린에 첩보원',
    'espion chez Anatolin',
  ),
  slots: hostSlots(),
  apply(turn, { host, from }, { side }) {
    const left = from === null ? undefined : { host: from };
    const result = post(turn, realmNow(turn, side), spies, { host }, left);
    if (result instanceof Rejection) return result;
    return host === side ? atHome : abroad({ host });
  },
});

function skillOf(realm: Realm): number {
  return Math.max(0, realm.bonus('spySkill').on(realm.rule(baseSkill)).floor());
}

function triesSkill(turn: Turn, realm: Realm, occasion: Occasion): boolean {
  const skill = skillOf(realm);
  return skill > 0 && turn.dice.chance(exact(skill).over(100), occasion);
}

/** Returns what a realm's spies there have added. */
function build(turn: Turn, realm: Realm, host: string, count: number): number {
  const base = sum('{base}', { base: realm.rule(baseSkill) });
  const each = realm.bonus('spySkill').working(base);
  const working = sum('{count} [{agent}] x ({each})', { count, agent: AGENTS.spy, each });
  const built = count * skillOf(realm);
  turn.add(networks, networkOf(turn, realm.side, host), 'network', built, { rule: SPIES, working });
  return built;
}

const obstructed = phrase(
  '-{points} [counter-intelligence]',
  '-{points} [контрразведка]',
  '-{points} [방첩망]',
  '-{points} [contre-espionnage]',
);
const obstructing = phrase(
  '-{points} [foreign spying obstructed]',
  '-{points} [помехи чужим шпионам]',
  '-{points} [타국 첩보 방해]',
  '-{points} [espionnage étranger entravé]',
);
const exposed = phrase(
  'The counter-intelligence of {host} uncovers a spy of {intruder}.',
  'Контрразведка державы {host} раскрывает шпиона державы {intruder}.',
  '{host}의 방첩망이 {intruder}의 첩보원을 적발했습니다.',
  'Le contre-espionnage de {host} démasque un espion de {intruder}.',
);
const news = phrase(
  'News from your spy. {fact}',
  'Донесение вашего шпиона. {fact}',
  '첩보원의 보고. {fact}',
  'Des nouvelles de votre espion. {fact}',
);

interface Intrusion {
  readonly intruder: string;
  readonly host: string;
  readonly built: number;
}

/** Intruders share what there is in proportion, rounded down, so that none is met first. */
function obstruct(turn: Turn, realm: Realm, intrusions: readonly Intrusion[]): void {
  const { side: host } = realm;
  const guard = turn.find(networks, host, host);
  const all = addUp(intrusions, ({ built }) => built);
  if (!guard || all === 0) return;
  const available = Math.min(guard.network, all);
  let spent = 0;
  for (const { intruder, built } of intrusions) {
    const points = exact(available).times(built).over(all).floor();
    if (points === 0) continue;
    spent += points;
    const cause = { rule: SPIES, working: obstructed({ points }) };
    turn.add(networks, networkOf(turn, intruder, host), 'network', -points, cause);
    // The label names the intruder, so the roll is the GM's alone.
    if (
      triesSkill(turn, realm, {
        rule: SPIES,
        subject: [host, 'expose', { side: intruder }],
        audience: 'gm',
      })
    ) {
      turn.tell(SPIES, exposed({ host, intruder }), realm.audience);
    }
  }
  // In one sum, which does not say how many intruders there were.
  turn.add(networks, guard, 'network', -spent, {
    rule: SPIES,
    working: obstructing({ points: spent }),
  });
}

export function drawTopic(turn: Turn, rule: string, side: string, host: string): Topic {
  const occasion = { rule, subject: [side, 'topic', { side: host }], audience: only(side) };
  return turn.dice.draw(Object.keys(TOPICS) as Topic[], occasion);
}

function listen(turn: Turn, realm: Realm, host: string): void {
  const { side, audience } = realm;
  if (!triesSkill(turn, realm, { rule: SPIES, subject: [side, 'news', { side: host }], audience }))
    return;
  turn.tell(
    SPIES,
    news({ fact: dossier(turn, host, drawTopic(turn, SPIES, side, host)) }),
    audience,
  );
}

export function spiesWork(turn: Turn): void {
  const intrusions: Intrusion[] = [];
  for (const realm of realms(turn)) {
    for (const [host, posted] of groupBy(activeAgents(realm, spies), (spy) => spy.host)) {
      if (host === null) continue;
      const built = build(turn, realm, host, posted.length);
      if (host === realm.side) continue;
      intrusions.push({ intruder: realm.side, host, built });
      for (let tries = posted.length; tries > 0; tries--) listen(turn, realm, host);
    }
  }
  for (const realm of realms(turn)) {
    obstruct(
      turn,
      realm,
      intrusions.filter(({ host }) => host === realm.side),
    );
  }
}
