import { useState } from 'preact/hooks';
import type { Done, PlayerStatus } from '../../campaign/protocol';
import { useChanges } from '../changes';
import { useQuery } from '../hooks';
import { PageLink } from '../navigation';
import { useAction } from '../parts/action';
import { Button } from '../parts/controls';
import { Outcome, Section } from '../parts/display';
import { Loaded, Troubles } from '../parts/feedback';
import type { GameProps } from '../parts/game';
import { t } from '../speech';
import * as common from '../texts/common';
import * as texts from '../texts/status';
import { Countdown } from './deadline';
import { Decision } from './decision';
import { Doubts } from './doubts';
import { OpeningPost, Phases } from './phases';
import { Proposals } from './proposals';

export function StatusPage() {
  const query = useQuery('status', {});
  const reload = useChanges(query.reload);
  return (
    <Loaded query={query} keep>
      {(status) =>
        status.started ? (
          <Game status={status} reload={reload} />
        ) : (
          <div class="stack">
            <p class="empty">{t(common.noGame)}</p>
            <PageLink view="newGame" look="primary" />
          </div>
        )
      }
    </Loaded>
  );
}

function Game({ status, reload }: GameProps) {
  const { problems, warnings, doubts, decisions, typedOver, guide } = status;
  const rejected = status.rejected.filter(({ cell }) => !doubts.some((each) => each.cell === cell));
  const [news, setNews] = useState<Done & { during?: number }>();
  const [posting, setPosting] = useState(false);
  const action = useAction((done, { kind }) => {
    setPosting(kind === 'open');
    // A turn's report is too long for a sidebar, and Post the turn has it.
    setNews(
      kind === 'advance'
        ? { title: t(texts.played({ turn: done.title })), report: '', during: status.turn + 1 }
        : kind === 'open'
          ? undefined
          : done,
    );
    reload();
  });
  const start: typeof action.start = (...args) => {
    setNews(undefined);
    action.start(...args);
  };
  const ownRules = status.rulebooks.find(({ id, enabled }) => id === 'own' && enabled);
  const menuCommands = status.rulebooks.filter(
    ({ enabled, errands }) => enabled && errands.length > 0,
  );
  return (
    <>
      <header>
        <div class="row">
          <h1 class="grow">{t(common.turnNumber({ turn: String(status.turn) }))}</h1>
          <Button look="plain" onClick={reload}>
            {t(texts.refresh)}
          </Button>
        </div>
        <p class="quiet">{status.name}</p>
        <Countdown status={status} reload={reload} />
      </header>
      {guide && (
        <Phases
          guide={guide}
          busy={action.busy}
          start={start}
          onPost={() => {
            setPosting(true);
          }}
        />
      )}
      {posting && (
        <OpeningPost
          onClose={() => {
            setPosting(false);
          }}
        />
      )}
      <div class="steps">
        {!guide && (
          <>
            <PageLink view="paste" />
            <PageLink view="preview" />
            <Button
              look="primary"
              off={action.busy}
              onClick={() => {
                start({ kind: 'advance' }, t(texts.advanceTurn));
              }}
            >
              {t(texts.advanceTurn)}
            </Button>
          </>
        )}
        <PageLink view="post" />
        <Button
          off={action.busy || !status.canUndo}
          onClick={() => {
            start({ kind: 'undo' }, t(texts.takeBack));
          }}
        >
          {t(texts.undo)}
        </Button>
      </div>
      {action.view}
      {news && (news.during ?? status.turn) === status.turn && <Outcome done={news} />}
      {typedOver && (
        <div class="notice warn">
          <p>{typedOver.notice}</p>
          <Button
            off={action.busy}
            onClick={() => {
              start({ kind: 'finishRename' }, typedOver.button);
            }}
          >
            {typedOver.button}
          </Button>
        </div>
      )}
      {problems.length > 0 && (
        <div class="notice bad">
          <strong>{t(texts.problems({ n: problems.length }))}</strong>
          <Troubles troubles={problems} />
        </div>
      )}
      {doubts.length > 0 && <Doubts doubts={doubts} onSaved={reload} />}
      {status.cautions?.map((caution) => (
        <div key={caution} class="notice warn">
          {caution}
        </div>
      ))}
      {rejected.length > 0 && (
        <div class="notice warn">
          <strong>{t(texts.rejected({ n: rejected.length }))}</strong>
          <Troubles troubles={rejected} />
        </div>
      )}
      {warnings.length > 0 && (
        <div class="notice warn">
          <strong>{t(texts.warnings({ n: warnings.length }))}</strong>
          <Troubles troubles={warnings} />
        </div>
      )}
      <Answers players={status.players} />
      {status.proposals.length > 0 && <Proposals proposals={status.proposals} onSaved={reload} />}
      {decisions.length > 0 && (
        <Section title={t(texts.decisions)}>
          {decisions.map((each) => (
            <Decision
              key={JSON.stringify([each.rule, each.subject])}
              decision={each}
              onSaved={reload}
            />
          ))}
        </Section>
      )}
      {menuCommands.map(({ id: rulebook, name, errands, hasContests }) => (
        <Section title={name}>
          <div class="links">
            {hasContests && <PageLink view="battles" look="plain" />}
            {errands.map(({ id, name }) => (
              <Button
                look="plain"
                off={action.busy}
                onClick={() => {
                  start({ kind: 'errand', rulebook, errand: id }, name);
                }}
              >
                {name}
              </Button>
            ))}
          </div>
        </Section>
      ))}
      {ownRules && (
        <Section title={ownRules.name}>
          <div class="links">
            <PageLink view="rules" look="plain" />
          </div>
        </Section>
      )}
      <Section title={t(texts.lookUp)}>
        <div class="links">
          {(['explain', 'pastTurn', 'viewAs'] as const).map((view) => (
            <PageLink view={view} look="plain" />
          ))}
        </div>
      </Section>
      <Section title={t(common.players)}>
        <div class="links">
          {(['addPlayer', 'replacePlayer', 'retirePlayer', 'rename'] as const).map((view) => (
            <PageLink view={view} look="plain" />
          ))}
        </div>
      </Section>
    </>
  );
}

const TONES = { submitted: 'good', passed: '', silent: 'warn', autopilot: '' };

function Answers({ players }: { players: readonly PlayerStatus[] }) {
  const playing = players.flatMap(({ answer, ...player }) => (answer ? { ...player, answer } : []));
  if (playing.length === 0) return null;
  const silent = playing.filter(({ answer }) => answer === 'silent').length;
  return (
    <Section title={t(texts.answered({ n: playing.length - silent, all: playing.length }))}>
      <ul class="people">
        {playing.map(({ name, sides, answer, orders, missed, done }) => (
          <li class="row">
            <span class="grow">
              {name} <small class="block">{sides.filter((side) => side !== name).join(', ')}</small>
              {missed > 0 && <small class="block">{t(texts.missed({ n: missed }))}</small>}
            </span>
            {answer === 'submitted' && done !== undefined && (
              <span class={`chip ${done ? 'good' : 'warn'}`}>
                {t(done ? texts.done : texts.pointsLeft)}
              </span>
            )}
            <span class={`chip ${TONES[answer]}`}>
              {t(
                answer === 'submitted' && orders > 0
                  ? common.orders({ n: orders })
                  : texts.ANSWERS[answer],
              )}
            </span>
          </li>
        ))}
      </ul>
      {silent > 0 && (
        <div class="links">
          <PageLink view="remind" look="plain" />
        </div>
      )}
    </Section>
  );
}
