import { useEffect } from 'preact/hooks';
import type { Verification } from '../../campaign/protocol';
import { useTask } from '../hooks';
import { Button } from '../parts/controls';
import { Lines } from '../parts/display';
import { Feedback } from '../parts/feedback';
import { Meter } from '../parts/meter';
import { ask } from '../server';
import { useSlices } from '../slices';
import { t } from '../speech';
import * as common from '../texts/common';
import * as texts from '../texts/verify';

/** Beyond this, a list other than the failures starts folded. */
const LONG = 8;

export function Verify() {
  const task = useTask();
  const { parts, gather, cancel } = useSlices<Verification>();
  const start = () => {
    task.run(() => gather((before) => ask('verify', { from: before?.next })));
  };
  useEffect(start, []);
  const last = parts[parts.length - 1];
  return (
    <>
      <p class="quiet">{t(texts.about)}</p>
      <Feedback of={task} />
      {task.busy && (
        <Meter
          label={t(last ? texts.checked(last) : common.reading)}
          reached={last}
          onCancel={cancel}
        />
      )}
      {last && !task.busy && <Verdict {...last} />}
      {last?.findings.map(({ kind, heading }, at) => {
        const lines = parts.flatMap(({ findings }) => findings[at]?.lines ?? []);
        return (
          lines.length > 0 && (
            <details key={kind} open={kind === 'failure' || lines.length <= LONG}>
              <summary>
                {heading} <small>{lines.length}</small>
              </summary>
              <Lines lines={lines} />
            </details>
          )
        );
      })}
      {!task.busy && (
        <div class="row end foot">
          <Button onClick={start}>{t(texts.again)}</Button>
        </div>
      )}
    </>
  );
}

/** A check that was cut short can have failed, but cannot have passed. */
function Verdict({ passed, verdict, summary, next, done, total }: Verification) {
  const undecided = passed && next !== undefined;
  return (
    <div role="status" class={`notice ${undecided ? 'warn' : passed ? 'good' : 'bad'}`}>
      <strong>{undecided ? t(texts.unfinished) : verdict}</strong>
      <p>
        {t(texts.checked({ done, total }))}. {summary}
      </p>
    </div>
  );
}
