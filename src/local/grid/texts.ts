import { words } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';

export const unknownFunction = phrase(
  'The function {name} is misspelt, or works only in Google Sheets.',
);

export const unknownTab = phrase('There is no tab “{title}”.');

export const circular = words('The formula depends on its own result.');

export const noRoom = words(
  'The result needs more empty cells. Clear some, or add rows or columns.',
);

export const notCalculated = words('The formula could not be calculated.');

export const notStored = words('The campaign file cannot keep this, so it was not done.');
