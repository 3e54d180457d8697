import { effects, Rejection, say } from '../../../../src/engine';
import { missionaries } from '../../../../src/rulebooks/empire/religion/missionaries';
import { activeAgents, post } from '../../../../src/rulebooks/empire/shared/agents';
import { realmNow } from '../../../../src/rulebooks/empire/shared/realm';
import { agents } from '../../../../src/rulebooks/empire/tables/agents';
import { factions } from '../../../../src/rulebooks/empire/tables/factions';
import { twoRealms } from '../realm';

const at = (number, host) => ({ faction: 'Arden', agent: 'missionary', number, host });
const court = (size, ...posted) =>
  twoRealms()
    .with(factions, { faction: 'Corve' })
    .with(effects, { side: 'Arden', name: 'Seminary', effect: `missionaries +${size}` })
    .houseRule(missionaries.atStart, 0)
    .with(agents, ...posted);

function attempt(before, act, ...places) {
  let result;
  const after = before.run((turn) => {
    const posts = places.map((host) => ({ host }));
    result = act(turn, realmNow(turn, 'Arden'), missionaries, ...posts);
  });
  return {
    result: result instanceof Rejection ? say(result.reason, 'en') : result,
    posts: after.rows(agents).map(({ number, host }) => `${number} ${host}`),
  };
}

test('a free agent goes first, under the lowest free number', () => {
  expect(attempt(court(3, at(2, 'Arden')), post, 'Brenn')).toEqual({
    result: { moved: false },
    posts: ['1 Brenn', '2 Arden'],
  });
});

test('with none free, the only one moves', () => {
  expect(attempt(court(1, at(1, 'Arden')), post, 'Brenn')).toEqual({
    result: { moved: true },
    posts: ['1 Brenn'],
  });
});

test('one of several is named by its post', () => {
  const busy = court(2, at(1, 'Arden'), at(2, 'Brenn'));
  expect(attempt(busy, post, 'Corve').result).toMatch(/No missionary is free.*Arden, Brenn/);
  expect(attempt(busy, post, 'Corve', 'Arden').posts).toEqual(['1 Corve', '2 Brenn']);
  expect(attempt(busy, post, 'Arden', 'Corve').result).toBe('You have no missionary there: Corve.');
});

test('several at one post need no naming', () => {
  const { posts } = attempt(court(2, at(1, 'Arden'), at(2, 'Arden')), post, 'Brenn');
  expect(posts).toEqual(['1 Arden', '2 Brenn']);
});

test('a realm with none, or whose only one is there, is refused', () => {
  expect(attempt(court(0), post, 'Brenn').result).toBe('You have no missionary to send.');
  expect(attempt(court(1, at(1, 'Brenn')), post, 'Brenn').result).toMatch(/already there/);
});

test('one past the limit is not active', () => {
  const shrunk = court(1, at(1, 'Arden'), at(2, 'Brenn'));
  expect(activeAgents(realmNow(shrunk, 'Arden'), missionaries)).toMatchObject([{ number: 1 }]);
});

test('a post in the wrong column is a problem', () => {
  const astray = twoRealms().with(agents, { ...at(1, 'Brenn'), agent: 'merchant' });
  expect(astray.problems()).toEqual([expect.stringMatching(/This merchant needs a post/)]);
});
