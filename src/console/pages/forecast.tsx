import { useState } from 'preact/hooks';
import type { Calls, Forecast, ForecastQuestion, ForecastSlice } from '../../campaign/protocol';
import { useQuery, useTask } from '../hooks';
import { Button, Checkbox, choicesOf, Form, Select, TextField } from '../parts/controls';
import { Section, Table, Tables } from '../parts/display';
import { FanChart } from '../parts/fan-chart';
import { Feedback, Loaded } from '../parts/feedback';
import { Meter } from '../parts/meter';
import { ask } from '../server';
import { useSlices } from '../slices';
import { t } from '../speech';
import * as texts from '../texts/forecast';

type Rules = Calls['houseRules']['result']['rules'];
type Changes = NonNullable<ForecastQuestion['changes']>;

const TURNS = choicesOf(['1', '2', '3', '5', '10', '20', '30', '50']);
const RUNS = choicesOf(['20', '50', '100', '200', '500']);

export function ForecastPage() {
  const query = useQuery('houseRules', {});
  return <Loaded query={query}>{({ rules }) => <Forecaster rules={rules} />}</Loaded>;
}

function Forecaster({ rules }: { rules: Rules }) {
  const [turns, setTurns] = useState('5');
  const [runs, setRuns] = useState('100');
  const [autopilot, setAutopilot] = useState(false);
  const [changes, setChanges] = useState<Changes>([]);
  const [forecast, setForecast] = useState<Forecast>();
  const task = useTask();
  const { parts, gather, cancel } = useSlices<ForecastSlice>();

  const start = () => {
    const question = { turns: Number(turns), runs: Number(runs), autopilot, changes };
    task.run(async () => {
      setForecast(undefined);
      const slices = await gather((before) =>
        ask('forecastRuns', { ...question, from: before?.next }),
      );
      // After Cancel, the runs that were played still make a forecast.
      const [game, played] = [slices[0]?.game, slices.flatMap((slice) => slice.runs)];
      if (game !== undefined) setForecast(await ask('forecast', { ...question, game, played }));
    });
  };
  const reached = parts[parts.length - 1] ?? { done: 0, total: Number(runs) };
  return (
    <>
      {!forecast && <p class="quiet">{t(texts.about)}</p>}
      <Form onSubmit={start}>
        <div class="row fields">
          <Select label={t(texts.turns)} value={turns} choices={TURNS} onChange={setTurns} focus />
          <Select label={t(texts.runs)} value={runs} choices={RUNS} onChange={setRuns} />
          <RulePicker rules={rules} changes={changes} onChange={setChanges} />
        </div>
        <SecondSet rules={rules} changes={changes} onChange={setChanges} />
        <div class="row">
          <div class="grow">
            <Checkbox label={t(texts.autopilot)} value={autopilot} onChange={setAutopilot} />
          </div>
          <Button look="primary" off={task.busy}>
            {t(texts.start)}
          </Button>
        </div>
      </Form>
      <Feedback of={task} />
      {task.busy && <Meter label={t(texts.played(reached))} reached={reached} onCancel={cancel} />}
      {forecast && <Findings {...forecast} />}
    </>
  );
}

interface ChangesProps {
  readonly rules: Rules;
  readonly changes: Changes;
  readonly onChange: (changes: Changes) => void;
}

function RulePicker({ rules, changes, onChange }: ChangesProps) {
  const left = rules.filter(({ id }) => !changes.some(({ rule }) => rule === id));
  return (
    <Select
      label={t(texts.compare)}
      value=""
      choices={[{ value: '', label: t(texts.chooseRule) }, ...choicesOf(left.map(({ id }) => id))]}
      onChange={(rule) => {
        const chosen = left.find(({ id }) => id === rule);
        if (chosen) onChange([...changes, { rule, value: chosen.value }]);
      }}
    />
  );
}

function SecondSet({ rules, changes, onChange }: ChangesProps) {
  return (
    <>
      {changes.map((change) => {
        const { meaning = '', value = '' } = rules.find(({ id }) => id === change.rule) ?? {};
        return (
          <div class="row" key={change.rule}>
            <div class="grow">
              <TextField
                label={change.rule}
                hint={`${meaning} ${t(texts.presently({ value: value || '—' }))}`}
                value={change.value}
                onChange={(typed) => {
                  onChange(
                    changes.map((each) => (each === change ? { ...each, value: typed } : each)),
                  );
                }}
              />
            </div>
            <Button
              look="plain"
              label={`${t(texts.remove)} ${change.rule}`}
              onClick={() => {
                onChange(changes.filter((each) => each !== change));
              }}
            >
              {t(texts.remove)}
            </Button>
          </div>
        );
      })}
    </>
  );
}

/** The first few figures are a rulebook's most telling, and the rest start folded. */
const UNFOLDED = 4;

function Findings({ title, notes, legend, chances, figures }: Forecast) {
  return (
    <>
      <Section title={title}>
        <p class="quiet">{[...notes, t(texts.howDrawn)].join(' ')}</p>
        <ul class="legend">
          {legend.map((line, set) => (
            <li class={`set-${set}`}>{line}</li>
          ))}
        </ul>
      </Section>
      {chances.rows.length > 0 && <Tables tables={[chances]} />}
      {figures.map((figure, at) => (
        <details open={at < UNFOLDED}>
          <summary>{figure.table.title}</summary>
          <div class="stack">
            <div class="fans">
              {figure.fans.map((fan) => (
                <FanChart fan={fan} of={figure} />
              ))}
            </div>
            <Table table={figure.table} />
          </div>
        </details>
      ))}
    </>
  );
}
