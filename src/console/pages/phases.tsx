/** The turn, phase by phase, with the buttons of each stage under its last phase. */
import type { ComponentChildren } from 'preact';
import type { Action, TurnGuide } from '../../campaign/protocol';
import { useQuery, useTask } from '../hooks';
import { PageLink } from '../navigation';
import { Button } from '../parts/controls';
import { Copyable } from '../parts/copy';
import { Lines } from '../parts/display';
import { Feedback, Loaded } from '../parts/feedback';
import { Modal } from '../parts/modal';
import { FormatField, useStyle } from '../parts/post-style';
import { ask } from '../server';
import { t } from '../speech';
import * as common from '../texts/common';
import * as texts from '../texts/status';
import { toPost } from '../texts/thread-dice';

type Stage = TurnGuide['stage'];

const STAGES: readonly Stage[] = ['opening', 'orders', 'settlement'];

interface Props {
  readonly guide: TurnGuide;
  readonly busy: boolean;
  readonly start: (action: Action, verb: string) => void;
  readonly onPost: () => void;
}

export function Phases({ guide, busy, start, onPost }: Props) {
  const { stage: now, phases, changed, fightsWait } = guide;
  const look = (stage: Stage) => (stage === now && !fightsWait ? 'primary' : undefined);
  const actionButton = (stage: Stage, action: Action, verb: string) => (
    <Button
      look={look(stage)}
      off={busy}
      onClick={() => {
        start(action, verb);
      }}
    >
      {verb}
    </Button>
  );
  const buttons: Record<Stage, ComponentChildren> = {
    opening:
      now === 'opening' ? (
        actionButton('opening', { kind: 'open' }, t(texts.openTurn))
      ) : (
        <Button onClick={onPost}>{t(texts.openingPost)}</Button>
      ),
    orders: <PageLink view="paste" look={look('orders')} />,
    settlement: (
      <>
        <PageLink view="preview" />
        {actionButton('settlement', { kind: 'advance' }, t(texts.advanceTurn))}
      </>
    ),
  };
  return (
    <>
      {fightsWait && (
        <div class="notice warn stack">
          <p>{t(texts.fightsWait)}</p>
          <PageLink view="battles" look="primary" />
        </div>
      )}
      {changed && <p class="notice warn">{t(texts.openingChanged)}</p>}
      <ol class="phases" aria-label={t(texts.phases)}>
        {phases.map(({ name, stage, task, tab, told }, at) => {
          const isPast = STAGES.indexOf(stage) < STAGES.indexOf(now);
          return (
            <li aria-current={stage === now && 'step'} class={isPast ? 'past' : undefined}>
              <div class="row">
                <strong class="grow">{name}</strong>
                {tab !== undefined && <TabLink tab={tab} />}
              </div>
              {stage === now && <p class="quiet">{task}</p>}
              <Lines lines={told} />
              {phases[at + 1]?.stage !== stage && <div class="buttons">{buttons[stage]}</div>}
            </li>
          );
        })}
      </ol>
    </>
  );
}

function TabLink({ tab }: { tab: string }) {
  const task = useTask();
  const jump = () => {
    task.run(async () => {
      await ask('jump', { tab });
    });
  };
  return (
    <>
      <Button look="plain" off={task.busy} onClick={jump}>
        {t(texts.toTab({ tab }))}
      </Button>
      <Feedback of={task} />
    </>
  );
}

export function OpeningPost({ onClose }: { onClose: () => void }) {
  const [style, setStyle] = useStyle();
  const query = useQuery('openingPost', style);
  return (
    <Modal title={t(texts.openingPost)} busy={false} onCancel={onClose}>
      <FormatField style={style} onChange={setStyle} />
      <Loaded query={query}>
        {({ parts }) => (
          <>
            {parts.map((text) => (
              <Copyable label={t(toPost)} text={text} rows={16} />
            ))}
          </>
        )}
      </Loaded>
      <Button onClick={onClose}>{t(common.close)}</Button>
    </Modal>
  );
}
