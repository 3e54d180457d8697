import { useState } from 'preact/hooks';
import { useQuery } from '../hooks';
import { playerNames, PUBLIC, readers, sideChoices } from '../parts/choices';
import { choicesOf, Select } from '../parts/controls';
import { ReportSections, Tables } from '../parts/display';
import { Loaded } from '../parts/feedback';
import type { GameProps } from '../parts/game';
import { t } from '../speech';
import * as texts from '../texts/views';

export function PastTurn() {
  const [turn, setTurn] = useState<number>();
  const [as, setAs] = useState('');
  const query = useQuery('pastTurn', { turn, as: as || undefined });
  const known = query.result;
  return (
    <>
      {known && (
        <div class="row fields">
          <Select
            label={t(texts.turn)}
            value={String(turn ?? known.turn)}
            choices={choicesOf(known.turns.map(String))}
            onChange={(chosen) => {
              setTurn(Number(chosen));
            }}
          />
          <Select
            label={t(texts.seenBy)}
            value={as}
            choices={[{ value: '', label: t(texts.theGm) }, ...readers(known.players)]}
            onChange={setAs}
          />
        </div>
      )}
      <Loaded query={query}>
        {({ report, tables }) => (
          <>
            <details open>
              <summary>{t(texts.report)}</summary>
              <div class="stack">
                <ReportSections sections={report} />
              </div>
            </details>
            <Tables tables={tables} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function ViewAs({ status }: GameProps) {
  const players = playerNames(status);
  const [as, setAs] = useState(players[0] ?? PUBLIC);
  const query = useQuery('viewAs', { as });
  const choices = [...readers(players), ...sideChoices(status)];
  return (
    <>
      <div class="row fields">
        <Select label={t(texts.seenBy)} value={as} choices={choices} onChange={setAs} focus />
      </div>
      <Loaded query={query}>{({ tables }) => <Tables tables={tables} />}</Loaded>
    </>
  );
}
