import { scriptRunner } from '../../../src/local/sandbox/page/frame/run';

const settle = () => new Promise((resolve) => setImmediate(resolve));

function page() {
  const calls = [];
  const run = scriptRunner((name, args) => new Promise((end) => calls.push({ name, args, end })));
  return { run, calls };
}

test('each call reaches its own handler, with the user object', async () => {
  const { run, calls } = page();
  const [success, failure] = [jest.fn(), jest.fn()];
  const handled = run.withSuccessHandler(success).withFailureHandler(failure);
  handled.withUserObject('mine').add([1, undefined]);
  handled.fail();
  expect(calls[0]).toMatchObject({ name: 'add', args: [[1, null]] });
  calls[0].end({ value: 3 });
  calls[1].end({ error: 'No' });
  await settle();
  expect(success.mock.calls).toEqual([[3, 'mine']]);
  expect(failure.mock.calls).toEqual([[expect.objectContaining({ message: 'No' }), undefined]]);
});

test('the eleventh call waits for one of the ten to end', async () => {
  const { run, calls } = page();
  for (let n = 1; n <= 12; n++) run.count(n);
  await settle();
  expect(calls).toHaveLength(10);
  calls[3].end({ value: null });
  await settle();
  expect(calls.slice(10).map(({ args }) => args)).toEqual([[11]]);
});

test('private functions are hidden, and only plain data is sent', () => {
  const { run, calls } = page();
  const cycle = [];
  cycle.push(cycle);
  expect(run.secret_).toBeUndefined();
  for (const value of [new Date(), () => 1, new Map(), new Set(), new Uint8Array(1), cycle]) {
    expect(() => run.send({ inside: [value] })).toThrow('illegal value');
  }
  expect(calls).toEqual([]);
});
