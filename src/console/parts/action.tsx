/** The path of every action: prepare, confirm, commit. */
import { useState } from 'preact/hooks';
import type { Action, Confirmation, DiceWanted, Done } from '../../campaign/protocol';
import { announceChange } from '../changes';
import { useTask } from '../hooks';
import { ask, failureOf, rebuildMenu } from '../server';
import { t } from '../speech';
import * as texts from '../texts/common';
import { Button, Checkbox } from './controls';
import { Lines } from './display';
import { Feedback } from './feedback';
import { Modal } from './modal';
import { ThreadDice } from './thread-dice';

interface Pending extends Confirmation {
  readonly action: Action;
  readonly verb: string;
  /** It has been confirmed, and waits for these. */
  readonly dice?: DiceWanted | undefined;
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
  const commit = async (agreed: Pending, newDice = false) => {
    const { action, token } = agreed;
    let dice: DiceWanted | undefined;
    try {
      const chosen = { ...action, ...(newDice && { newDice }) };
      const done = await ask('commit', { action: chosen, token });
      if (action.kind === 'undo' || action.kind === 'language') await rebuildMenu();
      onDone(done, action);
    } catch (error) {
      dice = failureOf(error).dice;
      if (!dice) throw error;
    } finally {
      if (!dice) announceChange();
      setPending(dice && { ...agreed, dice });
    }
  };
  /** Hours may have passed, so the GM is asked again if there is more to know than they agreed to. */
  const resume = ({ action: before, verb, notes }: Pending, rollRest: boolean) => {
    const action = { ...before, ...(rollRest && { rollRest }) };
    task.run(async () => {
      const prepared = await ask('prepare', { action }).catch((error: unknown) => {
        setPending(undefined);
        throw error;
      });
      const next = { ...prepared, action, verb };
      if (next.notes.every((note) => notes.includes(note))) await commit(next);
      else setPending(next);
    });
  };
  const cancel = () => {
    setPending(undefined);
  };

  const view = (
    <>
      <Feedback of={task} />
      {pending && !pending.dice && (
        <Confirm
          pending={pending}
          busy={task.busy}
          onConfirm={(newDice) => {
            task.run(() => commit(pending, newDice));
          }}
          onCancel={cancel}
        />
      )}
      {pending?.dice && (
        <ThreadDice
          action={pending.action}
          dice={pending.dice}
          busy={task.busy}
          onKept={() => {
            resume(pending, false);
          }}
          onRollRest={() => {
            resume(pending, true);
          }}
          onLater={cancel}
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
  return (
    <Modal title={title} busy={props.busy} onCancel={props.onCancel}>
      <Lines lines={notes} />
      {offersNewDice && <Checkbox label={t(texts.newDice)} value={newDice} onChange={setNewDice} />}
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
    </Modal>
  );
}
