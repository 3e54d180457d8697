import { readFileSync } from 'node:fs';
import type { Action, Calls, Done, PostStyle, Start } from '../../campaign/protocol';
import { ask, perform } from '../calls';
import { writeBundle } from '../files/bundle';
import { createCampaignFile, openCampaignFile } from '../files/campaign-file';
import { readCsvFolder, writeCsvFolder } from '../files/csv-folder';
import { decode } from '../files/encoding';
import { onDisk, UserError } from '../files/user-error';
import { isXlsx } from '../files/xlsx';
import { readXlsx } from '../files/xlsx-read';
import { writeXlsx } from '../files/xlsx-write';
import { recalculate } from '../grid/recalculate';
import { emptyState, Host, type Addon } from '../host';
import { activeFile } from '../host/file/state';
import { adopt } from './adopt';
import { forecast, type ForecastOptions } from './forecast';
import { listed, menuCommandNamed, menuCommandsIn, type MenuCommandId } from './menu-commands';
import { openSandbox, type OpenOptions } from './open';
import { paste, type PasteOptions } from './paste';
import { tableOf } from './table';
import { printableJson, type Terminal } from './terminal';
import { verify } from './verify';

/** Google's quotas are by the minute. The host's clock is virtual, so the wait costs nothing. */
const BETWEEN_TURNS_MS = 60_000;

interface NewOptions {
  readonly demo?: string;
  readonly scale?: number;
  readonly rulebooks?: readonly string[];
  readonly players?: readonly string[];
  readonly from?: string;
  readonly own?: boolean;
  readonly encoding?: string;
  readonly lang?: Calls['newGame']['request']['language'];
  readonly preset?: string;
  readonly seed?: string;
}

export interface DiceOptions {
  readonly dice?: string;
  readonly rollRest?: boolean;
}

interface RunOptions extends DiceOptions {
  readonly battle?: string;
}

interface AdvanceOptions extends DiceOptions {
  readonly turns: number;
  readonly autopilot?: boolean;
  readonly stats?: boolean;
}

interface UndoOptions {
  readonly turns: number;
  readonly lastAction?: boolean;
  readonly newDice?: boolean;
}

/** What each command does, with the add-on built under `root`. */
export function commandsFor(root: string, terminal: Terminal, addon: () => Addon) {
  const { print, warn } = terminal;

  /** Formulas are calculated before anything reads them, and again before they are saved. */
  async function load(path: string) {
    const file = openCampaignFile(path);
    const host = new Host(addon(), file.state, { triggers: false });
    await recalculate(host);
    const save = async () => {
      await recalculate(host);
      file.save(host.state);
    };
    return { host, save };
  }

  type Loaded = Awaited<ReturnType<typeof load>>;

  function tell({ title, report }: Done): void {
    print(report.startsWith(title) ? report : `${title}\n\n${report}`);
  }

  /** Saves first, so that nothing is reported that did not happen. */
  async function act({ host, save }: Loaded, action: Action) {
    const done = perform(host, action);
    await save();
    done.notes.forEach(warn);
    tell(done);
  }

  /** With nobody to confirm the reading, a file that is not wholly understood stops the action. */
  async function takeDice({ host, save }: Loaded, action: Action, path: string) {
    const bytes = onDisk('read', path, () => readFileSync(path));
    const { text, notes } = decode(bytes, path);
    notes.forEach(warn);
    const page = /\.html?$/i.test(path) ? { text: '', html: text } : { text };
    const reading = ask<'fileDice'>(host, { call: 'fileDice', action, ...page });
    const { understood, unread, passedOver = [] } = reading;
    if (understood.length > 0) await save();
    [...understood, ...passedOver].forEach(warn);
    if (unread.length > 0) throw new UserError('campaign', unread.join('\n'));
  }

  async function runMenuCommand(
    campaign: Loaded,
    { rulebook, id }: MenuCommandId,
    { dice, rollRest, battle: contest }: RunOptions,
  ) {
    const action = { kind: 'errand', rulebook, errand: id, contest, rollRest } as const;
    if (dice !== undefined) await takeDice(campaign, action, dice);
    await act(campaign, action);
  }

  async function startFrom(options: NewOptions): Promise<Start> {
    const { demo, scale, rulebooks, players, from, encoding } = options;
    if (options.own && from === undefined)
      throw new UserError('request', 'Give the sheet that --own is to look at: --from PATH.');
    if (demo !== undefined) return { kind: 'demo', demo, scale };
    if (rulebooks && players) return { kind: 'game', rulebooks, players };
    if (from === undefined) {
      const ways = '--demo NAME, or --rulebooks a,b with --players x,y, or --from PATH';
      throw new UserError('request', `Say how the game starts: ${ways}.`);
    }
    const { tabs, notes } = isXlsx(from) ? await readXlsx(from) : readCsvFolder(from, encoding);
    notes.forEach(warn);
    return { kind: 'import', tabs };
  }

  return {
    new: async (path: string, options: NewOptions) => {
      const start = await startFrom(options);
      const host = new Host(addon(), emptyState());
      const { lang: language, preset, seed } = options;
      const done =
        options.own && start.kind === 'import'
          ? await adopt(host, start.tabs, { language, seed })
          : ask<'newGame'>(host, { call: 'newGame', start, language, preset, seed });
      await recalculate(host);
      createCampaignFile(path, host.state);
      tell(done);
    },

    paste: async (path: string, options: PasteOptions) => {
      const { host, save } = await load(path);
      await paste(host, save, terminal, options);
    },

    check: async (path: string) => {
      const { title, notes } = ask<'check'>((await load(path)).host, { call: 'check' });
      print([title, ...notes].join('\n'));
    },

    preview: async (path: string) => {
      tell(ask<'preview'>((await load(path)).host, { call: 'preview' }));
    },

    /** Only the post is printed, so that none of the GM's secrets is copied with it. */
    openTurn: async (path: string, { dice, rollRest, format }: DiceOptions & PostStyle) => {
      const campaign = await load(path);
      const action = { kind: 'open', rollRest } as const;
      if (dice !== undefined) await takeDice(campaign, action, dice);
      const { notes, title, report } = perform(campaign.host, action);
      await campaign.save();
      [...new Set([...notes, title, report])].filter(Boolean).forEach(warn);
      print(ask<'openingPost'>(campaign.host, { call: 'openingPost', format }).parts.join(''));
    },

    advance: async (path: string, { turns, autopilot, stats, dice, rollRest }: AdvanceOptions) => {
      const campaign = await load(path);
      const action = { kind: 'advance', autopilot, rollRest } as const;
      if (dice !== undefined) await takeDice(campaign, action, dice);
      for (let played = 0; played < turns; played++) {
        if (played > 0) print('');
        campaign.host.sleep(BETWEEN_TURNS_MS);
        campaign.host.resetStats();
        await act(campaign, action);
      }
      if (stats) print(printableJson(campaign.host.stats));
    },

    undo: async (path: string, { turns, lastAction, newDice }: UndoOptions) => {
      await act(await load(path), { kind: 'undo', turns: lastAction ? undefined : turns, newDice });
    },

    run: async (path: string, typed: string | undefined, options: RunOptions) => {
      const campaign = await load(path);
      const menuCommands = menuCommandsIn(campaign.host);
      if (typed === undefined) print(listed(menuCommands));
      else await runMenuCommand(campaign, menuCommandNamed(menuCommands, typed), options);
    },

    shortcutTo: (menuCommand: MenuCommandId) => async (path: string, options: DiceOptions) => {
      await runMenuCommand(await load(path), menuCommand, options);
    },

    repair: async (path: string, { force }: { readonly force?: boolean }) => {
      const { host, save } = await load(path);
      const { notes, token, losesCells } = ask<'prepareRepair'>(host, { call: 'prepareRepair' });
      notes.forEach(warn);
      if (losesCells && !force) {
        throw new UserError('campaign', 'Nothing was changed. Add --force to repair all the same.');
      }
      const done = ask<'repair'>(host, { call: 'repair', token });
      await save();
      tell(done);
    },

    show: async (
      path: string,
      tab: string | undefined,
      { json, as }: { readonly json?: boolean; readonly as?: string },
    ) => {
      const { tabs } = ask<'show'>((await load(path)).host, { call: 'show', tab, as });
      if (json) {
        print(printableJson(Object.fromEntries(tabs.map(({ title, rows }) => [title, rows]))));
      } else {
        const wanted = tabs.filter(({ hidden }) => tab !== undefined || !hidden);
        print(wanted.map(tableOf).join('\n\n'));
      }
    },

    export: async (path: string, to: string) => {
      const { host } = await load(path);
      const { tabs } = ask<'show'>(host, { call: 'show' });
      if (isXlsx(to)) {
        await writeXlsx(
          to,
          activeFile(host.state),
          tabs.map(({ title }) => title),
        );
        print(`Wrote ${tabs.length} tabs to ${to}.`);
        return;
      }
      const others = writeCsvFolder(to, tabs);
      print(`Wrote ${tabs.length} CSV files to ${to}.`);
      if (others.length > 0) warn(`Also there, and not from this game: ${others.join(', ')}.`);
    },

    forecast: async (path: string, options: ForecastOptions) => {
      forecast((await load(path)).host, terminal, options);
    },

    verify: async (path: string) => {
      verify((await load(path)).host, terminal);
    },

    open: (path: string | undefined, options: OpenOptions) =>
      openSandbox(root, terminal, path, options),

    bundle: (folder: string) => {
      print(writeBundle(root, folder).join('\n'));
    },
  };
}
