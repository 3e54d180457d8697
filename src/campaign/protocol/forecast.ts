/** The calls behind Forecast. They are for the GM alone, and write nothing. */
import type { Slice } from './slices';
import type { TextTable } from './views';

export interface ForecastQuestion {
  readonly turns: number;
  readonly runs: number;
  /** Every silent side goes on autopilot, and not only those that are set to. */
  readonly autopilot?: boolean;
  /** A second set of house rules: the present ones with these values, typed as in a cell. */
  readonly changes?: readonly { readonly rule: string; readonly value: string }[];
  /** Fixes the throwaway dice, so that a forecast can be repeated. */
  readonly seed?: string;
}

export interface ForecastCursor {
  readonly run: number;
  readonly seed: string;
  /** Of the game as the first slice read it. */
  readonly game: string;
}

/** One way that the turns went, under one set of house rules. */
export interface Future {
  /** For each figure, its value after each of the turns that are charted. */
  readonly figures: readonly (readonly number[])[];
  /** For each chance, those to whom it happened. */
  readonly befell: readonly (readonly string[])[];
  /** Why a turn could not be played. The figures then stay where they were. */
  readonly stopped?: string | undefined;
}

/** A future for each set of house rules, all on the same dice. */
export type Run = readonly Future[];

export interface ForecastSlice extends Slice<ForecastCursor> {
  readonly game: string;
  readonly runs: readonly Run[];
}

/** Each list has a value for each of the chart's turns. */
export interface Band {
  readonly low: readonly number[];
  readonly median: readonly number[];
  readonly high: readonly number[];
}

export interface Fan {
  readonly name: string;
  /** One for each set of house rules. */
  readonly bands: readonly Band[];
}

export interface ForecastFigure {
  readonly percent: boolean;
  /** How many turns from now each point is. */
  readonly turns: readonly number[];
  readonly fans: readonly Fan[];
  /** The same, at the end. */
  readonly table: TextTable;
}

export interface Forecast {
  /** Says how many runs it rests on. */
  readonly title: string;
  readonly notes: readonly string[];
  /** What each set of house rules is, if there are two. */
  readonly legend: readonly string[];
  readonly chances: TextTable;
  readonly figures: readonly ForecastFigure[];
}

export interface ForecastCalls {
  /** What a second set can change. `value` is the present one. */
  houseRules: {
    request: object;
    result: {
      readonly rules: readonly {
        readonly id: string;
        readonly meaning: string;
        readonly value: string;
      }[];
    };
  };
  forecastRuns: {
    request: ForecastQuestion & { readonly from?: ForecastCursor };
    result: ForecastSlice;
  };
  /** Sums up the runs that the slices gave, which may be fewer than were asked for. */
  forecast: {
    request: ForecastQuestion & { readonly game: string; readonly played: readonly Run[] };
    result: Forecast;
  };
}
