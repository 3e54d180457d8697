/** The fixed words of the three tabs. Each is read in every language. */
import { term } from '../../../engine';

export const IS = {
  side: term('side'),
  name: term('name'),
  owner: term('owner'),
  stock: term('stock'),
  number: term('number'),
  percent: term('percent', { also: 'percentage, %' }),
  text: term('text'),
  yesNo: term('yes/no', { also: 'yes or no, checkbox' }),
  oneOf: term('one of'),
  computed: term('computed'),
};

export const SEEN_BY = {
  everyone: term('everyone', { also: 'all, everybody, public' }),
  owner: IS.owner,
  gm: term('GM', { also: 'game master' }),
};

export const WHEN = {
  beforeOrders: term('before orders'),
  afterOrders: term('after orders'),
  endOfTurn: term('end of turn', { also: 'end of the turn' }),
  opening: term('opening'),
  joining: term('joining'),
  before: term('before'),
  after: term('after'),
};

/** `Diasporas by Turn order`. */
export const BY = term('by', { context: 'sorted by', also: 'sorted by' });

/** `{place: own Regions}`. */
export const OWNED = term('own', { context: 'of a slot', also: 'my' });
