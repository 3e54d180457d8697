import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PageName } from '../campaign/protocol';
import { expectChange } from './changes';
import { useTask } from './hooks';
import { frameOf, opening, titleOf } from './opening';
import { Button } from './parts/controls';
import { Feedback } from './parts/feedback';
import { ask, closePage } from './server';

/** Shows another page in this frame. */
export const Turning = createContext<(view: PageName) => void>(() => undefined);

interface LinkProps {
  readonly view: PageName;
  readonly look?: 'primary' | 'plain';
  readonly label?: string;
}

export function PageLink({ view, look, label = titleOf(view) }: LinkProps) {
  const turnTo = useContext(Turning);
  const task = useTask();
  const [here, there] = [opening.view, view].map((each) => frameOf(each) === 'sidebar');
  const go = () => {
    if (here && there) {
      turnTo(view);
      return;
    }
    task.run(async () => {
      await ask('open', { view });
      expectChange();
      // A dialog would stand between the GM and the sidebar.
      if (there) closePage();
    });
  };
  return (
    <>
      <Button look={look} off={task.busy} onClick={go}>
        {label}
      </Button>
      <Feedback of={task} />
    </>
  );
}

export function BackToConsole() {
  return (
    <div class="links">
      <PageLink view="console" look="plain" label={`← ${titleOf('console')}`} />
    </div>
  );
}
