/** Plays the coming turns again and again, a slice at a time. */
import { cached, range } from '../../../engine/collections';
import { seededDice, seedsFor } from '../../../engine/dice/seeds';
import { resolveTurn } from '../../../engine/play/resolve';
import { Halt } from '../../../engine/problem';
import { readingsOf, type Movement } from '../../../engine/rulebook/series';
import { say } from '../../../engine/text/language';
import { worldOf, type Position } from '../../../engine/world';
import type { ForecastCursor, ForecastQuestion, ForecastSlice, Future, Run } from '../../protocol';
import { Refusal } from '../../refusal';
import type { Campaign } from '../../storage/campaign';
import { studyOf, type Study } from './study';
import * as texts from './texts';

/** A slice starts no new run after this long, nor after this much work, counted in rows times turns. */
const ALLOWED_MS = 5000;
const ALLOWED_WORK = 15_000;
/** A run cannot be split, so one that takes this long is given up. Google allows six minutes. */
const LONGEST_MS = 90_000;
/** A slice is two reads. Google allows 60 a minute. */
const PACE_MS = 2500;

export function playRuns(
  campaign: Campaign,
  asked: ForecastQuestion,
  from?: ForecastCursor,
): ForecastSlice {
  const { platform, position } = campaign;
  const started = Date.parse(platform.now());
  const elapsed = () => Date.parse(platform.now()) - started;
  const study = studyOf(campaign, asked, from?.game);
  const seed = from?.seed ?? asked.seed ?? platform.randomText();
  const first = from?.run ?? 0;
  const work = Object.values(position.tables).flat().length * asked.turns * study.starts.length;
  const afterTurn = () => {
    if (elapsed() > LONGEST_MS) throw new Refusal(texts.tooLong);
  };

  const runs: Run[] = [];
  do {
    // The campaign's secret is a bare hash, so it cannot be this.
    const secret = `forecast ${seed} ${first + runs.length}`;
    runs.push(study.starts.map((start) => futureOf(study, start, secret, afterTurn)));
  } while (
    first + runs.length < asked.runs &&
    (runs.length + 1) * work <= ALLOWED_WORK &&
    elapsed() < ALLOWED_MS
  );
  const done = first + runs.length;
  return {
    done,
    total: asked.runs,
    paceMs: PACE_MS,
    game: study.print,
    runs,
    next: done < asked.runs ? { run: done, seed, game: study.print } : undefined,
  };
}

function futureOf(study: Study, start: Position, secret: string, afterTurn: () => void): Future {
  const { set, autopilot, points, chances } = study;
  const { rulebooks } = set;
  const dice = (turn: number) => seededDice(seedsFor(secret, turn, 0));
  const befell = chances.map(() => new Set<string>());
  const taken: number[][] = [];
  let position = start;
  let stopped: string | undefined;
  try {
    for (const ahead of range(1, Math.max(...points))) {
      const before = worldOf(position, rulebooks);
      const outcome = resolveTurn(position, rulebooks, { dice, autopilot });
      position = { ...position, turn: position.turn + 1, tables: outcome.tables };
      const played = { ...outcome, before, after: worldOf(position, rulebooks) };
      chances.forEach((chance, at) => {
        for (const name of chance.befell(played)) befell[at]?.add(name);
      });
      if (points.includes(ahead)) taken.push(figuresAt(study, position, outcome.ledger));
      afterTurn();
    }
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    stopped = error.problems.map(({ text }) => say(text, start.language)).join(' ');
    const last = figuresAt(study, position, []);
    while (taken.length < points.length) taken.push(last);
  }
  return {
    figures: study.figures.map((_, at) => taken.map((values) => values[at] ?? 0)),
    befell: befell.map((names) => [...names]),
    stopped,
  };
}

/** A row that has left its tab has nothing. */
function figuresAt(study: Study, position: Position, ledger: readonly Movement[]): number[] {
  const world = worldOf(position, study.set.rulebooks);
  const readings = new Map<string, Map<string, number>>();
  return study.figures.map(
    ({ series, name }) =>
      cached(readings, series.id, () => readingsOf(series, world, ledger)).get(name) ?? 0,
  );
}
