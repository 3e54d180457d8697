import { cell } from '../../bundle/load';
import cases from './cases.json';

test.each(cases)('$call $args gives $gives', ({ call, args, gives }) => {
  expect(cell(call, ...args)).toEqual(gives);
});
