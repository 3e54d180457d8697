import * as v from 'valibot';
import { LONGEST_ORDER } from '../../engine/orders/parse';
import { decide } from '../features/orders/decisions';
import { acceptReading } from '../features/orders/doubts';
import { orderForms } from '../features/orders/forms';
import { judge } from '../features/orders/proposals';
import { statusOf } from '../features/orders/status';
import { vocabularyTab } from '../features/orders/vocabulary';
import type { BetweenTurnsCalls } from '../protocol';
import { lessons, nothing } from '../protocol/fields';
import type { CallHandlers } from './handlers';

export const betweenTurnsCalls: CallHandlers<keyof BetweenTurnsCalls> = {
  status: { takes: nothing, gives: ({ open }) => statusOf(open()) },
  orderForms: {
    takes: () => ({ from: v.string() }),
    gives: ({ open }, { from }) => ({ forms: orderForms(open(), from) }),
  },
  acceptReading: {
    takes: () => ({
      from: v.string(),
      typed: v.string(),
      lines: v.array(v.string()),
      lessons: lessons(),
    }),
    gives: ({ open, locked }, request) =>
      locked(() => {
        acceptReading(open(), request);
        return {};
      }),
  },
  openVocabulary: {
    takes: nothing,
    gives: ({ open, locked, screen }) => {
      screen.select(
        locked(() => vocabularyTab(open())),
        'A2',
      );
      return {};
    },
  },
  judge: {
    takes: () => ({
      proposals: v.array(v.object({ from: v.string(), typed: v.string() })),
      approved: v.boolean(),
    }),
    gives: ({ open, locked }, request) =>
      locked(() => {
        judge(open(), request);
        return {};
      }),
  },
  decide: {
    takes: () => ({
      rule: v.string(),
      subject: v.string(),
      answer: v.pipe(v.string(), v.maxLength(LONGEST_ORDER)),
    }),
    gives: ({ open, locked }, request) =>
      locked(() => {
        decide(open(), request);
        return {};
      }),
  },
};
