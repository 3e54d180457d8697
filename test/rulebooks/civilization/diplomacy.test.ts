import { effects } from '../../../src/engine/common/effects';
import { withdraw } from '../../../src/rulebooks/civilization/army/capture';
import { anyWarStopsTrade } from '../../../src/rulebooks/civilization/tables/house-rules';
import { offers, relations } from '../../../src/rulebooks/civilization/tables/relations';
import { knowledge } from '../../../src/rulebooks/civilization/tables/technologies';
import { toldTo } from '../audiences';
import { heardBy } from '../empire/diplomacy/court';
import { CALM, changed, world } from './world';

const after = (now, ...lines) => now.order('Rome', ...lines).advance(CALM);
const trading = (now, other = 'Egypt', since = 0) =>
  now.with(relations, { nation: 'Rome', other, state: 'trade', since });

describe('civilization/war', () => {
  test('a nation gives one order about trade or war to each other nation in a turn', () => {
    const now = world('e r p').order('Persia', 'declare war on Egypt', 'declare war on Rome');
    const lines = ['offer trade to Egypt', 'declare war on Egypt', 'declare war on Persia'];
    expect(after(now, ...lines).rejections()).toEqual([
      'You have already given an order about trade or war with Egypt this turn.',
    ]);
  });

  test.each(['declare war on Egypt', 'offer trade to Egypt'])('“%s” is rejected at war', (line) => {
    expect(after(world('r e', { wars: 'RE' }), line).rejections()).toEqual([
      'You are at war with Egypt.',
    ]);
  });

  test('none is declared on a nation with no land', () => {
    expect(after(world('r e', { homes: false }), 'declare war on Gaul').rejections()).toEqual([
      'Gaul has no land left.',
    ]);
  });
});

describe('civilization/trade', () => {
  test('an offer is told to the two nations alone', () => {
    expect(toldTo(after(world('r e'), 'offer trade to Egypt'), 'civilization/trade')).toEqual([
      'Egypt and Rome',
    ]);
  });

  test.each([
    ['RP', 1],
    ['EP', 1],
    ['GP', 0],
  ])('by the switch, with the war %s, Rome’s offer to Egypt has %i rejections', (wars, count) => {
    const now = world('r e', { wars }).houseRule(anyWarStopsTrade, true);
    expect(after(now, 'offer trade to Egypt').rejections()).toHaveLength(count);
  });

  test('each partner is told for itself that the link is cut', () => {
    const now = trading(world('r . e')).advance(CALM);
    expect(heardBy(now, 'Rome', 'civilization/trade')).toEqual([
      expect.stringContaining('Trade with Egypt brings Rome nothing'),
    ]);
  });
});

describe('civilization/gift', () => {
  const giver = (since = 0, now = world('e r p')) =>
    trading(now, 'Egypt', since).with(knowledge, { nation: 'Rome', technology: 'Wheel' });
  const GIFT = 'gift Wheel to Egypt';

  test('is given once to each partner, at the list price if no points were spent', () => {
    const now = after(trading(giver(), 'Persia'), GIFT, GIFT, 'gift Wheel to Persia');
    expect(now.rejections()).toHaveLength(1);
    expect(changed(now, 'gift', 'resource')).toBe(-2 * 25);
    expect(toldTo(now, 'civilization/gift')).toEqual(['Egypt and Rome', 'Persia and Rome']);
  });

  test('needs trade that began before this turn', () => {
    expect(after(giver(1), GIFT).rejections()).toEqual([expect.stringMatching(/needs trade/)]);
  });

  test('to a nation with no science at all is too dear, and stops no turn', () => {
    const now = giver().with(effects, { side: 'Egypt', name: 'Omen', effect: 'science -100%' });
    expect(after(now, GIFT).rejections()).toEqual([expect.stringMatching(/^That costs/)]);
  });
});

describe('civilization/conquest', () => {
  test('only the captor is told which technologies it gains', () => {
    const now = world('rE1i e', { wars: 'RE', homes: false })
      .with(knowledge, { nation: 'Rome', technology: 'Wheel' })
      .advance(CALM);
    expect(toldTo(now, 'civilization/conquest')).toEqual(['public', 'Egypt']);
  });

  test('the fallen nation’s wars and offers end, whichever side began them', () => {
    const now = world('rE1i e p g', { wars: 'ER', homes: false })
      .with(offers, { from: 'Rome', to: 'Persia', offer: 'trade' })
      .with(offers, { from: 'Gaul', to: 'Rome', offer: 'trade' })
      .run((turn) => withdraw(turn, 'Rome', { rule: 'civilization/conquest', working: () => '' }));
    expect([now.rows(relations), now.rows(offers)]).toEqual([[], []]);
  });
});
