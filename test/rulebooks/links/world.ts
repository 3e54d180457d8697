import { linkedBy } from '../../../src/engine';
import { problemsIn } from '../../../src/engine/play/check';
import { diaspora } from '../../../src/rulebooks/diaspora';
import { patrons } from '../../../src/rulebooks/diaspora/tables';
import { empire } from '../../../src/rulebooks/empire';
import { kiero } from '../../../src/rulebooks/kiero';
import { domains } from '../../../src/rulebooks/kiero/tables/domains';
import { LINKS } from '../../../src/rulebooks/links';
import { links } from '../../../src/rulebooks/links/table';
import { game, gameAt } from '../../support/game';
import { twoRealms } from '../empire/realm';

/** Some realms, beside the domain Valmont and the patrons Guild and Bank. */
export function world(realms = twoRealms(), ...more) {
  const rulebooks = linkedBy(LINKS, [diaspora, kiero, empire, ...more]);
  const tables = { ...game(...rulebooks).position.tables, ...realms.position.tables };
  return gameAt(rulebooks, { ...realms.position, tables })
    .with(domains, { domain: 'Valmont' })
    .with(patrons, { patron: 'Guild', money: 1000 }, { patron: 'Bank', money: 1000 });
}

/** The columns of Links that the check points at. */
export const blamed = (start) =>
  problemsIn(start).map(({ place }) => (place.table === links ? place.column : place.table.id));

/** What a side can read of one rule in the report and the ledger. */
export function readBy(after, rule, side) {
  const sees = ({ audience }) => audience === 'public' || audience.sides?.includes(side);
  const told = after.outcome.events.filter((event) => event.rule === rule);
  return [
    ...after.told(rule).filter((_, index) => sees(told[index])),
    ...after
      .ledger(rule)
      .filter(sees)
      .map(({ working }) => working),
  ].join('\n');
}
