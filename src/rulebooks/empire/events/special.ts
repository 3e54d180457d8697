/** What the GM's `special` order does to a faction: whatever an event can. */
import { cached, groupBy, joined, Misread, parseEffect, phrase, reject } from '../../../engine';
import { Rejection, sum, targetsOf, words, writeEffect } from '../../../engine';
import type { Change, Effect, Rulebook, SpecialEffect, Term } from '../../../engine';
import type { Text, Turn, TypedEffect, World } from '../../../engine';
import { enact, isLocal, lasts, reachesAnEstate } from '../shared/enact';
import { TARGETS } from '../shared/outcome';
import { realmNow } from '../shared/realm';
import { factions } from '../tables/factions';
import { regions } from '../tables/regions';
import { placedTerms, regionsNamedIn } from './places';

const RULE = 'empire/special';

const lacksEstate = phrase('{side} has no estate for “{term}” to change.');
const notLocal = phrase(
  'Only development and control change in one region, and control only without a duration. “{term}” cannot be kept to {region}.',
);
const whichRegion = phrase('Several regions are named. Write the one meant beside “{term}”.');
const noRegions = phrase('{side} has no region for “{term}” to change. Name one.');
const atSea = phrase('{region} is a sea zone, which has no development or control.');
const durationApart = words('Write the duration after the effect, as in “duration 3”.');

type Targets = Readonly<Record<string, Term>>;
type Placed = Change & { readonly region?: string | undefined };

const targetsByRulebook = new WeakMap<Rulebook, Targets>();

/** An event's, and every stock of a faction. */
function targetsFor(rulebook: Rulebook): Targets {
  return cached(targetsByRulebook, rulebook, () => ({ ...TARGETS, ...targetsOf(rulebook) }));
}

export function readSpecial(world: World, typed: TypedEffect): SpecialEffect | Rejection {
  const { side, name, duration } = typed;
  const rulebook = world.rulebookOf(side);
  if (!rulebook) throw new Error(`No side ${side}`);
  const targets = targetsFor(rulebook);
  const inWords = (effect: Effect) => writeEffect(effect, targets);

  const isTerm = (text: string) => !(parseEffect(text, targets) instanceof Misread);
  const written = placedTerms(world, typed.effect, isTerm);
  const terms: Placed[] = [];
  for (const { text, region } of written) {
    const changes = parseEffect(text, targets);
    if (changes instanceof Misread) return reject(changes.hint ?? joined([]));
    terms.push(...changes.map((change) => ({ ...change, region })));
  }
  if (terms.some(({ target }) => target === 'duration')) return reject(durationApart);
  const idle = terms.find((change) => !reachesAnEstate(world, side, change));
  if (idle) return reject(lacksEstate({ side, term: inWords([idle]) }));

  const timed = timedAmong(world, terms, duration);
  const once = terms.filter((each) => !timed.includes(each));
  const named = [...new Set(written.flatMap(({ region }) => region ?? []))];
  const local = once.filter(isLocal);
  const stray = terms.find(
    (each) => (each.region ?? (!local.length && named[0])) && !local.includes(each),
  );
  if (stray) {
    return reject(notLocal({ term: inWords([stray]), region: stray.region ?? named.join(', ') }));
  }
  const sea = named.find((region) => world.get(regions, region).kind === 'sea');
  if (sea !== undefined) return reject(atSea({ region: sea }));

  const own = realmNow(world, side)
    .regions()
    .map(({ region }) => region);
  const [meant, rival] = named.length
    ? named
    : regionsNamedIn(world, name).filter((region) => own.includes(region));
  const unplaced = local.find(({ region }) => region === undefined);
  if (unplaced && rival !== undefined) return reject(whichRegion({ term: inWords([unplaced]) }));
  if (unplaced && meant === undefined && own.length === 0) {
    return reject(noRegions({ side, term: inWords([unplaced]) }));
  }

  const byRegion = groupBy(once, (each) =>
    isLocal(each) ? (each.region ?? meant ?? null) : false,
  );
  const change = (turn: Turn): Text => {
    const told = [...byRegion].map(([place, effect]) => {
      const region = typeof place === 'string' ? place : undefined;
      const touched = enact(turn, effect, { rule: RULE, side, name, region });
      const changes = inWords(effect);
      return touched === undefined ? changes : sum('{changes} ({touched})', { changes, touched });
    });
    return joined(told, '; ');
  };
  return { timed, ...(once.length > 0 && { once: change }) };
}

/** A duration is the bonuses', as in an event. With no bonus to last, it repeats the stocks. */
function timedAmong(world: World, terms: readonly Placed[], duration: number | null): Placed[] {
  const bonuses = terms.filter((each) => lasts(each, duration !== null));
  if (bonuses.length > 0 || duration === null) return bonuses;
  return terms.filter(({ target }) => target in world.table(factions).columns);
}
