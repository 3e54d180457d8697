import { fetchText } from './api';
import { modal } from './dialogs';
import { button, element } from './element';
import type { Texts } from './texts';

export async function showInstall(texts: Texts): Promise<void> {
  // Fetched first: some browsers allow copying only straight after a click.
  const [code, manifest] = await Promise.all([
    copier('Code.js', texts),
    copier('appsscript.json', texts),
  ]);
  const steps = element(
    'ol',
    {},
    element('li', {}, texts.openEditor),
    element('li', {}, texts.pasteCode, code),
    element('li', {}, texts.showManifest),
    element('li', {}, texts.pasteManifest, manifest),
    element('li', {}, texts.reloadSheet),
  );
  modal(texts.install, texts, 'install', steps, element('p', {}, texts.untried));
}

async function copier(name: string, texts: Texts): Promise<HTMLElement> {
  const address = `/install/${name}`;
  const content = await fetchText(address);
  const result = element('span', { role: 'status' });
  const copy = () =>
    navigator.clipboard.writeText(content).then(
      () => (result.textContent = texts.copied),
      () => (result.textContent = texts.notCopied),
    );
  return element(
    'div',
    { class: 'file' },
    button(texts.copy(name), copy, { class: 'button primary' }),
    element('a', { href: address, target: '_blank' }, texts.viewFile),
    result,
  );
}
