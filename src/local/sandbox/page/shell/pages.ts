import type { HtmlPage } from '../../../host/transcript';
import type { FromFrame, ToFrame } from '../frame/messages';
import { heading, modal } from './dialogs';
import { element, part } from './element';
import type { RunScript } from './scripts';
import type { Texts } from './texts';

const SANDBOX =
  'allow-scripts allow-forms allow-modals allow-popups allow-popups-to-escape-sandbox allow-downloads';

/** The add-on's own pages: one sidebar and one dialog at most, as on Google. */
export class Pages {
  private readonly closers = new Map<HtmlPage['kind'], () => void>();

  constructor(
    private readonly texts: Texts,
    private readonly run: RunScript,
  ) {}

  show(page: HtmlPage): void {
    this.closers.get(page.kind)?.();
    const frame = element('iframe', {
      src: '/frame',
      sandbox: SANDBOX,
      allow: 'clipboard-write *',
      title: page.title,
    });
    const close =
      page.kind === 'sidebar' ? this.inSidebar(page, frame) : this.inDialog(page, frame);
    this.closers.set(page.kind, close);

    const { port1: port, port2: framesPort } = new MessageChannel();
    port.onmessage = ({ data: message }: MessageEvent<FromFrame>) => {
      if (message.kind === 'run') {
        void this.run('page', message.name, message.args).then((outcome) => {
          port.postMessage({ ...outcome, id: message.id } satisfies ToFrame);
        });
      } else if (message.kind === 'resize') {
        if (page.kind === 'dialog') frame.style[message.side] = `${message.pixels}px`;
      } else if (message.kind === 'close') close();
      else part('#grid').querySelector<HTMLElement>('[contenteditable]')?.focus();
    };
    const start = () => {
      // A sandboxed frame has no origin to name.
      frame.contentWindow?.postMessage(page.html, '*', [framesPort]);
      frame.focus();
    };
    frame.addEventListener('load', start, { once: true });
  }

  private inSidebar({ title }: HtmlPage, frame: HTMLElement): () => void {
    const sidebar = element('aside', { id: 'sidebar', 'aria-label': title });
    const close = () => {
      sidebar.remove();
    };
    sidebar.append(heading(title, this.texts, close), frame);
    part('main').append(sidebar);
    return close;
  }

  private inDialog({ title, width, height }: HtmlPage, frame: HTMLElement): () => void {
    Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
    const dialog = modal(title, this.texts, 'page', frame);
    return () => {
      dialog.close();
      dialog.remove();
    };
  }
}
