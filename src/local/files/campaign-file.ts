import { accessSync, constants, rmSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { parseState, type HostState } from '../host';
import { demandSize, readWithin } from './size';
import { onDisk, UserError } from './user-error';

/** The one JSON file that holds a campaign's spreadsheets and properties. */
export interface CampaignFile {
  readonly state: HostState;
  /** Replaces the file whole, unless that would change nothing. */
  save(state: HostState): void;
}

export function openCampaignFile(path: string): CampaignFile {
  const read = () => readWithin(path, 'campaign').toString('utf8');
  let lastSeen = read();
  const state = stateIn(path, lastSeen);
  let saved = serialised(state);

  return {
    state,
    save(changed) {
      const text = serialised(changed);
      if (text === saved) return;
      // What is saved must open again.
      demandSize(path, Buffer.byteLength(text), 'campaign');
      if (read() !== lastSeen) {
        throw new UserError(
          'campaign',
          `${path} was changed by something else in the meantime, so this was not saved.`,
        );
      }
      onDisk('write', path, () => {
        // Replacing a file asks only its folder for permission.
        accessSync(path, constants.W_OK);
        writeFileAtomic.sync(path, text);
      });
      lastSeen = saved = text;
    },
  };
}

/** Never overwrites. */
export function createCampaignFile(path: string, state: HostState): void {
  const text = serialised(state);
  demandSize(path, Buffer.byteLength(text), 'campaign');
  onDisk('create', path, () => {
    // Claims the name, in the one step that fails if it is taken.
    writeFileSync(path, '', { flag: 'wx' });
    try {
      writeFileAtomic.sync(path, text);
    } catch (error) {
      rmSync(path, { force: true });
      throw error;
    }
  });
}

function serialised(state: HostState): string {
  return `${JSON.stringify(state)}\n`;
}

function stateIn(path: string, text: string): HostState {
  try {
    return parseState(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch (error) {
    throw new UserError(
      'campaign',
      `${path} is damaged, or is not a campaign made by "turnwright new".\nIn detail: ${(error as Error).message}`,
    );
  }
}
