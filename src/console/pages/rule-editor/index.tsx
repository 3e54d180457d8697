import { useState } from 'preact/hooks';
import type { DefinitionKind, EditorContents, RuleDraft } from '../../../campaign/protocol';
import { announceChange } from '../../changes';
import { useQuery, useTask } from '../../hooks';
import { Button, Select, type Choice } from '../../parts/controls';
import { Feedback, Loaded } from '../../parts/feedback';
import { ask, rebuildMenu } from '../../server';
import { t } from '../../speech';
import * as texts from '../../texts/own';
import { DraftEditor } from './draft';

export function RuleEditor() {
  const query = useQuery('openRules', {});
  return (
    <Loaded query={query}>
      {({ contents }) =>
        contents ? <Editor opened={contents} /> : <NoTabs onAdded={query.reload} />
      }
    </Loaded>
  );
}

function NoTabs({ onAdded }: { onAdded: () => void }) {
  const task = useTask();
  const add = () => {
    task.run(async () => {
      await ask('showOwnRules', {});
      announceChange();
      await rebuildMenu();
      onAdded();
    });
  };
  return (
    <div class="stack">
      <p>{t(texts.noOwnRules)}</p>
      <Feedback of={task} />
      <div class="row">
        <Button look="primary" off={task.busy} onClick={add}>
          {t(texts.addTabs)}
        </Button>
      </div>
    </div>
  );
}

interface Entry extends Choice {
  readonly draft: RuleDraft;
}

const NEW = { rules: texts.newRule, orders: texts.newOrder };

/** Each is known by its cells, so that a draft stays with its row when the list is read again. */
function entriesOf(contents: EditorContents, of: DefinitionKind): Entry[] {
  const { title: group, fields, rows } = contents[of];
  const saved = rows.map(({ cells, faulty }) => {
    const [name = ''] = (cells[fields[0]?.id ?? ''] ?? '').split('\n');
    return {
      value: keyOf(contents, { of, cells }),
      label: faulty ? `${name} (${t(texts.hasProblems)})` : name,
      group,
      draft: { of, was: cells, cells },
    };
  });
  return [...saved, { value: of, label: t(NEW[of]), group, draft: { of, cells: {} } }];
}

function keyOf(contents: EditorContents, { of, cells }: RuleDraft): string {
  return JSON.stringify([of, ...contents[of].fields.map(({ id }) => cells[id] ?? '')]);
}

function Editor({ opened }: { opened: EditorContents }) {
  const [contents, setContents] = useState(opened);
  const [picked, setPicked] = useState<string>();
  const [drafts, setDrafts] = useState<Readonly<Record<string, RuleDraft | undefined>>>({});
  const [saved, setSaved] = useState<string>();
  const task = useTask();
  const entries = [...entriesOf(contents, 'rules'), ...entriesOf(contents, 'orders')];
  const entry = entries.find(({ value }) => value === picked) ?? entries[0];
  if (!entry) return null;
  const draft = drafts[entry.value] ?? entry.draft;
  const isChanged = ({ value, draft: stored }: Entry) =>
    keyOf(contents, drafts[value] ?? stored) !== keyOf(contents, stored);
  const keep = (changed: RuleDraft | undefined) => {
    setDrafts((before) => ({ ...before, [entry.value]: changed }));
    setSaved(undefined);
  };

  const save = () => {
    task.run(async () => {
      const { contents: now, cells } = await ask('saveRule', { draft });
      const { title: tab, rows } = now[draft.of];
      const key = keyOf(now, { of: draft.of, cells });
      const row = rows.find((each) => keyOf(now, { of: draft.of, cells: each.cells }) === key);
      announceChange();
      keep(undefined);
      setContents(now);
      setPicked(key);
      setSaved(t(row?.faulty ? texts.savedFaulty({ tab }) : texts.savedTo({ tab })));
    });
  };
  const isIdle = task.busy || !isChanged(entry);
  return (
    <>
      <div class="row picker">
        <Select
          label={t(texts.pick)}
          value={entry.value}
          choices={entries.map((each) =>
            isChanged(each) ? { ...each, label: `${each.label} (${t(texts.unsaved)})` } : each,
          )}
          onChange={(value) => {
            setPicked(value);
            setSaved(undefined);
          }}
        />
        <small role="status" class="grow">
          {saved}
        </small>
        <Button
          off={isIdle}
          onClick={() => {
            keep(undefined);
          }}
        >
          {t(texts.revert)}
        </Button>
        <Button look="primary" off={isIdle} onClick={save}>
          {t(texts.save)}
        </Button>
      </div>
      <Feedback of={task} />
      <DraftEditor
        key={entry.value}
        contents={contents}
        draft={draft}
        locked={task.busy}
        onChange={keep}
      />
    </>
  );
}
