/** The path of every action: prepare, confirm, commit. */
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action, Confirmation, Done } from '../../campaign/protocol';
import { announceChange } from '../changes';
import { useTask } from '../hooks';
import { ask, rebuildMenu } from '../server';
import { t } from '../speech';
import * as texts from '../texts/common';
import { Button, Checkbox } from './controls';
import { Lines } from './display';
import { Feedback } from './feedback';

interface Pending extends Confirmation {
  readonly action: Action;
  readonly verb: string;
}

/** `view` is to be drawn wherever a failure should appear. */
export function useAction(onDone: (done: Done, action: Action) => void) {
  const task = useTask();
  const [pending, setPending] = useState<Pending>();

  const start = (action: Action, verb: string) => {
    task.run(async () => {
      setPending({ ...(await ask('prepare', { action })), action, verb });
    });
  };
  const commit = ({ action, token }: Pending, newDice: boolean) => {
    task.run(async () => {
      try {
        const chosen = { ...action, ...(newDice && { newDice }) };
        const done = await ask('commit', { action: chosen, token });
        if (action.kind === 'undo' || action.kind === 'language') await rebuildMenu();
        onDone(done, action);
      } finally {
        announceChange();
        setPending(undefined);
      }
    });
  };

  const view = (
    <>
      <Feedback of={task} />
      {pending && (
        <Confirm
          pending={pending}
          busy={task.busy}
          onConfirm={(newDice) => {
            commit(pending, newDice);
          }}
          onCancel={() => {
            setPending(undefined);
          }}
        />
      )}
    </>
  );
  return { start, busy: task.busy, view };
}

function Confirm(props: {
  pending: Pending;
  busy: boolean;
  onConfirm: (newDice: boolean) => void;
  onCancel: () => void;
}) {
  const { title, notes, idle, offersNewDice, verb } = props.pending;
  const [newDice, setNewDice] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        if (!props.busy) props.onCancel();
      }}
    >
      <div class="stack">
        {/* The focus starts here, so that a key held down confirms nothing. */}
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        <Lines lines={notes} />
        {offersNewDice && (
          <Checkbox label={t(texts.newDice)} value={newDice} onChange={setNewDice} />
        )}
        {props.busy && <div class="progress" />}
        <div class="row end">
          <Button off={props.busy} onClick={props.onCancel}>
            {t(idle ? texts.close : texts.cancel)}
          </Button>
          {!idle && (
            <Button
              look="primary"
              off={props.busy}
              onClick={() => {
                props.onConfirm(newDice);
              }}
            >
              {props.busy ? t(texts.working) : verb}
            </Button>
          )}
        </div>
      </div>
    </dialog>
  );
}
