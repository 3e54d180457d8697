import * as v from 'valibot';
import { LONGEST_ORDER } from '../../engine/orders/parse';
import { nothing } from '../calls/fields';
import type { Handlers } from '../calls/handlers';
import type { DeskCalls } from '../protocol';
import { decide } from './decisions';
import { orderForms } from './forms';
import { filePaste, readPaste } from './paste';
import { judge } from './proposals';
import { statusOf } from './status';

const paste = () => ({ from: v.string(), text: v.string(), mode: v.picklist(['add', 'replace']) });

export const deskCalls: Handlers<keyof DeskCalls> = {
  status: { takes: nothing, gives: ({ open }) => statusOf(open()) },
  readPost: { takes: paste, gives: ({ open }, request) => readPaste(open(), request) },
  filePost: {
    takes: () => ({ ...paste(), turn: v.number() }),
    gives: ({ open, locked }, request) => locked(() => filePaste(open(), request)),
  },
  orderForms: {
    takes: () => ({ from: v.string() }),
    gives: ({ open }, { from }) => ({ forms: orderForms(open(), from) }),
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
