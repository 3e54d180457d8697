import type { Platform } from '../../platform';
import type { Scratch } from './scratch';

/** Plain data, compared as JSON. It goes into the report, so it never comes from the campaign. */
export type Observation = Readonly<Record<string, unknown>>;

/** One thing that Turnwright takes for granted of Google. */
export interface Probe<On = Scratch> {
  /** In no language: it is for those who get the report. */
  readonly id: string;
  readonly expected: Observation;
  /** What was seen. Fields that are not expected are measurements. Nothing, if there is no telling. */
  look(on: On): Observation | undefined;
}

export type PlatformProbe = Probe<Platform>;

export interface ProbeResult {
  readonly id: string;
  readonly verdict: 'holds' | 'differs' | 'unknown';
  readonly remarks: readonly string[];
}

export function judged<On>(
  { id, expected }: Probe<On>,
  seen: Observation | undefined,
): ProbeResult {
  if (!seen) return { id, verdict: 'unknown', remarks: [] };
  const shown = (value: unknown) => JSON.stringify(value ?? null);
  const differences = Object.keys(expected)
    .filter((name) => shown(seen[name]) !== shown(expected[name]))
    .map((name) => `${name}: ${shown(seen[name])} ≠ ${shown(expected[name])}`);
  const measurements = Object.keys(seen)
    .filter((name) => !(name in expected))
    .map((name) => `${name}: ${shown(seen[name])}`);
  const verdict = differences.length ? 'differs' : 'holds';
  return { id, verdict, remarks: [...differences, ...measurements] };
}
