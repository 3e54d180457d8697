import { cached, joined, only, total, type Roll, type Turn } from '../../../engine';
import { byResource, plotName, someOf } from '../shared/listing';
import * as texts from '../shared/texts';
import { domains } from '../tables/domains';
import { assignedTo, hexes, plotsOf, type Plot } from '../tables/hexes';
import { qualityDice, rollPerDomain } from '../tables/house-rules';
import { RESOURCES, type Resource } from '../tables/resources';
import { rowFor, yieldTable } from '../tables/yield-table';
import { fortunesOf } from './fortunes';
import { lastHarvestModifier } from './modifiers';
import { fillStores } from './stores';
import { recordHarvest, type Crop } from './table';
import { workersOf, yieldOf } from './yield';

type WorkedPlot = Plot & { readonly workers: number };

/** Domain by domain, so that the report tells each one's turn in one place. */
export function bringInHarvest(turn: Turn): void {
  const crops = turn.rows(domains).flatMap((row) => {
    const worked = putToWork(turn, row.domain, row.families);
    const reaped = reap(turn, row.domain, worked, fortunesOf(turn, row));
    tellHarvest(turn, row.domain, reaped);
    fillStores(turn, row, reaped);
    return reaped;
  });
  recordHarvest(turn, crops);
  rememberQualities(turn, crops);
}

function putToWork(turn: Turn, domain: string, families: number | null): WorkedPlot[] {
  const rule = 'kiero/workers';
  const land = turn.where(hexes, 'domain', domain);
  const plots = plotsOf(land).map((plot) => ({
    ...plot,
    workers: workersOf(turn, plot.families, plot.potential ?? 0),
  }));

  const crowded = plots.filter((plot) => plot.families > plot.workers);
  if (crowded.length > 0) {
    const n = total(crowded.map((plot) => plot.families - plot.workers));
    const places = someOf(crowded.map(({ hex: { hex }, resource }) => plotName({ hex, resource })));
    turn.tell(rule, texts.idle({ domain, n, places }), only(domain));
  }
  const unassigned = (families ?? 0) - assignedTo(land);
  if (unassigned > 0) turn.tell(rule, texts.unassigned({ domain, n: unassigned }), only(domain));
  return plots.filter(({ workers }) => workers > 0);
}

function reap(turn: Turn, domain: string, worked: readonly WorkedPlot[], fortunes: number): Crop[] {
  const rollFor = (place: string, resource: Resource, modifier: number) =>
    turn.dice.roll(
      turn.rule(qualityDice),
      { rule: 'kiero/quality', subject: [place, resource], audience: 'public' },
      modifier,
    );
  const shared = turn.rule(rollPerDomain) && new Map<Resource, Roll>();

  return worked.map(({ hex: { hex }, resource, workers, lastQuality }) => {
    const modifier = fortunes + lastHarvestModifier(turn, lastQuality);
    const roll = shared
      ? cached(shared, resource, () => rollFor(domain, resource, fortunes))
      : rollFor(hex, resource, modifier);
    const { quality } = rowFor(turn.rows(yieldTable), roll.total + modifier);
    roll.outcome = shared ? texts.forEveryHex : texts.qualityOf({ quality });
    const { gross, retained, net } = yieldOf(turn, workers, quality);
    return {
      hex,
      resource,
      roll: roll.total,
      modifier,
      quality,
      workers,
      gross: gross.toNumber(),
      retained: retained.toNumber(),
      net: net.toNumber(),
    };
  });
}

/** Public, so it says nothing that the Harvest tab does not. */
function tellHarvest(turn: Turn, domain: string, crops: readonly Crop[]): void {
  const rule = 'kiero/yield';
  if (crops.length === 0) {
    turn.tell(rule, texts.fallow({ domain }), 'public');
    return;
  }
  const nets = RESOURCES.flatMap((resource) => {
    const ofResource = crops.filter((crop) => crop.resource === resource);
    return ofResource.length ? [{ resource, amount: total(ofResource.map(({ net }) => net)) }] : [];
  });
  const sentences = [
    texts.harvested({
      domain,
      workers: total(crops.map(({ workers }) => workers)),
      n: new Set(crops.map(({ hex }) => hex)).size,
      nets: byResource(nets),
    }),
  ];
  const qualities = turn.rows(yieldTable).map(({ quality }) => quality);
  const [worst, best] = [Math.min(...qualities), Math.max(...qualities)];
  const bumper = crops.filter(({ quality }) => quality === best && quality > worst);
  const failed = crops.filter(({ net }) => net < 0);
  if (bumper.length) sentences.push(texts.bumper({ places: someOf(bumper.map(plotName)) }));
  if (failed.length) sentences.push(texts.failed({ places: someOf(failed.map(plotName)) }));
  turn.tell(rule, joined(sentences, ' '), 'public');
}

/** A plot that lay fallow has no last harvest. */
function rememberQualities(turn: Turn, crops: readonly Crop[]): void {
  const qualities = new Map(
    crops.map(({ hex, resource, quality }) => [`${resource} ${hex}`, quality]),
  );
  for (const { hex, resource } of plotsOf(turn.rows(hexes))) {
    turn.set(hexes, hex, {
      [`${resource}Quality`]: qualities.get(`${resource} ${hex.hex}`) ?? null,
    });
  }
}
