import { words, type Words } from '../text/language';
import type { Aside } from './post';

export const asideTexts: Readonly<Record<Aside, Words>> = {
  quoted: words('A quotation.'),
  struck: words('Struck out.'),
  hidden: words('Invisible text.'),
  unticked: words('An option that is not ticked.'),
  spoiler: words('A spoiler, kept for reference.'),
  signature: words('A signature.'),
  mail: words('An earlier e-mail.'),
  boilerplate: words('Part of the page, not of a post.'),
};
