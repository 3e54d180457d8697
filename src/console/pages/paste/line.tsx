/** One line of a paste, and what the GM can do with it. */
import { useState } from 'preact/hooks';
import type { Fate, PastedLine } from '../../../campaign/protocol';
import { Button, Checkbox, Form, TextField } from '../../parts/controls';
import { offerToKeep, Suggestions } from '../../parts/readings';
import { t } from '../../speech';
import * as common from '../../texts/common';
import * as texts from '../../texts/paste';
import { OrderPicker } from '../order-form';
import { fateOf, isFiled, type GmChoice, type PasteState } from './work';

export interface LineContext {
  readonly work: PasteState;
  /** The choices that the lines were read with. */
  readonly readWith: PasteState['choices'];
  readonly gm: string;
  /** Without a choice, takes back whatever was chosen. */
  readonly choose: (key: string, choice?: GmChoice) => void;
}

const TONES = {
  understood: 'good',
  rejected: 'warn',
  suggested: 'ask',
  unreadable: 'bad',
  skipped: '',
};
const SIGNS = { understood: '✓', rejected: '!', suggested: '?', unreadable: '✕', skipped: '' };

/** How it looks, given a choice that the last reading may not know of yet. */
function lookOf(line: PastedLine, { work, readWith }: LineContext) {
  const [choice, then] = [work.choices[line.key], readWith[line.key]];
  const isCurrent = choice?.fate === then?.fate && choice?.reading?.line === then?.reading?.line;
  const fate = fateOf(line, work);
  const told = isCurrent ? line : { remark: '', cost: '' };
  const { remark, cost } = told;
  if (fate && !isFiled(line, work))
    return { state: 'skipped', label: texts.FATES[fate], remark: '', cost: '' } as const;
  if (!fate) {
    const state =
      line.state === 'understood' || line.state === 'rejected' ? 'suggested' : line.state;
    return { state, label: texts.STATES[state], remark, cost };
  }
  const state = isCurrent && line.state === 'rejected' ? 'rejected' : 'understood';
  const label = choice?.fate && state === 'understood' ? texts.FATES[fate] : texts.STATES[state];
  const order = choice?.reading?.line ?? (line.understood || line.readings[0]?.line);
  return { state, label, order, remark, cost } as const;
}

/** A reading names its side where the readings differ in it, and says so if it is not for now. */
function offersOf({ readings, deferred }: PastedLine): string[] {
  return readings.map(({ side, line }) => {
    const whose = readings.some((other) => other.side !== side) ? `${side}: ` : '';
    return `${whose}${line}${deferred === 'plan' ? ` (${t(texts.FATES.later)})` : ''}`;
  });
}

export function Line({ line, context }: { line: PastedLine; context: LineContext }) {
  const { key, typed, readings, original } = line;
  const { work, choose } = context;
  const [tool, setTool] = useState<'rewrite' | 'form'>();
  const look = lookOf(line, context);
  const { state, label, remark, cost } = look;
  const order = 'order' in look ? look.order : undefined;
  const choice = work.choices[key];
  const chosen = readings.find((each) => each.line === order);
  const taught = (choice?.fate ?? original) ? (chosen?.lessons ?? []) : [];
  const rewrite = (text: string) => {
    setTool(undefined);
    choose(original?.key ?? key, { rewrite: text });
  };
  return (
    <li class={`${state} ${TONES[state]}`}>
      <div class="row">
        <span class="sign" aria-hidden>
          {SIGNS[state]}
        </span>
        <span class="grow what">{order ?? typed}</span>
        <span class={`chip ${TONES[state]}`}>{t(label)}</span>
      </div>
      {order && order !== (original?.typed ?? typed) && (
        <small class="typed">{original?.typed ?? typed}</small>
      )}
      {cost && <small>{cost}</small>}
      {remark && <p class={line.mispriced ? 'warn mispriced' : 'remark'}>{remark}</p>}
      {state === 'suggested' && (
        <Suggestions
          lines={offersOf(line)}
          onAccept={(at) => {
            choose(key, {
              fate: line.deferred === 'plan' ? 'later' : 'now',
              reading: readings[at],
            });
          }}
        />
      )}
      {taught.length > 0 && (
        <Checkbox
          label={offerToKeep(taught)}
          value={choice?.lessons !== undefined}
          onChange={(keeps) => {
            choose(key, { ...choice, lessons: keeps ? taught : undefined });
          }}
        />
      )}
      {line.from && !tool && (
        <Actions line={line} context={context} state={state} onTool={setTool} />
      )}
      {tool === 'rewrite' && (
        <Rewriting
          start={
            (original && work.choices[original.key]?.rewrite) ?? order ?? readings[0]?.line ?? typed
          }
          onDone={rewrite}
        />
      )}
      {tool === 'form' && (
        <OrderPicker
          from={line.draft?.side ?? line.from}
          draft={line.draft}
          begun
          onLine={rewrite}
        />
      )}
      {tool && (
        <div class="links">
          <Button
            look="plain"
            onClick={() => {
              setTool(undefined);
            }}
          >
            {t(common.cancel)}
          </Button>
        </div>
      )}
    </li>
  );
}

function Actions(props: {
  line: PastedLine;
  context: LineContext;
  state: PastedLine['state'];
  onTool: (tool: 'rewrite' | 'form') => void;
}) {
  const { line, context, state, onTool } = props;
  const { key, readings, deferred, original } = line;
  const { work, gm, choose } = context;
  const isOpen = state === 'suggested' || state === 'unreadable';
  const link = (label: string, onClick: () => void) => (
    <Button look="plain" onClick={onClick}>
      {label}
    </Button>
  );
  const fate = (to: Exclude<Fate, 'now'>) =>
    link(t(texts.CHOICES[to]), () => {
      choose(key, { fate: to });
    });
  const tool = (label: string, name: 'rewrite' | 'form') =>
    link(label, () => {
      onTool(name);
    });
  if (work.choices[key]?.fate) {
    return (
      <div class="links">
        {link(t(texts.takeBack), () => {
          choose(key);
        })}
      </div>
    );
  }
  return (
    <div class={isOpen ? 'links' : 'links aside'}>
      {deferred && isOpen && line.from !== gm && fate('note')}
      {deferred === 'condition' && isOpen && fate('later')}
      {state === 'skipped' &&
        readings.length > 0 &&
        link(t(texts.fileAnyway), () => {
          choose(key, { fate: 'now', reading: readings[0] });
        })}
      {tool(t(texts.rewrite), 'rewrite')}
      {state === 'unreadable' && tool(t(texts.useForm), 'form')}
      {(isOpen || state === 'skipped') && line.from !== gm && fate('free')}
      {state !== 'skipped' && fate('never')}
      {original &&
        link(t(texts.takeBack), () => {
          choose(original.key);
        })}
    </div>
  );
}

function Rewriting({ start, onDone }: { start: string; onDone: (text: string) => void }) {
  const [text, setText] = useState(start);
  return (
    <Form
      class="row fields rewriting"
      onSubmit={() => {
        onDone(text);
      }}
    >
      <TextField label={t(texts.rewriteAs)} value={text} onChange={setText} focus required />
      <Button>{t(texts.readAgain)}</Button>
    </Form>
  );
}
