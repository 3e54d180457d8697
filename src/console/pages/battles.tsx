import { useState } from 'preact/hooks';
import type { Action, Arena, Done, ShownContest } from '../../campaign/protocol';
import { useChanges } from '../changes';
import { useQuery } from '../hooks';
import { BackToConsole } from '../navigation';
import { titleOf } from '../opening';
import { useAction } from '../parts/action';
import { Button } from '../parts/controls';
import { Copyable } from '../parts/copy';
import { Outcome } from '../parts/display';
import { Loaded } from '../parts/feedback';
import { FormatField, useStyle } from '../parts/post-style';
import { t } from '../speech';
import * as texts from '../texts/battles';
import { refresh, takeBack, undo } from '../texts/status';
import { part } from '../texts/views';
import { OpenContest, PlannedContest } from './contest';

export function Battles() {
  const [style, setStyle] = useStyle();
  const query = useQuery('contests', style);
  const reload = useChanges(query.reload);
  const [news, setNews] = useState<Done>();
  const onDone = (done: Done, { kind }: Action) => {
    // A round's report is its post, which comes with the reload.
    setNews(kind === 'undo' ? done : { ...done, report: '' });
    reload();
  };
  // Two, so that a refusal appears by its button: the page is longer than the sidebar.
  const [action, planning] = [useAction(onDone), useAction(onDone)];
  const busy = action.busy || planning.busy;
  const start: typeof action.start = (asked, verb) => {
    setNews(undefined);
    (asked.kind === 'contest' ? planning : action).start(asked, verb);
  };
  const arenaOf = (arena: Arena, canUndo: boolean, named: boolean) => {
    const { id: rulebook, name } = arena.rulebook;
    const { round, prelude, open } = arena;
    const canPlay = (errand: string, contest: ShownContest) =>
      contest.next?.some(({ id }) => id === errand) ?? true;
    /** For one contest, or for them all. */
    const play = (errand: string, verb: string, look?: 'primary', one?: ShownContest) => (
      <Button
        {...(look && { look })}
        off={busy || !(one ? [one] : open).some((each) => canPlay(errand, each))}
        onClick={() => {
          start(
            { kind: 'errand', rulebook, errand, ...(one && { contest: one.sides[0].id }) },
            verb,
          );
        }}
      >
        {verb}
      </Button>
    );
    return (
      <div class="stack" key={rulebook}>
        {named && <h2>{name}</h2>}
        <div class="row">
          {prelude && play(prelude.id, prelude.name)}
          {play(round.id, t(texts.nextRound), 'primary')}
          {arena.finish && play(arena.finish.id, arena.finish.name)}
          <Button
            off={busy || !canUndo}
            onClick={() => {
              start({ kind: 'undo' }, t(takeBack));
            }}
          >
            {t(undo)}
          </Button>
        </div>
        {arena.post.length > 0 && <FormatField style={style} onChange={setStyle} />}
        {!query.busy && !query.failure && <RoundPost parts={arena.post} />}
        <p class="quiet">{t(arena.open.length > 0 ? texts.commandsHint : texts.noneOpen)}</p>
        {arena.open.map((contest) => (
          <OpenContest key={contest.sides[0].id} rulebook={rulebook} contest={contest}>
            {open.length > 1 && contest.next && (
              <div class="row">
                {prelude &&
                  play(
                    prelude.id,
                    t(texts.onlyThis({ command: prelude.name })),
                    undefined,
                    contest,
                  )}
                {play(round.id, t(texts.roundHere), undefined, contest)}
              </div>
            )}
          </OpenContest>
        ))}
        <PlannedContest
          arena={arena}
          busy={busy}
          onStart={(match) => {
            start({ kind: 'contest', ...match }, t(texts.start));
          }}
        />
      </div>
    );
  };
  return (
    <>
      <BackToConsole />
      <div class="row">
        <h1 class="grow">{titleOf('battles')}</h1>
        <Button look="plain" onClick={reload}>
          {t(refresh)}
        </Button>
      </div>
      {action.view}
      {news && <Outcome done={news} />}
      <Loaded query={query} keep>
        {({ arenas, canUndo }) =>
          arenas.length > 0 ? (
            arenas.map((arena) => arenaOf(arena, canUndo, arenas.length > 1))
          ) : (
            <p class="empty">{t(texts.notHere)}</p>
          )
        }
      </Loaded>
      {planning.view}
    </>
  );
}

function RoundPost({ parts }: { parts: readonly string[] }) {
  const [name, all] = [t(texts.lastRound), parts.length];
  return (
    <>
      {parts.map((text, at) => (
        <Copyable
          label={all > 1 ? t(part({ name, n: at + 1, all })) : name}
          text={text}
          rows={10}
        />
      ))}
    </>
  );
}
