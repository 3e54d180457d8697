import { useEffect, useState } from 'preact/hooks';
import type { PasteReading, Status } from '../../../campaign/protocol';
import { announceChange } from '../../changes';
import { useQuery, useTask } from '../../hooks';
import { PageLink } from '../../navigation';
import { playerNames, sideChoices } from '../../parts/choices';
import { Button, Select, useFocus, type Choice } from '../../parts/controls';
import { Feedback, Loaded } from '../../parts/feedback';
import type { GameProps } from '../../parts/game';
import { ask, closePage } from '../../server';
import { t } from '../../speech';
import * as common from '../../texts/common';
import * as texts from '../../texts/paste';
import { OrderForms } from '../order-form';
import { PasteBox } from './box';
import { Replies, type Filed } from './filed';
import { useNextStep } from './focus';
import type { LineContext } from './line';
import { isThread, Reading } from './reading';
import { blankWork, fateOf, isBlank, isFiled, requestOf, useKeeping, useReading } from './work';
import { waitsForTheGm, workIn, type PasteState } from './work';

const silentIn = ({ players }: Status) =>
  players.filter(({ answer }) => answer === 'silent').map(({ name }) => name);

function sendersIn(status: Status): Choice[] {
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

export function PasteOrders(props: GameProps) {
  return (
    <Loaded query={useQuery('draft', {})} keep>
      {({ draft }) => <Page draft={draft} {...props} />}
    </Loaded>
  );
}

function Page({ status, reload, draft }: GameProps & { draft: string }) {
  const senders = sendersIn(status);
  const [work, setWork] = useState(() => {
    const from = silentIn(status)[0] ?? playerNames(status)[0] ?? status.gm;
    const kept = workIn(draft, from);
    return senders.some(({ value }) => value === kept.from) ? kept : { ...kept, from };
  });
  const isKept = useKeeping(work, draft);
  const reader = useReading(work);
  const { reading, isFresh } = reader;
  const [filed, setFiled] = useState<Filed>();
  const task = useTask();
  const box = useFocus<HTMLTextAreaElement>();
  const focus = useNextStep(work, isFresh);
  useEffect(reader.soon, []);

  const change = (changes: Partial<PasteState>) => {
    setWork((before) => ({ ...before, ...changes }));
    setFiled(undefined);
  };
  const changeAndRead = (changes: Partial<PasteState>) => {
    change(changes);
    reader.soon();
  };
  const choose: LineContext['choose'] = (key, choice) => {
    const others = Object.entries(work.choices).filter(([each]) => each !== key);
    const isRewrite = (choice ?? work.choices[key])?.rewrite !== undefined;
    change({ choices: Object.fromEntries(choice ? [...others, [key, choice]] : others) });
    (isRewrite ? reader.soon : reader.later)();
    if (choice?.fate !== work.choices[key]?.fate || isRewrite) focus.moveOn();
  };
  const file = ({ turn, lines, senders: [first] }: PasteReading) => {
    const answered = first?.name ?? work.from;
    const paste = { ...requestOf(work, lines), replyTo: answered };
    task.run(async () => {
      try {
        setFiled({ paste, answered, reading: await ask('filePost', { ...paste, turn }) });
        setWork((now) => (now.text === work.text ? blankWork(now.from) : now));
        reload();
      } finally {
        // Even a call that failed may have landed, which the next reading will show.
        reader.forget();
        setWork((now) => ({ ...now, modes: [] }));
        announceChange();
      }
    });
  };

  const lines = isFresh && reading ? reading.lines : [];
  const count = lines.filter((line) => isFiled(line, work)).length;
  const waiting = lines.filter((line) => waitsForTheGm(line, work)).length;
  const hasAuthors = reading !== undefined && isThread(reading);
  const next = silentIn(status).find((name) => name !== work.from);
  return (
    <div class="columns paste">
      <div class="stack">
        <Select
          label={t(texts.from)}
          value={work.from}
          choices={senders}
          onChange={(from) => {
            changeAndRead({ from, modes: [] });
          }}
        />
        {hasAuthors && <small>{t(texts.fromIsFor)}</small>}
        <PasteBox
          page={work}
          box={box}
          onChange={(page, isWhole) => {
            (isWhole ? changeAndRead : change)(page);
            if (isWhole) focus.toFirstSuggestion();
          }}
        />
        {!isKept && <small>{t(texts.notKept)}</small>}
        {!hasAuthors && !work.html && (
          <OrderForms
            from={work.from}
            begun={!isBlank(work)}
            onLine={(line, from) => {
              changeAndRead({ from, text: [work.text.trimEnd(), line].filter(Boolean).join('\n') });
            }}
          />
        )}
        <div class="links">
          <Button
            look="plain"
            onClick={() => {
              task.run(async () => {
                await ask('openVocabulary', {});
                closePage();
              });
            }}
          >
            {t(texts.vocabulary)}
          </Button>
          {!isBlank(work) && (
            <Button
              look="plain"
              onClick={() => {
                setWork(blankWork(work.from));
                box.current?.focus();
              }}
            >
              {t(texts.clear)}
            </Button>
          )}
        </div>
      </div>
      <div class="stack" ref={focus.area}>
        <Feedback of={task.busy || task.failure ? task : reader.task} />
        <div class={`stack grow scroller ${reading && !isFresh ? 'stale' : ''}`}>
          {filed && <Replies {...filed} />}
          {!filed && !reading && <p class="empty">{t(texts.howItWorks)}</p>}
          {reading && (
            <Reading
              reading={reading}
              context={{ work, readWith: reader.readWith, gm: status.gm, choose }}
              senders={senders}
              change={(changes) => {
                (changes.winners ? change : changeAndRead)(changes);
              }}
            />
          )}
        </div>
        <div class="row end">
          <span class="grow quiet" role="status">
            {waiting > 0 && t(texts.toLookAt({ n: waiting }))}
          </span>
          {!filed && (
            <Button
              look="primary"
              off={
                task.busy ||
                (reading && isFresh ? !canFile(reading, work) : reader.task.busy || isBlank(work))
              }
              onClick={() => {
                if (reading && isFresh) file(reading);
                else reader.soon();
              }}
            >
              {t(
                !reading || !isFresh
                  ? texts.read
                  : count === 0 && canFile(reading, work)
                    ? texts.saveChoices
                    : texts.file({ n: count }),
              )}
            </Button>
          )}
          {filed && next && (
            <Button
              look="primary"
              onClick={() => {
                changeAndRead({ from: next });
                box.current?.focus();
              }}
            >
              {t(texts.next({ name: next }))}
            </Button>
          )}
          {filed && !next && <PageLink view="preview" look="primary" />}
        </div>
      </div>
    </div>
  );
}

/** Bare text from someone who has orders already waits for "replace or add?". */
function canFile(reading: PasteReading, work: PasteState): boolean {
  const { lines, existing, withdrawn } = reading;
  if (!isThread(reading)) {
    const isUndecided = existing.length > 0 && work.modes.length === 0;
    if (isUndecided && lines.some((line) => isFiled(line, work))) return false;
    return lines.some((line) => (fateOf(line, work) ?? 'never') !== 'never');
  }
  const others = withdrawn.length + work.authors.length + work.winners.length;
  return others > 0 || lines.some((line) => fateOf(line, work));
}
