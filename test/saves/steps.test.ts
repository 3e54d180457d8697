// GMs' sheets name steps by their ids. Add a new step to steps.json, and never take one out.
import { RULEBOOKS } from '../../src/rulebooks';
import frozen from './steps.json';

test.each(Object.entries(frozen))('%s still has each of its steps', (id, ids) => {
  const { steps } = RULEBOOKS.find((rulebook) => rulebook.id === id).rules;
  expect(steps.map((step) => step.id)).toEqual(expect.arrayContaining(ids));
});
