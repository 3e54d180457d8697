import { total } from '../../../engine/numbers/exact';
import { resolveSteps } from '../../../engine/play/resolve';
import type { Step } from '../../../engine/rulebook/steps';
import type { Bout } from '../../../engine/rulebook/contests';
import { figure } from '../../../engine/text/figures';
import { say } from '../../../engine/text/language';
import { contestsOf, freePair, starting } from '../../actions/start-contest';
import type { Matchup, ContestOdds } from '../../protocol';
import type { Campaign } from '../../storage/campaign';
import { withoutTableDice } from '../../storage/game';
import { throwawayDice } from '../../storage/secret';
import { soundWorld } from '../views/present';
import * as texts from './texts';

const MOST_TRIALS = 200;
/** Past the time allowed, a slow server stops at the next multiple of this. */
const BATCH = 20;
const ALLOWED_MS = 1500;

export function oddsOf(campaign: Campaign, match: Matchup): ContestOdds {
  const { language } = campaign;
  const world = soundWorld(campaign);
  const contests = contestsOf(campaign, match);
  const open = contests
    .open(world)
    .find(({ sides }) => match.between.every((id, at) => id === sides[at]?.id));
  const sides = open?.sides ?? freePair(campaign, match);
  const bouts = trialsOf(campaign, match, open ? [] : [starting(campaign, match).run]);

  const mean = (of: (bout: Bout) => number) => total(bouts.map(of)).over(bouts.length);
  const chanceOf = (side: Bout['winner']) =>
    figure(
      mean(({ winner }) => Number(winner === side)),
      language,
      '%',
      1,
    );
  const rowOf = (side: 0 | 1) => {
    const lost = mean(({ losses }) => losses[side]);
    return [say(sides[side].name, language), chanceOf(side), figure(lost, language, '', 1)];
  };
  const toTheEnd = contests.finish !== undefined;
  const neither = toTheEnd ? texts.drawn : texts.goesOn;
  return {
    trials: bouts.length,
    toTheEnd,
    table: {
      title: texts.odds[language],
      header: [texts.winner, texts.chance, contests.losses].map((name) => name[language]),
      rows: [rowOf(0), rowOf(1), [neither[language], chanceOf(undefined), '']],
      figures: [1, 2],
    },
  };
}

function trialsOf(campaign: Campaign, match: Matchup, before: readonly Step[]): Bout[] {
  const { position, rulebooks, platform } = campaign;
  const contests = contestsOf(campaign, match);
  const unrolled = withoutTableDice(position);
  const bouts: Bout[] = [];
  const trial: Step = (turn) => void bouts.push(contests.trial(turn, match.between));
  const steps = [...before, trial].map((step) => [match.rulebook, step] as const);

  const dice = throwawayDice(platform);
  const now = () => Date.parse(platform.now());
  const until = now() + ALLOWED_MS;
  do {
    for (let n = 0; n < BATCH; n++) resolveSteps(unrolled, rulebooks, dice(bouts.length), steps);
  } while (bouts.length < MOST_TRIALS && now() < until);
  return bouts;
}
