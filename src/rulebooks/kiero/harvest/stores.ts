import {
  exact,
  groupBy,
  joined,
  noteList,
  only,
  sum,
  timedEffects,
  total,
  type Text,
  type Turn,
  type World,
} from '../../../engine';
import { byResource, someOf } from '../shared/listing';
import * as texts from '../shared/texts';
import { domains, type Domain } from '../tables/domains';
import { assignedTo, hexes } from '../tables/hexes';
import { foodPerFamily, retainedPerWorker } from '../tables/house-rules';
import { RESOURCES, type Resource } from '../tables/resources';
import { boonOf } from './modifiers';
import type { Crop } from './table';

export const STORES = 'kiero/stores';
const rule = STORES;

/** The domains that had a shortage. */
export const shortDomains = noteList<string>();

/** A store may pass below 0 on the way: only what it comes to in the end is a shortage. */
export function fillStores(turn: Turn, row: Domain, crops: readonly Crop[]): void {
  const { domain } = row;
  for (const [resource, ofResource] of groupBy(crops, (crop) => crop.resource)) {
    store(turn, row, resource, ofResource);
  }
  eat(turn, row);

  const shortages = RESOURCES.map((resource) => ({ resource, amount: -row[resource] })).filter(
    ({ amount }) => amount > 0,
  );
  for (const { resource, amount } of shortages) {
    turn.add(domains, row, resource, amount, { rule, working: texts.shortageOf({ amount }) });
  }
  if (shortages.length > 0) {
    turn.note(shortDomains, domain);
    turn.tell(rule, texts.runsShort({ domain, shortages: byResource(shortages) }), only(domain));
  }
  const held = byResource(RESOURCES.map((resource) => ({ resource, amount: row[resource] })));
  turn.tell(rule, texts.inStore({ domain, held }), only(domain));
}

function store(turn: Turn, row: Domain, resource: Resource, crops: readonly Crop[]): void {
  turn.add(domains, row, resource, total(crops.map(({ net }) => net)), {
    rule: 'kiero/yield',
    working: workingOf(crops, turn.rule(retainedPerWorker)),
  });
  const { share } = boonOf(timedEffects(turn, row.domain));
  const gross = total(crops.map((crop) => crop.gross));
  turn.add(domains, row, resource, gross.times(share), {
    rule: 'kiero/quality',
    working: texts.effectOnGross({ gross, share }),
  });
}

/** A term for each quality, which stays short however many hexes there are. */
function workingOf(crops: readonly Crop[], retained: number): Text {
  const byQuality = [...groupBy(crops, ({ quality }) => quality)].sort(([a], [b]) => b - a);
  const terms = byQuality.map(([quality, alike]) =>
    sum('{workers} x ({quality} - {retained}) [{places}]', {
      quality,
      retained,
      workers: total(alike.map(({ workers }) => workers)),
      places: someOf(alike.map(({ hex }) => hex)),
    }),
  );
  return joined(terms, ' + ');
}

/** Idle families eat too. A domain with no count of its Families feeds those it has assigned. */
export function eatenIn(world: World, row: Domain) {
  const families = row.families ?? assignedTo(world.where(hexes, 'domain', row.domain));
  const each = world.rule(foodPerFamily);
  return { families, each, eaten: exact(families).times(each) };
}

function eat(turn: Turn, row: Domain): void {
  const { families, each, eaten } = eatenIn(turn, row);
  if (eaten.equals(0)) return;
  turn.add(domains, row, 'food', eaten.negated(), {
    rule,
    working: texts.eatenBy({ families, each }),
  });
  turn.tell(rule, texts.mustFeed({ domain: row.domain, eaten }), only(row.domain));
}
