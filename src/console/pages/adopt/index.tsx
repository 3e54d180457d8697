import { useState } from 'preact/hooks';
import type { ColumnChoice, Done, RuleChoice, SurveyedRule } from '../../../campaign/protocol';
import { announceChange } from '../../changes';
import { useQuery, useTask } from '../../hooks';
import { PageLink } from '../../navigation';
import { LANGUAGE_CHOICES } from '../../parts/choices';
import { Button, Checkbox, Select, TextField } from '../../parts/controls';
import { Outcome, Section, Table } from '../../parts/display';
import { Feedback, Loaded, Troubles } from '../../parts/feedback';
import { ask, closePage, rebuildMenu } from '../../server';
import { speak, spoken, t } from '../../speech';
import * as common from '../../texts/common';
import * as texts from '../../texts/own';
import * as setup from '../../texts/setup';
import { Mistakes, TabProposal } from './tab';

/** Each look reads the whole spreadsheet, so it waits for the GM to stop typing. */
const SETTLE_MS = 700;

export function Adopt() {
  const [language, setLanguage] = useState(spoken());
  const [name, setName] = useState('');
  const [skipped, setSkipped] = useState<readonly string[]>([]);
  const [columns, setColumns] = useState<readonly ColumnChoice[]>([]);
  const [rules, setRules] = useState<readonly RuleChoice[]>([]);
  const [done, setDone] = useState<Done>();
  const query = useQuery('surveySheet', { language, skipped, columns, rules }, SETTLE_MS);
  const task = useTask();
  const { result: survey } = query;
  const isReady = survey && !survey.obstacle && !query.busy && !query.failure && !task.busy;

  const accept = () => {
    if (!survey) return;
    task.run(async () => {
      const result = await ask('adoptSheet', {
        ...survey.drafted,
        language,
        name: name.trim() || undefined,
      });
      announceChange();
      await rebuildMenu();
      setDone(result);
    });
  };

  if (done) {
    return (
      <>
        <Outcome done={done} />
        <div class="row end">
          <Button onClick={closePage}>{t(common.close)}</Button>
          <PageLink view="rules" />
          <PageLink view="console" look="primary" label={t(setup.openConsole)} />
        </div>
      </>
    );
  }
  return (
    <Loaded query={query} keep>
      {(found) => (
        <>
          <p>{t(found.tabs.length ? texts.proposalsOnly : texts.noTabs)}</p>
          <div class="stack scroller proposals">
            {found.drafted.columns.length > 0 && (
              <>
                <RuleProposals proposed={found.rules} choices={rules} onChoose={setRules} />
                <small>{t(texts.kindsExplained)}</small>
              </>
            )}
            {/* Those that cannot be used come last, just above the shape that they need. */}
            {[
              ...found.tabs.filter(({ unfit }) => !unfit),
              ...found.tabs.filter(({ unfit }) => unfit),
            ].map((tab) => (
              <TabProposal
                key={tab.title}
                tab={tab}
                survey={found}
                used={!skipped.includes(tab.title)}
                onUse={(used) => {
                  const others = skipped.filter((title) => title !== tab.title);
                  setSkipped(used ? others : [...others, tab.title]);
                }}
                choices={columns}
                onChoose={setColumns}
              />
            ))}
            {found.shape && (
              <div class="notice warn shape">
                <p>{found.shape.title}</p>
                <Table table={found.shape} />
              </div>
            )}
            {found.troubles.length > 0 && (
              <div class="notice warn">
                <strong>{t(texts.cellsToMend)}</strong>
                <Troubles troubles={found.troubles} />
              </div>
            )}
          </div>
          {found.obstacle && found.tabs.length > 0 && (
            <p role="alert" class="notice bad">
              {found.obstacle}
            </p>
          )}
          <Feedback of={task} />
          <div class="row fields">
            <TextField label={t(setup.gameName)} value={name} onChange={setName} />
            <Select
              label={t(setup.language)}
              value={language}
              choices={LANGUAGE_CHOICES}
              onChange={(chosen) => {
                speak(chosen);
                setLanguage(chosen);
              }}
            />
            <div class="row end grow">
              <Button off={query.busy} onClick={query.reload}>
                {t(texts.lookAgain)}
              </Button>
              <Button look="primary" off={!isReady} onClick={accept}>
                {t(task.busy ? common.working : texts.accept)}
              </Button>
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

function RuleProposals(props: {
  readonly proposed: readonly SurveyedRule[];
  readonly choices: readonly RuleChoice[];
  readonly onChoose: (choices: readonly RuleChoice[]) => void;
}) {
  return (
    <Section title={t(texts.obviousRules)}>
      {props.proposed.length === 0 && <p class="quiet">{t(texts.noObviousRules)}</p>}
      {props.proposed.map((rule) => {
        const { id, name, forEach, mistakes } = rule;
        const choice = props.choices.find((each) => each.id === id) ?? { id, wanted: true };
        const choose = (change: Partial<RuleChoice>) => {
          props.onChoose([
            ...props.choices.filter((each) => each !== choice),
            { ...choice, ...change },
          ]);
        };
        return (
          <div key={id} class="proposed-rule">
            <Checkbox
              label={name}
              note={t(texts.forEach({ tab: forEach }))}
              value={choice.wanted}
              onChange={(wanted) => {
                choose({ wanted });
              }}
            />
            <div>
              <input
                type="text"
                class="typed"
                aria-label={name}
                disabled={!choice.wanted}
                value={choice.do ?? rule.do}
                onInput={({ currentTarget }) => {
                  choose({ do: currentTarget.value });
                }}
              />
              <Mistakes texts={mistakes} />
            </div>
          </div>
        );
      })}
    </Section>
  );
}
