import { render } from 'preact';
import { useState } from 'preact/hooks';
import { Turning } from './navigation';
import { frameOf, opening, titleOf } from './opening';
import { PAGES } from './pages/index';
import { useFocus } from './parts/controls';
import { closePage } from './server';
import { speak } from './speech';
import type { PageName } from '../campaign/protocol';

function Frame({ view }: { view: PageName }) {
  const element = useFocus<HTMLElement>();
  const Page = PAGES[view];
  return (
    <main class={frameOf(view)} aria-label={titleOf(view)} tabIndex={-1} ref={element}>
      <Page />
    </main>
  );
}

function Console() {
  const [view, setView] = useState(opening.view);
  return (
    <Turning.Provider value={setView}>
      <Frame key={view} view={view} />
    </Turning.Provider>
  );
}

/** Escape closes a dialog, but not over a question, running work or anything typed. */
function closeOnEscape({ key, isComposing }: KeyboardEvent): void {
  if (key !== 'Escape' || isComposing || document.querySelector('dialog')) return;
  const fields = document.querySelectorAll<HTMLInputElement>(
    'input[type=text], textarea:not([readonly])',
  );
  const working = document.querySelector('.progress') && document.querySelector('form');
  if (!working && [...fields].every(({ value }) => !value.trim())) closePage();
}

speak(opening.language);
if (frameOf(opening.view) !== 'sidebar') document.addEventListener('keydown', closeOnEscape);
render(<Console />, document.getElementById('page') ?? document.body);
