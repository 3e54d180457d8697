import type { Execution } from '../execution';
import { mismatch, ScriptService } from '../service';

export function lockService(execution: Execution): ScriptService {
  const { locks } = execution.platform;
  const lock = new ScriptService('Lock', {
    tryLock(timeout) {
      if (typeof timeout !== 'number' || timeout < 0) throw mismatch(timeout);
      if (!locks.has(execution.fileId)) locks.set(execution.fileId, execution);
      // Another holder is paused in a hook until this execution ends, so waiting never helps.
      if (!execution.holdsLock()) execution.wait(timeout);
      return execution.holdsLock();
    },
    hasLock: () => execution.holdsLock(),
    releaseLock() {
      execution.releaseLock();
    },
  });
  return new ScriptService('LockService', {
    getDocumentLock() {
      execution.authorise(['CUSTOM_FUNCTION', 'LIMITED', 'FULL']);
      return lock;
    },
  });
}
