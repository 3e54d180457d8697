import type { PageName } from '../campaign/protocol';
import type { PageData } from '../sheets/page';
import { t } from './speech';

export const opening = JSON.parse(
  document.getElementById('opening')?.textContent ?? '',
) as PageData;

export const titleOf = (view: PageName): string => t(opening.views[view].title);

export const frameOf = (view: PageName) => opening.views[view].frame;
