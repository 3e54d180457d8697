import type { ComponentChildren } from 'preact';
import type { ShownTrouble } from '../../campaign/protocol';
import { useTask, type Progress, type Query } from '../hooks';
import { ask } from '../server';
import { t } from '../speech';
import * as texts from '../texts/common';
import { Button } from './controls';

/** The bar while work runs, and the reason if it fails. */
export function Feedback({ of: { busy, failure }, retry }: { of: Progress; retry?: () => void }) {
  return (
    <>
      <div role="status" class={busy ? 'progress' : 'unseen'}>
        <span class="unseen">{busy && t(texts.working)}</span>
      </div>
      {failure && (
        <div role="alert" class="notice bad">
          <strong>{failure.title}</strong>
          <Troubles troubles={failure.troubles} />
          {failure.unanswered && <p>{t(texts.mayHaveRun)}</p>}
          {failure.unanswered && <p>{t(texts.severalAccounts)}</p>}
          {retry && <Button onClick={retry}>{t(texts.tryAgain)}</Button>}
        </div>
      )}
    </>
  );
}

interface LoadedProps<Result> {
  readonly query: Query<Result>;
  readonly children: (result: Result) => ComponentChildren;
  /** For a form, which must not lose what was typed. Otherwise nothing out of date is shown. */
  readonly keep?: boolean;
}

export function Loaded<Result>({ query, children, keep = false }: LoadedProps<Result>) {
  const { result, busy, failure, reload } = query;
  const shown = keep || (!busy && !failure) ? result : undefined;
  return (
    <>
      <Feedback of={query} retry={reload} />
      {shown !== undefined && children(shown)}
      {shown === undefined && busy && <p class="empty">{t(texts.reading)}</p>}
    </>
  );
}

export function Troubles({ troubles }: { troubles: readonly ShownTrouble[] }) {
  if (troubles.length === 0) return null;
  return (
    <ul class="lines">
      {troubles.map((trouble) => (
        <li key={trouble.text}>
          <TroubleLine {...trouble} />
        </li>
      ))}
    </ul>
  );
}

function TroubleLine({ tab, cell, text }: ShownTrouble) {
  if (!tab) return <>{text}</>;
  // The text starts with the address, in which the tab's name may be quoted.
  const end = text.indexOf(cell ? `!${cell}: ` : `${tab}: `);
  const length = end < 0 ? text.length : end + (cell ? cell.length + 1 : tab.length);
  return (
    <>
      <Jump to={{ tab, cell }}>{text.slice(0, length)}</Jump>
      {text.slice(length)}
    </>
  );
}

/** A link to a cell. */
export function Jump(props: {
  to: Pick<ShownTrouble, 'tab' | 'cell'>;
  label?: string;
  children: ComponentChildren;
}) {
  const task = useTask();
  return (
    <>
      <Button
        look="link"
        label={props.label}
        onClick={() => {
          task.run(() => ask('jump', props.to));
        }}
      >
        {props.children}
      </Button>
      <Feedback of={task} />
    </>
  );
}
