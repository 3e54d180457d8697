import { useId, useState } from 'preact/hooks';
import type { Done, Start, Status } from '../../campaign/protocol';
import { announceChange } from '../changes';
import { useQuery, useTask } from '../hooks';
import { PageLink } from '../navigation';
import { LANGUAGE_CHOICES } from '../parts/choices';
import { Button, Checkbox, Form, Select, TextField } from '../parts/controls';
import { Outcome } from '../parts/display';
import { Feedback, Loaded } from '../parts/feedback';
import { ask, closePage, rebuildMenu } from '../server';
import { speak, t } from '../speech';
import * as common from '../texts/common';
import * as texts from '../texts/setup';

export function NewGame() {
  const query = useQuery('status', {});
  return <Loaded query={query}>{(status) => <Founding status={status} />}</Loaded>;
}

function Founding({ status }: { status: Status }) {
  const [language, setLanguage] = useState(status.language);
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState(
    status.rulebooks.filter(({ enabled }) => enabled && status.started).map(({ id }) => id),
  );
  const [picked, setPicked] = useState<string>();
  const [typed, setTyped] = useState('');
  const [done, setDone] = useState<Done>();
  const task = useTask();
  const id = useId();
  const players = typed
    .split(/[,;，、\n]/)
    .map((each) => each.trim())
    .filter(Boolean);
  const presets = status.rulebooks.flatMap((each) =>
    chosen.includes(each.id) && !each.enabled ? each.presets : [],
  );
  const preset = presets.find((each) => each.id === picked);
  const template = status.templates.find((each) => each.id === picked);
  const isDemo = players.length === 0 && !status.started;

  const submit = () => {
    const rulebooks = template
      ? ['own']
      : status.rulebooks.map((each) => each.id).filter((each) => chosen.includes(each));
    const start: Start = isDemo
      ? { kind: 'demo', demo: rulebooks.join() }
      : { kind: 'game', rulebooks, players };
    task.run(async () => {
      const result = await ask('newGame', {
        start,
        language,
        preset: (template ?? preset)?.id,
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
          <PageLink view="console" look="primary" label={t(texts.openConsole)} />
        </div>
      </>
    );
  }
  return (
    <Form class="stack grow" onSubmit={submit}>
      {status.started ? (
        <p class="notice warn">{t(texts.alreadyStarted)}</p>
      ) : (
        <div class="row fields">
          <TextField label={t(texts.gameName)} value={name} onChange={setName} focus />
          <Select
            label={t(texts.language)}
            value={language}
            choices={LANGUAGE_CHOICES}
            onChange={(spoken) => {
              speak(spoken);
              setLanguage(spoken);
            }}
          />
        </div>
      )}
      {!status.started && (
        <div class="row">
          <span class="grow">{t(texts.haveASheet)}</span>
          <PageLink view="adopt" />
        </div>
      )}
      <fieldset>
        <legend>{t(texts.rulebooks)}</legend>
        {status.rulebooks.map((each) => (
          <Checkbox
            label={each.name}
            value={chosen.includes(each.id)}
            onChange={(on) => {
              if (template) setPicked(undefined);
              setChosen(on ? [...chosen, each.id] : chosen.filter((other) => other !== each.id));
            }}
          />
        ))}
      </fieldset>
      {!status.started && (
        <div class="field">
          <Select
            label={t(texts.template)}
            value={template?.id ?? ''}
            choices={[
              { value: '', label: t(texts.noTemplate) },
              ...status.templates.map((each) => ({ value: each.id, label: each.name })),
            ]}
            onChange={(value) => {
              setPicked(value);
              setChosen([]);
            }}
          />
          {template && <small>{template.about}</small>}
        </div>
      )}
      {presets.map((each) => (
        <div class="field">
          <Checkbox
            label={each.name}
            value={each === preset}
            onChange={(on) => {
              setPicked(on ? each.id : undefined);
            }}
          />
          <small>{each.about}</small>
        </div>
      ))}
      <div class="field grow">
        <label for={id}>{t(common.players)}</label>
        <textarea
          id={id}
          class="grow"
          rows={3}
          aria-describedby={`${id}-hint`}
          value={typed}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
          }}
        />
        <small id={`${id}-hint`}>
          {t(texts.onePerLine)} {!status.started && t(texts.blankForDemo)}
        </small>
      </div>
      <Feedback of={task} />
      <div class="row end">
        <Button off={task.busy} onClick={closePage}>
          {t(common.cancel)}
        </Button>
        <Button look="primary" off={task.busy || (chosen.length === 0 && !template)}>
          {t(task.busy ? common.working : isDemo ? texts.startDemo : texts.startGame)}
        </Button>
      </div>
    </Form>
  );
}
