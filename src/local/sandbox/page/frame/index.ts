/** Runs first in the frame of a sidebar or a dialog: sets up `google.script`, then shows the page. */
import type { FromFrame, ToFrame } from './messages';
import { scriptRunner } from './run';

addEventListener('message', function start({ source, data, ports: [port] }: MessageEvent<string>) {
  if (source !== parent || !port) return;
  removeEventListener('message', start);
  const send = (message: FromFrame) => {
    port.postMessage(message);
  };

  const waiting = new Map<number, (reply: ToFrame) => void>();
  let calls = 0;
  port.onmessage = ({ data: reply }: MessageEvent<ToFrame>) => {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  };
  const run = scriptRunner(
    (name, args) =>
      new Promise((resolve) => {
        waiting.set(++calls, resolve);
        send({ kind: 'run', id: calls, name, args });
      }),
  );
  const host = {
    origin: location.origin,
    close() {
      send({ kind: 'close' });
    },
    setWidth(pixels: number) {
      send({ kind: 'resize', side: 'width', pixels });
    },
    setHeight(pixels: number) {
      send({ kind: 'resize', side: 'height', pixels });
    },
    editor: {
      focus() {
        send({ kind: 'focusEditor' });
      },
    },
  };
  Object.assign(window, { google: { script: { run, host } } });

  document.open();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else loads a whole page, scripts and all, into this window
  document.write(data);
  document.close();
});
