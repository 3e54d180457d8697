/** The services of which only a member or two are modelled. */
import { randomUUID } from 'node:crypto';
import { format } from 'node:util';
import type { Execution } from '../execution';
import { enumeration, Service } from '../service';

export function consoleService({ transcript }: Execution): Service {
  const log = (...args: unknown[]) => void transcript.logs.push(format(...args));
  return new Service('console', { log, info: log, warn: log, error: log });
}

export function scriptApp(): Service {
  const AuthMode = enumeration('AuthMode', ['NONE', 'CUSTOM_FUNCTION', 'LIMITED', 'FULL']);
  return new Service('ScriptApp', { AuthMode });
}

export function session(execution: Execution): Service {
  return new Service('Session', {
    getActiveUserLocale() {
      execution.authorise(['NONE', 'LIMITED', 'FULL']);
      return execution.platform.userLocale;
    },
  });
}

export function utilities(execution: Execution): Service {
  return new Service('Utilities', {
    getUuid() {
      execution.authorise(['CUSTOM_FUNCTION', 'LIMITED', 'FULL']);
      return randomUUID();
    },
  });
}
