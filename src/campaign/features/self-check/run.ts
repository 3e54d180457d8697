/** Tries every probe, whatever becomes of the others, and leaves nothing behind. */
import type { Platform } from '../../platform';
import { messageOf } from '../../refusal';
import { cellProbes, formulaProbes } from './cells';
import { extraTabsAmong, manyTabs } from './many-tabs';
import { newFile } from './new-file';
import { judged, type ProbeResult, type Probe } from './probe';
import { lockAgain, PROPERTY, runtimeProbes } from './runtime';
import { isScratch, Scratch } from './scratch';
import { chosenId, structureProbes } from './structure';

export interface Checkup {
  readonly findings: readonly ProbeResult[];
  readonly tidied: boolean;
}

/** No probe starts later, so that there is time to tidy up before Google's six minutes end. */
const LAST_START_MS = 240_000;
const QUOTA_MS = 60_000;
const TIDYING_TRIES = 2;

/** Nothing, if an action or another self-check has the lock. */
export function checkUp(platform: Platform): Checkup | undefined {
  const checkup = platform.exclusively(() => {
    const findings = [
      ...[...runtimeProbes(), newFile()].map((probe) => tried(platform, probe, platform)),
      ...inScratchTab(platform),
    ];
    return { findings, tidied: tidyUp(platform) };
  });
  if (!checkup) return undefined;
  return { ...checkup, findings: [...checkup.findings, tried(platform, lockAgain(), platform)] };
}

function inScratchTab(platform: Platform): ProbeResult[] {
  const first = chosenId();
  const rest = [
    ...cellProbes(),
    ...formulaProbes(platform.installed),
    manyTabs(),
    ...structureProbes(),
  ];
  const findings: ProbeResult[] = [];
  try {
    const scratch = new Scratch(platform, withoutScratchTabs(platform));
    findings.push(tried(platform, first, scratch));
    if (!scratch.listed()) scratch.write(scratch.adding());
    for (const probe of rest) {
      scratch.nextBand();
      findings.push(tried(platform, probe, scratch));
    }
    return findings;
  } catch (error) {
    const untried = [first, ...rest].slice(findings.length);
    return [
      ...findings,
      failed(platform, 'scratch-tab', error),
      ...untried.map((probe) => judged(probe, undefined)),
    ];
  }
}

function tried<On>(platform: Platform, probe: Probe<On>, on: On): ProbeResult {
  try {
    return judged(probe, platform.elapsed() < LAST_START_MS ? probe.look(on) : undefined);
  } catch (error) {
    return failed(platform, probe.id, error);
  }
}

/** A refusal of the request itself is a difference. Any other failure may be Google's bad day. */
function failed(platform: Platform, id: string, error: unknown): ProbeResult {
  waitOutQuota(platform, error);
  const verdict = platform.isInvalid(error) ? 'differs' : 'unknown';
  return { id, verdict, remarks: [messageOf(error)] };
}

function waitOutQuota(platform: Platform, error: unknown): void {
  if (platform.failureKindOf(error) === 'quota' && platform.elapsed() < LAST_START_MS) {
    platform.sleep(QUOTA_MS);
  }
}

/** Deletes this run's tabs, or those of a run which was killed, and gives the other tabs. */
function withoutScratchTabs(platform: Platform) {
  const tabs = platform.tabs();
  const own = [...tabs.filter(isScratch), ...extraTabsAmong(tabs)];
  if (own.length) platform.write(own.map(({ id }) => ({ deleteSheet: { sheetId: id } })));
  return tabs.filter((tab) => !own.includes(tab));
}

function tidyUp(platform: Platform): boolean {
  for (let tries = 0; tries < TIDYING_TRIES; tries++) {
    try {
      withoutScratchTabs(platform);
      platform.deleteProperty(PROPERTY);
      return true;
    } catch (error) {
      platform.report(error);
      waitOutQuota(platform, error);
    }
  }
  return false;
}
