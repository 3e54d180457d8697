import type { ShownMenu } from '../../../host/transcript';
import { element } from './element';

/** The add-on's menus, worked by mouse or keyboard as WAI-ARIA's menu bar is. */
export class MenuBar {
  readonly element: HTMLElement;
  private readonly menus = new Map<string, ShownMenu>();

  constructor(
    label: string,
    private readonly onPick: (handler: string) => void,
  ) {
    this.element = element('div', { role: 'menubar', 'aria-label': label });
    this.element.addEventListener('keydown', (event) => {
      if (!this.press(event.key, event.target as HTMLElement)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    this.element.addEventListener('focusout', ({ relatedTarget }) => {
      if (!this.element.contains(relatedTarget as Node | null)) collapse(this.element);
    });
    // The grid keeps Tab for itself, so the keyboard needs a way out of it.
    addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'F10') return;
        event.preventDefault();
        itemsOf(this.element)[0]?.focus();
      },
      { capture: true },
    );
  }

  /** A menu replaces the one of the same name. */
  show(menu: ShownMenu): void {
    if (JSON.stringify(menu) === JSON.stringify(this.menus.get(menu.label))) return;
    this.menus.set(menu.label, menu);
    this.element.replaceChildren(...[...this.menus.values()].map((each) => this.entry(each, true)));
  }

  private entry(entry: ShownMenu['items'][number], inBar = false): HTMLElement {
    if (entry === 'separator') return element('hr');
    const item = element('button', { role: 'menuitem', tabindex: inBar ? 0 : -1 }, entry.label);
    const holder = element('div', { role: 'none' }, item);
    if ('items' in entry) {
      item.ariaHasPopup = 'menu';
      item.ariaExpanded = 'false';
      const entries = entry.items.map((each) => this.entry(each));
      holder.append(element('div', { role: 'menu', 'aria-label': entry.label }, ...entries));
    }
    item.addEventListener('click', ({ detail: clicks }) => {
      if ('handler' in entry) {
        this.leave();
        this.onPick(entry.handler);
      } else if (clicks === 0) enter(item);
      else if (inBar && item.ariaExpanded === 'true') this.leave();
      else expand(item);
    });
    if (!inBar) {
      item.addEventListener('pointerenter', () => {
        expand(item);
      });
    }
    return holder;
  }

  private leave(): void {
    this.element.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    collapse(this.element);
  }

  /** Says whether the key meant something. */
  private press(key: string, item: HTMLElement): boolean {
    const list = listOf(item);
    const items = itemsOf(list);
    const at = items.indexOf(item);
    const inBar = list === this.element;
    const [back, forth] = inBar ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    const place = { [back]: at - 1, [forth]: (at + 1) % items.length, Home: 0, End: -1 }[key];

    if (place !== undefined) {
      items.at(place)?.focus();
      collapse(list);
    } else if (key === (inBar ? 'ArrowDown' : 'ArrowRight')) enter(item);
    else if (inBar && key === 'ArrowUp') enter(item, -1);
    else if (inBar && key === 'Escape') collapse(list);
    else if (key === 'Escape' || key === 'ArrowLeft') {
      const opener = list.previousElementSibling as HTMLElement;
      opener.focus();
      collapse(listOf(opener));
    } else if (/^\p{L}$/u.test(key)) {
      [...items.slice(at + 1), ...items]
        .find(({ textContent }) => textContent.toLowerCase().startsWith(key.toLowerCase()))
        ?.focus();
    } else return false;
    return true;
  }
}

function listOf(item: HTMLElement): Element {
  return item.closest('[role=menu], [role=menubar]') ?? item;
}

function itemsOf(list: Element): HTMLElement[] {
  return [...list.querySelectorAll<HTMLElement>(':scope > * > [role=menuitem]')];
}

function collapse(list: Element): void {
  for (const open of list.querySelectorAll('[aria-expanded=true]')) open.ariaExpanded = 'false';
}

function expand(item: HTMLElement): void {
  item.focus();
  collapse(listOf(item));
  if (item.ariaHasPopup) item.ariaExpanded = 'true';
}

function enter(item: HTMLElement, place = 0): void {
  expand(item);
  if (item.nextElementSibling) itemsOf(item.nextElementSibling).at(place)?.focus();
}
