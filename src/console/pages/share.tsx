import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { FileStatus, PlayerFileStatus, ShareProgress } from '../../campaign/protocol';
import type { Sharing, Switches } from '../../campaign/protocol';
import type { Text } from '../../engine/text/language';
import { announceChange } from '../changes';
import { useQuery, useTask } from '../hooks';
import { Button } from '../parts/controls';
import { Copyable } from '../parts/copy';
import { Lines } from '../parts/display';
import { Feedback, Loaded } from '../parts/feedback';
import { Modal } from '../parts/modal';
import { ask } from '../server';
import { t } from '../speech';
import * as common from '../texts/common';
import * as texts from '../texts/share';

/** Some twenty minutes of work. After that, the GM is told how to go on. */
const MOST_CALLS = 5;

interface Question {
  readonly title: string;
  readonly text: Text;
  readonly verb: Text;
  readonly agreed: () => void;
}

interface Controls {
  readonly sharing: Sharing;
  readonly busy: boolean;
  readonly turn: (switches: Partial<Switches>) => void;
  readonly remake: (name: string, player?: string) => void;
  readonly markClosed: () => void;
}

export function Share() {
  const query = useQuery('sharing', {});
  const task = useTask();
  const [progress, setProgress] = useState<ShareProgress>();
  const [question, setQuestion] = useState<Question>();

  /** A call stops before Google's time limit, and the next goes on from there. */
  const work = (first: () => Promise<ShareProgress>, next = () => ask('publish', {})) => {
    task.run(async () => {
      setProgress(undefined);
      try {
        let last = await first();
        for (let calls = 1; !last.finished && calls < MOST_CALLS; calls++) last = await next();
        setProgress(last);
        if (last.question) askToSend(last.question);
      } finally {
        announceChange();
        query.reload();
      }
    });
  };
  const askToSend = ({ title, text, token }: NonNullable<ShareProgress['question']>) => {
    const agreed = () => {
      work(() => ask('publish', { confirm: token }));
    };
    setQuestion({ title, text: () => text, verb: texts.publish, agreed });
  };
  const collect = () => {
    const call = () => ask('collect', {});
    work(call, call);
  };
  const publish = () => {
    work(() => ask('publish', {}));
  };
  const turn = (switches: Partial<Switches>) => {
    const agreed = () => {
      work(() => ask('share', switches));
    };
    const warning = { text: texts.openGameWarning, verb: texts.shareWorkbook };
    if (switches.openGame) setQuestion({ title: t(texts.openGame), ...warning, agreed });
    else agreed();
  };
  const remake = (title: string, player?: string) => {
    const agreed = () => {
      work(() => ask('remake', { player }));
    };
    setQuestion({ title, text: texts.aboutRemaking, verb: texts.remake, agreed });
  };
  const markClosed = () => {
    const agreed = () => {
      setProgress(undefined);
      task.run(() => ask('closedByHand', {}).finally(query.reload));
    };
    const verb = texts.closedByHand;
    setQuestion({ title: t(texts.stillOpen), text: texts.aboutClosedByHand, verb, agreed });
  };

  const on = query.result?.on;
  return (
    <>
      {on && Object.values(on).includes(true) && (
        <div class="row">
          {query.result.wanted.playerFiles && (
            <Button look="primary" off={task.busy} onClick={collect}>
              {t(texts.collect)}
            </Button>
          )}
          <Button off={task.busy} onClick={publish}>
            {t(texts.publish)}
          </Button>
        </div>
      )}
      <Feedback of={task} />
      {progress && <Outcome {...progress} />}
      <Loaded query={query} keep>
        {(sharing) => (
          <Ways
            sharing={sharing}
            busy={task.busy}
            turn={turn}
            remake={remake}
            markClosed={markClosed}
          />
        )}
      </Loaded>
      {question && (
        <Confirm
          {...question}
          close={() => {
            setQuestion(undefined);
          }}
        />
      )}
    </>
  );
}

function Outcome({ title, notes, failed, finished }: ShareProgress) {
  return (
    <div role="status" class={`notice ${failed.length > 0 || !finished ? 'warn' : 'good'}`}>
      <strong>{title}</strong>
      {notes.length > 0 && <Lines lines={notes} />}
    </div>
  );
}

function Confirm({ title, text, verb, agreed, close }: Question & { close: () => void }) {
  return (
    <Modal title={title} busy={false} onCancel={close}>
      <p class="notice warn">{t(text)}</p>
      <div class="row end">
        <Button onClick={close}>{t(common.cancel)}</Button>
        <Button
          look="primary"
          onClick={() => {
            close();
            agreed();
          }}
        >
          {t(verb)}
        </Button>
      </div>
    </Modal>
  );
}

function Ways(controls: Controls) {
  const { board, players, address } = controls.sharing;
  return (
    <div class="stack scroller">
      {controls.sharing.stillOpen.length > 0 && <StillOpen {...controls} />}
      <Way {...controls} name="board" about={texts.aboutBoard} start={texts.makeBoard}>
        <ul class="lines">
          <FileRow {...controls} name={t(texts.board)} file={board} />
        </ul>
        {board.address && <Copyable label={t(texts.link)} text={board.address} rows={1} />}
      </Way>
      <Way {...controls} name="playerFiles" about={texts.aboutPlayerFiles} start={texts.makeFiles}>
        <ul class="lines">
          {players.map((each) => (
            <FileRow {...controls} key={each.name} name={each.name} file={each} player={each} />
          ))}
        </ul>
      </Way>
      <Way {...controls} name="openGame" about={texts.aboutOpenGame} start={texts.shareWorkbook}>
        <Copyable label={t(texts.link)} text={address} rows={1} />
      </Way>
    </div>
  );
}

function StillOpen({ sharing, busy, markClosed }: Controls) {
  return (
    <section class="notice warn stack" aria-label={t(texts.stillOpen)}>
      <strong>{t(texts.stillOpen)}</strong>
      <ul class="lines">
        {sharing.stillOpen.map(({ name, address, trouble }) => (
          <li>
            <div class="row">
              <span class="grow">{name}</span>
              {address && <FileLink name={name} address={address} />}
            </div>
            {trouble && <small>{trouble}</small>}
          </li>
        ))}
      </ul>
      <small>{t(texts.aboutStillOpen)}</small>
      <div class="row end">
        <Button off={busy} onClick={markClosed}>
          {t(texts.closedByHand)}
        </Button>
      </div>
    </section>
  );
}

function FileLink({ name, address }: { name: string; address: string }) {
  return (
    <a href={address} target="_blank" rel="noreferrer" aria-label={`${t(texts.open)}: ${name}`}>
      {t(texts.open)}
    </a>
  );
}

function Way(
  props: Controls & { name: keyof Switches; about: Text; start: Text; children: ComponentChildren },
) {
  const { name, sharing, busy, turn } = props;
  const [isOn, isWanted] = [sharing.on[name], sharing.wanted[name]];
  const title = t(texts[name]);
  return (
    <section class="stack" aria-label={title}>
      <div class="row">
        <h2 class="grow">{title}</h2>
        {!isWanted && (
          <Button
            off={busy}
            onClick={() => {
              turn({ [name]: true });
            }}
          >
            {t(props.start)}
          </Button>
        )}
        {isOn && (
          <Button
            off={busy}
            label={`${t(texts.stop)}: ${title}`}
            onClick={() => {
              turn({ [name]: false });
            }}
          >
            {t(texts.stop)}
          </Button>
        )}
      </div>
      <small>{t(props.about)}</small>
      {isWanted && props.children}
    </section>
  );
}

function FileRow(props: Controls & { name: string; file: FileStatus; player?: PlayerFileStatus }) {
  const { name, file, player, sharing, busy, remake } = props;
  const isBehind = file.address !== undefined && file.revision !== sharing.revision;
  const collected = player?.collected;
  return (
    <li>
      <div class="row">
        <span class="grow">
          {name} <small>{player?.email}</small>
        </span>
        {collected && <small>{t(common.orders({ n: collected.orders }))}</small>}
        {collected?.done && <span class="chip good">{t(texts.done)}</span>}
        {isBehind && <span class="chip warn">{t(texts.behind)}</span>}
        {file.address && (
          <>
            <FileLink name={name} address={file.address} />
            <Button
              look="link"
              off={busy}
              label={`${t(texts.remake)}: ${name}`}
              onClick={() => {
                remake(name, player?.name);
              }}
            >
              {t(texts.remake)}
            </Button>
          </>
        )}
      </div>
      {file.trouble && <small>{file.trouble}</small>}
    </li>
  );
}
