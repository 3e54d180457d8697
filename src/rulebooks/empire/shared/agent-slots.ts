/** The parts of an order that say where an agent goes, and from where. */
import {
  inEveryLanguage,
  phrase,
  say,
  slot,
  words,
  type Slot,
  type Table,
  type Words,
} from '../../../engine';
import { FROM } from './agents';

const TO = {
  after: ['to', 'in', 'at', 'on', 'в', 'во', 'на', 'к', 'a', 'dans', 'en', 'sur', 'chez', 'vers'],
  endings: ['에', '에게', '로', '으로'],
};
const from = phrase('from {place}');
/** A form can only put a word before the name, which Korean otherwise marks with an ending. */
const lead = words('from');

export const toSlot = (of: Table, label: Words) => slot.named(of, label, TO);

/** Always written with its marker, so that it is never taken for the new post. */
export function fromSlot(of: Table, label: Words): Slot<string | null> {
  const shown = inEveryLanguage(from({ place: label }));
  return slot.maybe({
    ...slot.named(of, shown, FROM),
    field: { type: 'name', of, lead },
    write: (place: string, language) => say(from({ place }), language),
  });
}
