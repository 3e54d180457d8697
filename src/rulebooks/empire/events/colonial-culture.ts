import { total, words, type Source } from '../../../engine';
import { effect } from '../realm/effect';
import type { Holdings } from '../realm/holdings';
import { regions } from '../realm/regions';

const name = words(
  'culture of the colonies',
  'культура колоний',
  '식민지 문화',
  'culture des colonies',
);

/** Each point of culture in a colony adds 1 to the event roll. */
export function fromColonialCulture(holdings: Holdings): Source[] {
  const colonies = holdings.own(regions).filter(({ kind }) => kind === 'newWorld');
  const eventRoll = total(colonies.map(({ culture }) => culture)).toNumber();
  return eventRoll ? [{ name, effect: effect({ eventRoll }) }] : [];
}
