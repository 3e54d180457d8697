import * as v from 'valibot';
import { shownValue } from '../features/forecast/changes';
import { playRuns } from '../features/forecast/runs';
import { MOST_RUNS, MOST_TURNS, studyOf } from '../features/forecast/study';
import { summaryOf } from '../features/forecast/summary';
import { soundWorld } from '../features/views/present';
import type { ForecastCalls } from '../protocol';
import { flag, nothing, someText } from '../protocol/fields';
import { Refusal } from '../refusal';
import { houseRulesOf } from '../storage/tables/house-rules';
import { wrongCall } from '../texts';
import type { CallHandlers } from './handlers';

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

const question = () => ({
  turns: upTo(MOST_TURNS),
  runs: upTo(MOST_RUNS),
  autopilot: flag(),
  changes: v.optional(v.array(v.object({ rule: v.string(), value: v.string() }))),
  seed: someText(),
});

const future = () =>
  v.object({
    figures: v.array(v.array(v.number())),
    befell: v.array(v.array(v.string())),
    stopped: someText(),
  });

export const forecastCalls: CallHandlers<keyof ForecastCalls> = {
  houseRules: {
    takes: nothing,
    gives: ({ open }) => {
      const campaign = open();
      const world = soundWorld(campaign);
      const { language } = world;
      return {
        rules: houseRulesOf(world.rulebooks).map((rule) => ({
          id: rule.id,
          meaning: rule.meaning[language],
          value: shownValue(campaign, rule.id, world.rule(rule), language),
        })),
      };
    },
  },
  forecastRuns: {
    takes: () => ({
      ...question(),
      from: v.optional(v.object({ run: upTo(MOST_RUNS), seed: v.string(), game: v.string() })),
    }),
    gives: ({ open }, { from, ...asked }) => playRuns(open(), asked, from),
  },
  forecast: {
    takes: () => ({
      ...question(),
      game: v.string(),
      played: v.pipe(v.array(v.array(future())), v.minLength(1)),
    }),
    gives: ({ open }, { game, played, ...asked }) => {
      const campaign = open();
      const study = studyOf(campaign, asked, game);
      if (played.some((run) => run.length !== study.starts.length)) {
        throw new Refusal(wrongCall, [], 'request');
      }
      return summaryOf(study, played, campaign.language);
    },
  },
};
