import { choice, flag, optional, reference, table, term, whole, words } from '../../../engine';
import type { RowOf } from '../../../engine';
import { factionHeader, regionHeader } from './columns';
import { factions } from './factions';
import { regions } from './regions';

export const AGENTS = {
  missionary: term('missionary', 'миссионер', '선교사', 'missionnaire'),
  merchant: term('merchant', 'торговец', '상인', 'marchand', 'торговца, купец, купца'),
  diplomat: term('diplomat', 'дипломат', '외교관', 'diplomate'),
  spy: term('spy', 'шпион', '첩보원', 'espion'),
};
export type AgentKind = keyof typeof AGENTS;

export const agents = table({
  id: 'empire.agents',
  name: term('Agents', 'Агенты', '요원', 'Agents'),
  about: words(
    'The agents who have a post. The others wait at court, and have no row.',
    'Агенты, получившие назначение. Остальные ждут при дворе, и строк у них нет.',
    '배치된 요원들. 대기 중인 요원은 행이 없습니다.',
    'Les agents en poste. Les autres attendent à la cour, et n’ont pas de ligne.',
  ),
  key: ['faction', 'agent', 'number'],
  owner: 'faction',
  hidden: 'when empty',
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whom they serve.', 'Кому служит.', '속한 세력.', 'Qui il sert.'),
      audience: 'owner',
    },
    agent: {
      kind: choice(AGENTS),
      header: term('Agent', 'Агент', '요원', 'Agent'),
      note: words('Of what kind.', 'Кто это.', '요원의 종류.', 'De quelle sorte.'),
      audience: 'owner',
    },
    number: {
      kind: whole({ least: 1 }),
      header: term('Number', 'Номер', '번호', 'Numéro'),
      note: words(
        'Among those of their kind. One past the faction’s limit does nothing.',
        'Среди агентов того же рода. Агент сверх предела державы бездействует.',
        '같은 종류 안에서의 번호. 세력의 한도를 넘는 요원은 활동하지 않습니다.',
        'Parmi ceux de sa sorte. Au-delà de la limite de la faction, il ne fait rien.',
      ),
      audience: 'owner',
    },
    host: {
      kind: optional(reference(factions)),
      header: term('Posted to', 'Направлен в', '배치 세력', 'En poste chez'),
      note: words(
        'For a missionary, a diplomat or a spy: a faction, perhaps their own.',
        'Для миссионера, дипломата и шпиона: держава, в том числе своя.',
        '선교사, 외교관, 첩보원이 배치된 세력. 자세력일 수도 있습니다.',
        'Pour un missionnaire, un diplomate ou un espion : une faction, la sienne au besoin.',
      ),
      audience: 'owner',
      role: 'state',
    },
    region: {
      kind: optional(reference(regions)),
      header: regionHeader,
      note: words('For a merchant.', 'Для торговца.', '상인이 배치된 지역.', 'Pour un marchand.'),
      audience: 'owner',
      role: 'state',
    },
    onSpecialty: {
      kind: flag(),
      header: term('On its specialty', 'На особом товаре', '특산품에 배치', 'Sur sa spécialité'),
      note: words(
        'The merchant works the region’s specialty rather than its trade.',
        'Торговец занят особым товаром региона, а не его торговлей.',
        '상인이 지역 무역이 아닌 특산품을 맡습니다.',
        'Le marchand s’occupe de la spécialité de la région, non de son commerce.',
      ),
      audience: 'owner',
      role: 'state',
    },
  },
});

export type Agent = RowOf<typeof agents>;
