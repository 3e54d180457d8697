import { basename } from 'node:path';
import { UserError } from '../../files/user-error';
import { ExecutionError, Host, loadAddon, parseState, type Addon } from '../../host';
import { activeFile } from '../../host/file/state';
import type { Api, GameChoice, SandboxStatus, Visit } from '../protocol';
import { Demos } from './demos';
import { Executions } from './executions';
import { Runner } from './runner';
import { StoredCampaign } from './stored';
import { demandAccess, mayMake, invitationsIn } from './visits';

export interface Places {
  /** The package's folder, with the add-on built. */
  readonly root: string;
  /** The GM's own campaign, as an absolute path. */
  readonly file: string | undefined;
  readonly demos: string;
}

export type ApiHandlers = {
  readonly [Name in keyof Api]: (
    request: Api[Name]['request'],
  ) => Api[Name]['reply'] | Promise<Api[Name]['reply']>;
};

interface Opened {
  readonly choice: GameChoice;
  readonly campaign: StoredCampaign;
  readonly executions: Executions;
}

/** The open campaign, and what a page may do with it. */
export class Session {
  private readonly addon: Addon;
  private readonly demos: Demos;
  private opened: Opened;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly places: Places) {
    this.addon = loadAddon(places.root);
    this.demos = new Demos(this.addon, places.demos);
    const last = this.demos.last();
    this.opened = this.open(places.file === undefined ? last : { ...last, game: 'file' });
  }

  readonly handlers: ApiHandlers = {
    status: ({ visit }) => this.inTurn(() => this.refreshed().statusFor(visit)),

    load: ({ visit }) =>
      this.inTurn(async () => {
        const { campaign } = this.refreshed().opened;
        await campaign.calculate();
        const { state } = campaign;
        const status = this.statusFor(visit);
        return { ...status, file: activeFile({ ...state, active: visit?.file ?? state.active }) };
      }),

    edit: ({ base, file, visit }) =>
      this.inTurn(() => {
        const { campaign } = this.refreshed().opened;
        const { state } = campaign;
        const { version } = this.statusFor(visit);
        if (base !== version) return { saved: false, version };
        const spreadsheets = { ...state.spreadsheets, [visit?.file ?? state.active]: file };
        const edited = checked({ ...state, spreadsheets });
        if (visit && !mayMake(state, visit, file))
          return { saved: false, version, forbidden: true };
        campaign.save(edited);
        return { saved: true, version: this.statusFor(visit).version };
      }),

    run: ({ path, ...run }) =>
      this.inTurn(async () => {
        const { campaign, executions } = this.refreshed().opened;
        if (path !== campaign.path) throw new UserError('request', `${path} is no longer open.`);
        // A new RAND would replace the grid under the GM's hands.
        if (!run.unasked) await campaign.calculate();
        return { ...(await executions.start(run)), status: this.status };
      }),

    answer: ({ execution, answer }) =>
      this.inTurn(async () => {
        const { campaign, executions } = this.refreshed().opened;
        await campaign.calculate();
        return { ...(await executions.resume(execution, answer)), status: this.status };
      }),

    formula: ({ name, args }) => {
      const { state } = this.opened.campaign;
      // A formula may set properties, and those are not kept.
      const copy = { ...state, properties: structuredClone(state.properties) };
      try {
        return { value: new Host(this.addon, copy).formula(name, args) ?? null };
      } catch (error) {
        if (!(error instanceof ExecutionError)) throw error;
        return { error: error.message };
      }
    },

    formulaNames: () => new Host(this.addon, this.opened.campaign.state).formulaNames,

    choose: (choice) =>
      this.inTurn(() => {
        this.switchTo(choice);
        if (choice.game !== 'file') this.demos.remember(choice);
        return this.status;
      }),

    restart: () =>
      this.inTurn(() => {
        const { choice, campaign } = this.opened;
        if (choice.game === 'file') throw new UserError('request', 'Only a demo can start again.');
        const keptAt = this.demos.setAside(campaign.path);
        this.switchTo(choice);
        return { keptAt };
      }),
  };

  get status(): SandboxStatus {
    const { choice, campaign } = this.opened;
    const ownFile = this.places.file && basename(this.places.file);
    const { path, version, state } = campaign;
    const rulebooks = this.demos.rulebooks(choice.language);
    return { choice, rulebooks, path, ownFile, version, invitations: invitationsIn(state) };
  }

  private statusFor(visit: Visit | undefined): SandboxStatus {
    if (!visit) return this.status;
    const { campaign } = this.opened;
    demandAccess(campaign.state, visit);
    return { ...this.status, version: campaign.versionOf(campaign.state, visit.file) };
  }

  /** Waits for what is being saved. */
  close(): Promise<void> {
    return this.inTurn(() => {
      this.opened.executions.stop();
    });
  }

  /** One change at a time, so that none is made to a state that another has replaced. */
  private inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private refreshed(): this {
    this.opened.campaign.refresh();
    return this;
  }

  private switchTo(choice: GameChoice): void {
    const next = this.open(choice);
    this.opened.executions.stop();
    this.opened = next;
  }

  private open(choice: GameChoice): Opened {
    const { game, language } = choice;
    const path = game === 'file' ? this.places.file : this.demos.pathOf(game, language);
    if (path === undefined)
      throw new UserError('request', 'The sandbox was started without a file.');
    const campaign = new StoredCampaign(this.addon, path);
    const executions = new Executions(campaign, () => new Runner(this.places.root, language));
    return { choice, campaign, executions };
  }
}

/** What cannot be read back is never written. */
function checked(state: unknown) {
  try {
    return parseState(state);
  } catch (error) {
    throw new UserError('request', (error as Error).message);
  }
}
