import type { Toast } from '../../../host/transcript';
import { button, element, part } from './element';
import type { Texts } from './texts';

/** A line above the grid, which stays until it is closed. */
export function notify(text: string, texts: Texts): void {
  const notice = element('div', { class: 'notice', role: 'alert' }, element('span', {}, text));
  const close = () => {
    notice.remove();
  };
  notice.append(button('×', close, { class: 'cross', 'aria-label': texts.CLOSE }));
  part('#notices').append(notice);
}

/** Replaces the toast before it. With negative `seconds`, it stays until it is closed. */
export function toast({ title, text }: Toast, seconds: number, texts: Texts): void {
  const words = element('div', {}, element('strong', {}, title), element('div', {}, text));
  const box = element('div', { class: 'toast' }, words);
  const close = () => {
    box.remove();
  };
  box.append(button('×', close, { class: 'cross', 'aria-label': texts.CLOSE }));
  part('#toasts').replaceChildren(box);
  if (seconds >= 0) setTimeout(close, seconds * 1000);
}
