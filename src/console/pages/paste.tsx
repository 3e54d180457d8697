import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Paste, PastedLine, PasteReading, Status } from '../../campaign/protocol';
import { announceChange } from '../changes';
import { useKept, useTask } from '../hooks';
import { PageLink } from '../navigation';
import { playerNames, sideChoices } from '../parts/choices';
import { Button, Form, Radios, Select, useFocus, type Choice } from '../parts/controls';
import { Copyable } from '../parts/copy';
import { Lines, Outcome } from '../parts/display';
import { Feedback } from '../parts/feedback';
import type { GameProps } from '../parts/game';
import { ask } from '../server';
import { t } from '../speech';
import * as common from '../texts/common';
import * as texts from '../texts/paste';
import { OrderForms } from './order-form';

const silentIn = ({ players }: Status) =>
  players.filter(({ answer }) => answer === 'silent').map(({ name }) => name);

function senders(status: Status): Choice[] {
  const silent = silentIn(status);
  return [
    ...playerNames(status).map((name) => ({
      value: name,
      label: silent.includes(name) ? t(texts.awaited({ name })) : name,
      group: t(common.players),
    })),
    ...sideChoices(status),
    { value: status.gm, label: status.gm },
  ];
}

const isFiled = ({ state }: PastedLine) => state === 'understood' || state === 'rejected';

export function PasteOrders({ status, reload }: GameProps) {
  const [from, setFrom] = useState(silentIn(status)[0] ?? playerNames(status)[0] ?? status.gm);
  const [draft, setDraft] = useKept('sessionStorage', `post ${status.name}`, '');
  const [mode, setMode] = useState<Paste['mode']>();
  const [last, setLast] = useState<{ key: string; from: string; reading: PasteReading }>();
  const [filed, setFiled] = useState<PasteReading>();
  const [readSoon, setReadSoon] = useState(false);
  const task = useTask();
  const box = useFocus<HTMLTextAreaElement>();
  const id = useId();

  const paste: Paste = { from, text: draft, mode: mode ?? 'add' };
  const key = JSON.stringify(paste);
  const current = useRef(key);
  current.current = key;
  const reading = last?.from === from && draft.trim() ? last.reading : undefined;
  const fresh = last?.key === key ? reading : undefined;
  const undecided = !!reading?.existing.length && !mode;
  const count = fresh?.lines.filter(isFiled).length ?? 0;

  const read = () => {
    task.run(async () => {
      setLast({ key, from, reading: await ask('readPost', paste) });
    });
  };
  // Each reading costs Google reads, so one follows a paste or a choice, but not a keystroke.
  useEffect(() => {
    if (!readSoon || task.busy) return;
    setReadSoon(false);
    if (draft.trim() && !fresh) read();
  }, [readSoon, task.busy]);

  const file = ({ turn }: PasteReading) => {
    task.run(async () => {
      try {
        setFiled(await ask('filePost', { ...paste, turn }));
        if (current.current === key) setDraft('');
        reload();
      } finally {
        // Even a call that failed may have landed, which the next reading will show.
        setLast(undefined);
        setMode(undefined);
        announceChange();
      }
    });
  };
  const turnTo = (name: string) => {
    setFrom(name);
    setMode(undefined);
    setFiled(undefined);
    setReadSoon(true);
  };
  const write = (text: string, whole: boolean) => {
    setDraft(text);
    setFiled(undefined);
    if (whole) setReadSoon(true);
  };
  const next = silentIn(status).find((name) => name !== from);

  return (
    <div class="columns">
      <div class="stack">
        <Select label={t(texts.from)} value={from} choices={senders(status)} onChange={turnTo} />
        <div class="field grow">
          <label for={id}>{t(texts.theirPost)}</label>
          <textarea
            id={id}
            ref={box}
            class="grow"
            rows={6}
            spellcheck={false}
            placeholder={t(texts.pasteHere)}
            value={draft}
            onInput={({ currentTarget, inputType }) => {
              write(currentTarget.value, /Paste|Drop/.test(inputType));
            }}
          />
        </div>
        <OrderForms
          from={from}
          begun={!!draft.trim()}
          onLine={(line, sender) => {
            if (sender !== from) turnTo(sender);
            write([draft.trimEnd(), line].filter(Boolean).join('\n'), true);
          }}
        />
      </div>
      <Form
        onSubmit={() => {
          if (fresh) file(fresh);
          else read();
        }}
      >
        <Feedback of={task} />
        <div class="stack grow scroller" aria-live="polite">
          {filed && (
            <>
              <Outcome
                done={{
                  title: t(texts.filed({ n: filed.lines.filter(isFiled).length })),
                  report: '',
                }}
              />
              <Copyable label={t(texts.reply)} text={filed.reply} rows={12} />
            </>
          )}
          {!filed && !reading && <p class="empty">{t(texts.howItWorks)}</p>}
          {reading?.warning && <p class="notice warn">{reading.warning}</p>}
          {reading && <Reading lines={reading.lines} stale={!fresh} />}
        </div>
        {reading && reading.existing.length > 0 && (
          <div class="notice warn">
            <Radios
              label={t(texts.replaceOrAdd({ n: reading.existing.length }))}
              value={mode}
              choices={[
                { value: 'replace', label: t(texts.replace) },
                { value: 'add', label: t(texts.add) },
              ]}
              onChange={(chosen) => {
                setMode(chosen);
                setReadSoon(true);
              }}
            />
            <details>
              <summary>{t(texts.earlier)}</summary>
              <Lines lines={reading.existing} />
            </details>
          </div>
        )}
        <div class="row end">
          {!filed && (
            <Button
              look="primary"
              off={task.busy || !draft.trim() || (!!fresh && (undecided || count === 0))}
            >
              {t(fresh ? texts.file({ n: count }) : texts.read)}
            </Button>
          )}
          {filed && next && (
            <Button
              look="primary"
              onClick={() => {
                turnTo(next);
                box.current?.focus();
              }}
            >
              {t(texts.next({ name: next }))}
            </Button>
          )}
          {filed && !next && <PageLink view="preview" look="primary" />}
        </div>
      </Form>
    </div>
  );
}

const TONES = { understood: 'good', rejected: 'warn', unreadable: 'bad', skipped: '' };

function Reading({ lines, stale }: { lines: readonly PastedLine[]; stale: boolean }) {
  return (
    <ul class={stale ? 'reading stale' : 'reading'}>
      {lines.map(({ typed, state, understood, remark, cost }) => (
        <li class={state}>
          <div class="row">
            <span class="grow">{understood || typed}</span>
            <span class={`chip ${TONES[state]}`}>{t(texts.STATES[state])}</span>
          </div>
          {understood && understood !== typed && <small class="block typed">{typed}</small>}
          {cost && <small class="block">{cost}</small>}
          {remark && <p>{remark}</p>}
        </li>
      ))}
    </ul>
  );
}
