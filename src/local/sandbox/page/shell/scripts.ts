import type { DialogAnswer, Dialog, Selection, Shown } from '../../../host/transcript';
import type { ScriptRun } from '../../protocol';
import type { CallOutcome } from '../frame/messages';
import { api, messageOf } from './api';
import type { Sync } from './sync';

export interface Stage {
  readonly selection: () => Selection | undefined;
  readonly show: (shown: Shown) => void;
  readonly ask: (dialog: Dialog) => Promise<DialogAnswer>;
}

export type RunScript = (
  from: ScriptRun['from'],
  name: string,
  args?: unknown[],
) => Promise<CallOutcome>;

/** Runs a function of the add-on to its end, through all of its dialogs. */
export function scriptsOn(path: string, sync: Sync, stage: Stage): RunScript {
  return async (from, name, args = []) => {
    try {
      const unasked = from === 'page' && !(document.activeElement instanceof HTMLIFrameElement);
      await (unasked ? sync.saved() : sync.flush());
      let step = await api('run', {
        path,
        from,
        name,
        args,
        unasked,
        selection: stage.selection(),
      });
      for (;;) {
        const { execution, pause, shown, status } = step;
        // The script has run whether or not this works, and the bar shows a failure.
        await sync.catchUp(status).catch(() => undefined);
        shown.forEach(stage.show);
        if (pause.kind === 'returned') return { value: pause.value };
        if (pause.kind === 'failed') return { error: pause.message };
        const answer = await stage.ask(pause.dialog);
        await sync.flush();
        step = await api('answer', { execution, answer });
      }
    } catch (error) {
      return { error: messageOf(error) };
    }
  };
}
