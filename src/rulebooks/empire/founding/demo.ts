import { filled, range, type Demo, type Founding } from '../../../engine';
import { ESTATES, estates } from '../estates/tables';
import { factionNames, nthName } from '../realm/names';
import { merged, start } from './start';

const SMALL = 4;
const USUAL = 12;

/** Anatolin is the player's. Its rivals play themselves. */
export function demo(founding: Founding, scale?: number): Demo {
  const { language } = founding;
  const count = Math.max(SMALL, Math.round((scale ?? 0) * USUAL));
  const anatolin = nthName(factionNames, 0, language);
  const rivals = range(1, count - 1).map((index) => nthName(factionNames, index, language));
  const senate = {
    faction: anatolin,
    estate: ESTATES.senate[language],
    support: 70,
    influence: 55,
  };
  return {
    tables: merged([...start([anatolin, ...rivals], founding), filled(estates, [senate])]),
    orders: [],
    onAutopilot: rivals,
  };
}
