import type { DialogAnswer, Button, Dialog } from '../../../host/transcript';
import { button, element } from './element';
import type { Texts } from './texts';

/** A title, and the cross that closes what it heads. */
export function heading(title: string, texts: Texts, close: () => void): HTMLElement {
  const cross = button('×', close, { class: 'cross', 'aria-label': texts.CLOSE });
  return element('header', {}, element('h2', {}, title), cross);
}

/** Opens at once, and leaves the page when it is closed. */
export function modal(title: string, texts: Texts, kind: string, ...content: Node[]) {
  const role = kind === 'alert' ? 'alertdialog' : undefined;
  const dialog = element('dialog', { class: kind, role, 'aria-label': title || 'Turnwright' });
  const close = () => {
    dialog.close();
  };
  dialog.append(heading(title, texts, close), ...content);
  dialog.addEventListener('close', () => {
    dialog.remove();
  });
  // The grid listens for its shortcuts on the whole window.
  dialog.addEventListener('keydown', (event) => {
    event.stopPropagation();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** An alert or a prompt. Closing it in any other way than by a button answers CLOSE. */
export function ask({ kind, title, text, buttons }: Dialog, texts: Texts): Promise<DialogAnswer> {
  const input = element('input', { type: 'text', 'aria-labelledby': 'question', autofocus: true });
  const choices = buttons.map((value, at) =>
    element(
      'button',
      { value, class: at === 0 ? 'button primary' : 'button', autofocus: at === 0 },
      texts[value],
    ),
  );
  const form = element(
    'form',
    { method: 'dialog' },
    element('p', { id: 'question', class: 'message' }, text),
    kind === 'prompt' ? input : '',
    element('footer', {}, ...choices),
  );
  const dialog = modal(title, texts, 'alert', form);
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      const button = (dialog.returnValue || 'CLOSE') as Button;
      resolve(kind === 'prompt' ? { text: input.value, button } : button);
    });
  });
}
