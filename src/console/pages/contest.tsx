/** One fight on the Battles page: open, or planned. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type {
  Arena,
  Matchup,
  ContestOdds,
  ShownContender,
  ShownContest,
} from '../../campaign/protocol';
import { useTask } from '../hooks';
import { Button, Select } from '../parts/controls';
import { Section, Table } from '../parts/display';
import { Feedback, Jump } from '../parts/feedback';
import { ask } from '../server';
import { t } from '../speech';
import * as texts from '../texts/battles';

type Sides = ShownContest['sides'];

const matchOf = (rulebook: string, [attacker, defender]: Sides): Matchup => ({
  rulebook,
  between: [attacker.id, defender.id],
});

export function OpenContest(props: {
  rulebook: string;
  contest: ShownContest;
  /** Buttons that play it without the others. */
  children?: ComponentChildren;
}) {
  const { rulebook, contest, children } = props;
  const { title, state, row, sides } = contest;
  return (
    <Section title={title}>
      <small>
        {state} <Jump to={row}>{t(texts.goToRow)}</Jump>
      </small>
      {sides.map((side) => (
        <div class="stack card">
          <strong>{side.name}</strong>
          <Standing side={side} />
        </div>
      ))}
      {children}
      <Chances key={JSON.stringify(contest)} match={matchOf(rulebook, sides)} />
    </Section>
  );
}

export function PlannedContest(props: {
  arena: Arena;
  busy: boolean;
  onStart: (match: Matchup) => void;
}) {
  const { rulebook, free } = props.arena;
  const [attackerId, setAttacker] = useState('');
  const [defenderId, setDefender] = useState('');
  const attacker = free.find(({ id }) => id === attackerId) ?? free[0];
  const others = free.filter((each) => each !== attacker);
  const defender = others.find(({ id }) => id === defenderId) ?? others[0];
  if (!attacker || !defender) {
    return (
      <Section title={t(texts.plan)}>
        <p class="quiet">{t(texts.tooFew)}</p>
      </Section>
    );
  }
  const match = matchOf(rulebook.id, [attacker, defender]);
  const choices = (among: typeof free) => among.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Section title={t(texts.plan)}>
      <div class="stack card">
        <Select
          label={t(texts.attacker)}
          value={attacker.id}
          choices={choices(free)}
          onChange={setAttacker}
        />
        <Standing side={attacker} />
      </div>
      <div class="stack card">
        <Select
          label={t(texts.defender)}
          value={defender.id}
          choices={choices(others)}
          onChange={setDefender}
        />
        <Standing side={defender} />
      </div>
      <Chances key={JSON.stringify([attacker, defender])} match={match} />
      <Button
        off={props.busy}
        onClick={() => {
          props.onStart(match);
        }}
      >
        {t(texts.start)}
      </Button>
    </Section>
  );
}

function Standing({ side: { name, state, commands, orders = [] } }: { side: ShownContender }) {
  return (
    <>
      <small>{state}</small>
      {commands.length > 0 && (
        <dl class="record">
          {commands.map(({ label, value, tab, cell }) => {
            const shown = value || t(texts.none);
            return (
              <>
                <dt>{label}</dt>
                <dd>
                  <Jump to={{ tab, cell }} label={`${name}, ${label}: ${shown}`}>
                    {shown}
                  </Jump>
                </dd>
              </>
            );
          })}
        </dl>
      )}
      {orders.map(({ text, tab, cell }) => (
        <small>
          {text} <Jump to={{ tab, cell }}>{t(texts.goToRow)}</Jump>
        </small>
      ))}
    </>
  );
}

/** Give it a key that changes with the two sides, so that stale odds are dropped. */
function Chances({ match }: { match: Matchup }) {
  const task = useTask();
  const [odds, setOdds] = useState<ContestOdds>();
  const weigh = () => {
    task.run(async () => {
      setOdds(undefined);
      setOdds(await ask('odds', match));
    });
  };
  return (
    <>
      <Button off={task.busy} onClick={weigh}>
        {t(texts.showOdds)}
      </Button>
      <Feedback of={task} />
      <div aria-live="polite">
        {odds && <Table table={odds.table} />}
        {odds && (
          <small>
            {t((odds.toTheEnd ? texts.fromWholeFights : texts.fromTrials)({ n: odds.trials }))}
          </small>
        )}
      </div>
    </>
  );
}
