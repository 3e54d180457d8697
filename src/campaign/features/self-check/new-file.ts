/** What the board and the players' files rest on. */
import type { SharedFile } from '../../platform';
import { messageOf } from '../../refusal';
import type { PlatformProbe } from './probe';
import { rowsOf, TITLE } from './scratch';

/** It is never given anything of the game, so a file that stays behind does no harm. */
export const newFile = (): PlatformProbe => ({
  id: 'new-file-permissions',
  expected: {
    openTo: [['user'], ['anyone', 'user'], ['user']],
    written: true,
    binned: [false, true],
  },
  look(platform) {
    try {
      return triedOn(platform.createFile(TITLE));
    } catch (error) {
      const failure = platform.failureKindOf(error);
      if (!failure || failure === 'quota') throw error;
      return { said: messageOf(error) };
    }
  },
});

function triedOn(file: SharedFile) {
  let seen;
  try {
    seen = useOf(file);
  } finally {
    file.bin();
  }
  return { ...seen, binned: [seen.binned, file.isBinned()] };
}

function useOf(file: SharedFile) {
  const atFirst = file.audience();
  const rows = rowsOf([[{ value: TITLE }]]);
  file.write([{ updateCells: { start: { sheetId: 0 }, rows, fields: 'userEnteredValue' } }]);
  const [grid] = file.read(file.tabs().map((tab) => ({ tab })));
  file.shareByLink(true);
  const byLink = file.audience();
  file.shareByLink(false);
  const written = grid?.cells[0]?.[0]?.value === TITLE;
  return { openTo: [atFirst, byLink, file.audience()], written, binned: file.isBinned() };
}
