/** Each faction's stocks and coming income, on one screen. */
import { choice, exact, joined, number, optional, prose, reference, say } from '../../../engine';
import { sum, table, term, total, whole, words } from '../../../engine';
import type { Column, Kind, Language, Term, Turn, Words, World } from '../../../engine';
import { maximumManpower } from '../shared/production';
import { realmNow } from '../shared/realm';
import { factionHeader } from '../tables/columns';
import { factions } from '../tables/factions';
import { RESOURCES } from '../tables/stocks';
import { incomeOf, type Account } from './income';
import { UPKEEP } from './upkeep';

function result<T extends string | number | null>(kind: Kind<T>, header: Term, note: Words) {
  return { kind, header, note, audience: 'owner', role: 'result' } as const satisfies Column;
}

export const status = table({
  id: 'empire.status',
  name: term('Status sheets', 'Сводки держав', '세력 현황', 'États des royaumes'),
  about: words(
    'Each faction’s stocks, and the income that the coming turn brings if it gives no orders. Every turn rewrites it.',
    'Запасы держав и прирост, который принесёт следующий ход без приказов. Переписывается каждый ход.',
    '세력별 보유량과, 명령이 없을 때 다음 턴에 들어올 수입. 턴마다 새로 쓰입니다.',
    'Les réserves de chaque faction, et le gain du prochain tour si elle ne donne aucun ordre. Réécrit à chaque tour.',
  ),
  key: ['faction', 'resource'],
  owner: 'faction',
  output: true,
  columns: {
    faction: {
      kind: reference(factions),
      header: factionHeader,
      note: words('Whose it is.', 'Чья сводка.', '해당 세력.', 'À qui il est.'),
      audience: 'owner',
    },
    resource: {
      kind: choice(RESOURCES),
      header: term('Resource', 'Ресурс', '자원', 'Ressource'),
      note: words('Which stock.', 'Какой запас.', '자원의 종류.', 'Quelle réserve.'),
      audience: 'owner',
    },
    held: result(
      whole(),
      term('In store', 'В запасе', '보유량', 'En réserve'),
      words(
        'A copy. Change a stock in the Factions tab.',
        'Это копия. Запасы меняйте на листе «Державы».',
        '사본입니다. 보유량은 세력 탭에서 고치세요.',
        'Une copie. Modifiez les réserves dans l’onglet Factions.',
      ),
    ),
    maximum: result(
      optional(whole()),
      term('Maximum', 'Предел', '최대치', 'Maximum'),
      words(
        'Where manpower stops growing.',
        'На чём останавливается людской резерв.',
        '인력은 여기까지만 늘어납니다.',
        'Où la réserve d’hommes cesse de croître.',
      ),
    ),
    income: result(
      whole(),
      term('Income', 'Прирост', '수입', 'Gain'),
      words(
        'What the coming turn brings: the sum of the next four columns.',
        'Что принесёт следующий ход: сумма четырёх столбцов справа.',
        '다음 턴에 들어오는 양. 오른쪽 네 열의 합입니다.',
        'Ce qu’apporte le prochain tour : la somme des quatre colonnes suivantes.',
      ),
    ),
    production: result(
      number(),
      term('Production', 'Производство', '생산', 'Production'),
      words(
        'From regions, buildings, the ruler and religion, with bonuses.',
        'От регионов, построек, правителя и религии, с бонусами.',
        '지역, 건물, 군주, 종교에서 나는 양(보너스 포함).',
        'Des régions, des bâtiments, du souverain et de la religion, bonus compris.',
      ),
    ),
    trade: result(
      number(),
      term('Trade', 'Торговля', '무역', 'Commerce'),
      words(
        'From mercantilism, merchants and trade routes.',
        'От меркантилизма, торговцев и торговых путей.',
        '중상주의, 상인, 무역로에서 나는 양.',
        'Du mercantilisme, des marchands et des routes commerciales.',
      ),
    ),
    upkeep: result(
      number(),
      term('Upkeep', 'Содержание', '유지비', 'Entretien'),
      words(
        'What units take.',
        'Сколько забирают отряды.',
        '군사유닛에 드는 양.',
        'Ce que prélèvent les unités.',
      ),
    ),
    rounding: result(
      number(),
      term('Rounding and limits', 'Округление и пределы', '내림과 한도', 'Arrondi et limites'),
      words(
        'The total is rounded down, and a stock stops at 0 and at its maximum.',
        'Итог округляется вниз, а запас останавливается на нуле и на пределе.',
        '합계는 내림하며, 보유량은 0과 최대치에서 멈춥니다.',
        'Le total est arrondi à l’entier inférieur, et une réserve s’arrête à 0 et à son maximum.',
      ),
    ),
    working: {
      ...result(
        prose(),
        term('Working', 'Расчёт', '계산', 'Calcul'),
        words(
          'Term by term, as the ledger will have it.',
          'По слагаемым, как будет записано в журнале.',
          '장부에 적힐 항목별 계산.',
          'Terme à terme, comme au grand livre.',
        ),
      ),
      width: 560,
    },
  },
});

const TRADE_RULES = ['empire/mercantilism', 'empire/merchants', 'empire/trade-routes'];

function headingOf(rule: string) {
  if (rule === UPKEEP) return 'upkeep';
  return TRADE_RULES.includes(rule) ? 'trade' : 'production';
}

function breakdownOf({ terms, net, adjustment }: Account, language: Language) {
  const under = (heading: ReturnType<typeof headingOf>) =>
    total(terms.flatMap(({ rule, amount }) => (headingOf(rule) === heading ? amount : []))).round(
      2,
    );
  const parts = { production: under('production'), trade: under('trade'), upkeep: under('upkeep') };
  const workings = terms.map(({ amount, working }) =>
    sum('{amount:+} = {working}', { amount, working }),
  );
  return {
    ...parts,
    income: net,
    rounding: exact(net)
      .minus(total(Object.values(parts)))
      .toNumber(),
    working: say(joined(adjustment ? [...workings, adjustment] : workings, '; '), language),
  };
}

/** A row that is still needed is kept, and with it whatever the GM has put beside it. */
export function writeStatus(turn: Turn, ahead: World): void {
  const stale = new Set(turn.rows(status));
  for (const stocks of turn.rows(factions)) {
    const { faction } = stocks;
    const realm = realmNow(ahead, faction);
    for (const account of incomeOf(realm, ahead)) {
      const { resource } = account;
      const cells = {
        ...breakdownOf(account, turn.language),
        held: stocks[resource],
        maximum: resource === 'manpower' ? maximumManpower(realm) : null,
      };
      const row =
        turn.find(status, faction, resource) ??
        turn.insert(status, { faction, resource, ...cells });
      turn.set(status, row, cells);
      stale.delete(row);
    }
  }
  for (const row of stale) turn.remove(status, row);
}
