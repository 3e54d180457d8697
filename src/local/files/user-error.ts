/** Something that the user can put right. It is shown as its message, with no stack trace. */
export class UserError extends Error {
  constructor(
    /** `request` for a wrong call or path; `campaign` for a problem in what was read. */
    readonly fault: 'request' | 'campaign',
    message: string,
  ) {
    super(message);
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EBUSY: 'another program is using it',
  EEXIST: 'a file of that name already exists',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file stands where a folder is needed',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
};

/** Does some work on a path, and puts the system's complaint into plain words. */
export function onDisk<T>(verb: 'read' | 'write' | 'create', path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new UserError('request', `Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`);
  }
}
