/** What a draft would do to each row, as the sheet stands. Nothing is written. */
import { resolveSteps } from '../../../engine/play/resolve';
import { say, type Language } from '../../../engine/text/language';
import { own, trialOf, type Trial } from '../../../rulebooks/own';
import type { Calls, RuleTrial, TriedRow } from '../../protocol';
import { worded } from '../../refusal';
import { demandStarted, type Campaign } from '../../storage/campaign';
import { builtInOf } from '../../storage/rulebooks';
import { throwawayDice } from '../../storage/secret';
import { definitionsOf, withDraft } from './draft';

/** More than anyone would scroll through. Rows that stop the rule are shown first, so none is missed. */
const MOST_ROWS = 100;

export function tryDraft(
  campaign: Campaign,
  { draft, line }: Calls['tryRule']['request'],
): RuleTrial {
  demandStarted(campaign);
  const { position, platform, language, troubles } = campaign;
  // A row that cannot be read is missing from the tables, and would be missing from every sum.
  if (troubles.length > 0) {
    const shown = troubles.map((trouble) => worded(trouble, language));
    return { rows: [], more: 0, rolled: false, troubles: shown };
  }
  const { definitions, subject } = withDraft(definitionsOf(campaign), draft);
  const trial = trialOf(definitions, builtInOf(campaign), subject, line);
  let trials: readonly Trial[] = [];
  const { rolls } = resolveSteps(
    position,
    trial.rulebooks,
    throwawayDice(platform)(position.turn),
    [
      [
        own.id,
        (turn) => {
          trials = trial.run(turn);
        },
      ],
    ],
  );
  const isStop = ({ outcome }: Trial) => outcome === 'stopped';
  const ranked =
    trials.length > MOST_ROWS
      ? [...trials.filter(isStop), ...trials.filter((each) => !isStop(each))]
      : trials;
  return {
    rows: ranked.slice(0, MOST_ROWS).map((each) => wordedTrial(each, language)),
    more: Math.max(0, trials.length - MOST_ROWS),
    rolled: rolls.length > 0,
    troubles: [],
  };
}

function wordedTrial(
  { row, outcome, condition, changes, said }: Trial,
  language: Language,
): TriedRow {
  return {
    row,
    outcome,
    condition: condition && say(condition, language),
    changes: changes.map(({ what, before, after, working }) => ({
      what: say(what, language),
      before: say(before, language),
      after: say(after, language),
      working: say(working, language),
    })),
    said: said && say(said, language),
  };
}
