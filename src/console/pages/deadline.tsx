import { useState } from 'preact/hooks';
import type { Calls, Done, Schedule } from '../../campaign/protocol';
import { announceChange } from '../changes';
import { useQuery, useTask } from '../hooks';
import { PageLink } from '../navigation';
import { Button, Form, Radios, TextField } from '../parts/controls';
import { Outcome } from '../parts/display';
import { Feedback } from '../parts/feedback';
import type { GameProps } from '../parts/game';
import { ask } from '../server';
import { t } from '../speech';
import * as texts from '../texts/deadline';
import { deadline as deadlineIs, save } from '../texts/status';

/** The console's lines on the deadline. */
export function Countdown({ status: { deadline, timing }, reload }: GameProps) {
  const { paused, left, notices } = timing;
  const task = useTask();
  const [done, setDone] = useState<Done>();
  const send = (request: () => Promise<Done>) => () => {
    task.run(() => request().then(setDone).then(reload));
  };
  return (
    <>
      {deadline && <p class="quiet">{t(deadlineIs({ when: deadline }))}</p>}
      {left && <p>{left}</p>}
      <div class="links">
        {left && (
          <>
            <Button
              look="plain"
              off={task.busy}
              onClick={send(() => ask('pause', { paused: !paused }))}
            >
              {t(paused ? texts.resume : texts.pause)}
            </Button>
            <Button look="plain" off={task.busy} onClick={send(() => ask('extend', { by: '1' }))}>
              {t(texts.oneMoreDay)}
            </Button>
          </>
        )}
        <PageLink view="deadline" look="plain" label={deadline ? t(texts.change) : undefined} />
      </div>
      <Feedback of={task} />
      {done?.report && <Outcome done={done} />}
      {notices.map((notice) => (
        <div class="notice warn">
          {notice.split('\n').map((line) => (
            <p>{line}</p>
          ))}
        </div>
      ))}
    </>
  );
}

export function SetDeadline({ status: { timing, language }, reload }: GameProps) {
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // Only what the GM has touched is sent, so a turn played meanwhile keeps its new deadline.
  const [typed, setTyped] = useState<Partial<Schedule>>(
    timing.schedule.timeZone ? {} : { timeZone: ownZone },
  );
  const [done, setDone] = useState<Done>();
  const task = useTask();
  const field = <Name extends keyof Schedule>(name: Name) => ({
    label: t(texts[name]),
    value: { ...timing.schedule, ...typed }[name],
    onChange: (value: Schedule[Name]) => {
      setDone(undefined);
      setTyped({ ...typed, [name]: value });
    },
  });
  const submit = () => {
    task.run(async () => {
      setDone(await ask('reschedule', { schedule: typed }));
      announceChange();
      reload();
    });
  };
  return (
    <Form onSubmit={submit}>
      <TextField
        {...field('deadline')}
        example="2030-01-31 20:00"
        hint={t(texts.deadlineHint)}
        focus
      />
      <AsUnderstood
        request={{ text: field('deadline').value, timeZone: field('timeZone').value, language }}
        onChoose={field('deadline').onChange}
      />
      <div class="row">
        <TextField {...field('turnLength')} example={t(texts.lengthExample)} />
        <TextField
          {...field('timeZone')}
          example="UTC"
          suggestions={[...new Set([ownZone, 'UTC'])]}
        />
      </div>
      <small>{t(texts.lengthHint)}</small>
      <Radios
        {...field('automatic')}
        choices={timing.choices.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <small>{t(texts.automaticHint)}</small>
      <div class="row end">
        <Button look="primary" off={task.busy}>
          {t(save)}
        </Button>
      </div>
      <Feedback of={task} />
      {done && <Outcome done={done} />}
    </Form>
  );
}

/** Keeps the last reading on show while the next is on its way, so that the form does not jump. */
function AsUnderstood(props: {
  request: Calls['readDeadline']['request'];
  onChoose: (deadline: string) => void;
}) {
  const { result, busy, failure } = useQuery('readDeadline', props.request);
  const { kind = 'blank', told = '', choices = [] } = (failure ? undefined : result) ?? {};
  const look = { blank: '', date: 'good', words: 'warn', ambiguous: 'warn', impossible: 'bad' }[
    kind
  ];
  return (
    <div aria-live="polite" class={look && `notice ${look}`}>
      {kind === 'ambiguous' ? t(texts.whichDate) : told}
      {choices.map(({ deadline, name }) => (
        <div>
          <Button
            look="link"
            off={busy}
            onClick={() => {
              props.onChoose(deadline);
            }}
          >
            {name}
          </Button>
        </div>
      ))}
    </div>
  );
}
