import type { Links, Turn } from '../../engine';
import { champion } from './champion';
import { checkKind, prune } from './check';
import { city } from './city';
import { demo } from './demo';
import { completeRows, type KindOfLink } from './kind';
import { land } from './land';
import { steward } from './steward';
import { links, linksName } from './table';
import { transfer } from './transfer';

const KINDS: readonly KindOfLink[] = [land, city, steward, champion, transfer];

/** What joins the rulebooks into one world. All of it is Turnwright's own. */
export const LINKS: Links = {
  id: 'links',
  name: linksName,
  tables: [links],
  presentation: {
    colour: '#a8326e',
    ruleTexts: Object.fromEntries(KINDS.map(({ id, rule }) => [`links/${id}`, rule])),
  },
  houseRules: (rulebooks) =>
    KINDS.filter(({ joins }) =>
      joins.every((table) => rulebooks.some(({ sides }) => sides.id === table.id)),
    ).flatMap(({ houseRules }) => houseRules),
  check: (world) => KINDS.flatMap((kind) => checkKind(world, kind)),
  prune,
  steps: KINDS.map((kind) => (turn: Turn) => {
    kind.apply(turn, completeRows(turn, kind));
  }),
  demo,
};
