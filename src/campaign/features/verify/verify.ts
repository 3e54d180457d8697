/** Goes through History from the oldest entry, undone ones included, a slice at a time. */
import { joined, say, type Text } from '../../../engine/text/language';
import { demandKnownFormat } from '../../actions/record';
import type { FindingKind, Tally, Verification } from '../../protocol';
import { demandStarted, type Campaign } from '../../storage/campaign';
import { Archive } from '../../storage/history/archive';
import type { HistoryEntry } from '../../storage/history/entry';
import { resolveRulebooks, type RulebookSet } from '../../storage/rulebooks';
import { Secret } from '../../storage/secret';
import { history } from '../../storage/tables/history';
import { checkChain, editsIn, rerunsIn } from './chain';
import { checkRolls, checkSeeds } from './dice';
import { wholeEntries } from './entries';
import { failure, unchecked, type Finding } from './finding';
import { keyringFor, type Keyring } from './keyring';
import { checkPresent } from './present';
import { replay } from './replay';
import * as texts from './texts';

/** Of History's rows, each of 30,000 characters at most. */
const ROWS_A_SLICE = 25;
const ALLOWED_MS = 20_000;
/** A slice is five reads at most, and the last one seven. Google allows 60 a minute. */
const PACE_MS = 7500;
const MOST_LINES = 50;

const NOTHING: Tally = { revision: 0, hashes: 0, rolls: 0, replays: 0, failures: 0, unchecked: 0 };

/** The findings about one entry, under its name. */
type Heading = readonly [where: Text, findings: readonly Finding[]];

export function verify(campaign: Campaign, from: Tally = NOTHING): Verification {
  demandStarted(campaign);
  demandKnownFormat(campaign);
  const { platform, grids, head } = campaign;
  const until = Date.parse(platform.now()) + ALLOWED_MS;
  const archive = new Archive(platform, grids.get(history));
  const total = Math.max(head.revision, archive.latest?.revision ?? 0);
  const revisions = nextRevisions(archive, from.revision);
  const wanted = [from.revision, ...revisions];
  const found = new Map(wholeEntries(archive, wanted).map((entry, at) => [wanted[at], entry]));
  const sound = [...found.values()].flatMap((entry) => entry ?? []);
  const keyring = keyringFor(sound, archive, Secret.kept(platform));

  const headings: Heading[] = [];
  let done = from.revision;
  for (const revision of revisions) {
    const entry = found.get(revision);
    headings.push(
      ...gap(done, revision - 1),
      checkEntry(campaign, revision, entry, found.get(revision - 1), archive, keyring),
    );
    done = revision;
    if (Date.parse(platform.now()) >= until) break;
  }
  if (done >= (archive.latest?.revision ?? 0)) {
    const last = found.get(total);
    headings.push(...gap(done, total));
    if (last) headings.push([texts.now, checkPresent(campaign, last, archive)]);
    const empty = campaign.position.turn > 1 ? failure(texts.lost) : unchecked(texts.noHistory);
    if (total === 0) headings.push([history.name, [empty]]);
    done = total;
  }
  return told(campaign, headings, { ...from, revision: done }, total);
}

function nextRevisions({ listings }: Archive, after: number): number[] {
  let rows = 0;
  return [...listings.values()]
    .filter(({ revision }) => revision > after)
    .filter((listing, at) => (rows += listing.rows.length) <= ROWS_A_SLICE || at === 0)
    .map(({ revision }) => revision);
}

/** The revisions after one and up to another, which History should have and does not. */
function gap(after: number, last: number): Heading[] {
  if (last <= after) return [];
  const revisions = last > after + 1 ? `${after + 1}–${last}` : String(last);
  return [[history.name, [failure(texts.missing({ revisions }))]]];
}

function checkEntry(
  { installed }: RulebookSet,
  revision: number,
  entry: HistoryEntry | undefined,
  previous: HistoryEntry | undefined,
  archive: Archive,
  keyring: Keyring,
): Heading {
  const number = texts.entry({ revision: String(revision) });
  if (!entry) return [number, [failure(texts.damaged)]];
  const then = resolveRulebooks(installed, entry);
  return [
    joined([number, entry.title], ' · '),
    [
      ...(revision === 1 && entry.action !== 'setup' && entry.turn > 1
        ? [failure(texts.lost)]
        : []),
      ...(previous ? checkChain(entry, previous, then.rulebooks) : []),
      ...(previous ? editsIn(then, previous.result, entry.inputs) : []),
      ...rerunsIn(entry, archive),
      ...checkSeeds(entry, then.rulebooks, keyring),
      ...checkRolls(then, entry, previous, keyring),
      ...replay(entry, then, keyring),
    ],
  ];
}

function told(
  { language }: Campaign,
  headings: readonly Heading[],
  before: Tally,
  total: number,
): Verification {
  const all = headings.flatMap(([, findings]) => findings);
  const count = (kind: Finding['kind']) => all.filter((finding) => finding.kind === kind).length;
  const tally = {
    revision: before.revision,
    hashes: before.hashes + count('hash'),
    rolls: before.rolls + count('roll'),
    replays: before.replays + count('replay'),
    failures: before.failures + count('failure'),
    unchecked: before.unchecked + count('unchecked'),
  };
  const linesOf = (kind: FindingKind) =>
    headings.flatMap(([where, findings]) => {
      const lines = findings.flatMap((each) => (each.kind === kind ? each.text : []));
      const n = lines.length - MOST_LINES;
      return [...lines.slice(0, MOST_LINES), ...(n > 0 ? [texts.more({ n })] : [])].map(
        (text) => `${say(where, language).replace(/\.$/, '')} — ${say(text, language)}`,
      );
    });
  return {
    done: tally.revision,
    total,
    paceMs: PACE_MS,
    next: tally.revision < total ? tally : undefined,
    passed: tally.failures === 0,
    verdict: say(verdictOn(tally), language),
    summary: say(texts.summary(tally), language),
    findings: (Object.keys(texts.HEADINGS) as FindingKind[]).map((kind) => ({
      kind,
      heading: texts.HEADINGS[kind][language],
      lines: linesOf(kind),
    })),
  };
}

function verdictOn({ failures, unchecked: gaps }: Tally): Text {
  if (failures > 0) return texts.failed({ n: failures });
  return gaps > 0 ? texts.passedInPart : texts.passed;
}
