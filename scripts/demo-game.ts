/** A demo on the built add-on, for the scripts that play one. */
import { join } from 'node:path';
import type { Language } from '../src/engine/text/language';
import { ask, perform } from '../src/local/calls';
import { emptyState, Host, loadAddon } from '../src/local/host';

/** Long enough for the quotas to refill. */
const PAUSE_MS = 60_000;

export function startDemo(game: { demo: string; scale?: number; language?: Language }): Host {
  const { demo, scale, language } = game;
  const host = new Host(loadAddon(join(import.meta.dirname, '..')), emptyState());
  ask<'newGame'>(host, {
    call: 'newGame',
    start: { kind: 'demo', demo, scale },
    language,
    seed: 'demo',
  });
  return host;
}

/** Both halves of Advance turn, each in a fresh context. The host's stats are then this turn's. */
export function playOnAutopilot(host: Host): void {
  host.sleep(PAUSE_MS);
  host.resetStats();
  perform(host, { kind: 'advance', autopilot: true });
}
