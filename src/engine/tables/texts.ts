import { words } from '../text/language';
import { phrase } from '../text/phrase';

export const aName = words('a name');
export const someText = words('text');
export const aNumber = words('a number');
export const aWholeNumber = words('a whole number');
export const aPercentage = words('a percentage');
export const yesOrNo = words('yes or no');
export const someDice = words('dice such as 3d6+1');
export const diceLimits = phrase('A roll has {dice} dice at most, of up to {sides} sides.');
export const aSide = words('the name of a side');
export const fromTo = phrase('{what} from {least} to {most}');
export const atLeast = phrase('{what}, {least} or more');
export const oneOf = phrase('one of: {choices}');
export const aNameFrom = phrase('a name from the tab {tab}');
export const didYouMean = phrase('Did you mean “{nearest}”?');
export const couldBe = phrase('It could mean any of: {names}.');
export const unclearMark = words(
  'Its mark could separate thousands or decimals: type it without one, or as a number rather than text.',
);
export const unclearPercent = phrase(
  'It could mean {small:%} or {large:%}: type it with a percent sign.',
);
export const isADate = words(
  'The cell holds a date: set its format to Number and type the value again.',
);
export const tooLarge = words('A cell cannot hold so large a number exactly.');
