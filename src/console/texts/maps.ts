import { words } from '../../engine/text/language';

export const map = words('Map');
export const save = words('Save as picture');
export const enlarge = words('Enlarge');
export const noMaps = words('The rulebooks of this game have no map.');
export const notForTheForum = words(
  'This view may show secrets. For the forum, choose the public view.',
);
