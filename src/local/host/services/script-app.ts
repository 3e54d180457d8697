import { ExecutionEnd, GoogleError, notModelled } from '../errors';
import type { Execution } from '../execution';
import type { Trigger } from '../file/state';
import { HOUR } from '../meter';
import { enumeration, mismatch, ScriptService, text } from '../service';

const SCOPES = ['script.scriptapp'];

/** Of triggers, only the hourly clock. As in a published add-on, an account gets one in a file. */
export function scriptApp(execution: Execution): ScriptService {
  const { account, platform } = execution;
  const { state, meter } = platform;
  const own = () => (state.triggers ?? []).filter((each) => each.account === account);
  const handles = new Map<unknown, Trigger>();
  const handle = (trigger: Trigger) => {
    const service = new ScriptService('Trigger', { getHandlerFunction: () => trigger.handler });
    handles.set(service, trigger);
    return service;
  };

  function create(handler: string): ScriptService {
    if (own().length > 0) {
      throw new GoogleError(
        'This add-on has created too many time-based triggers in this document.',
      );
    }
    const trigger = { handler, account, due: meter.now + HOUR };
    state.triggers = [...(state.triggers ?? []), trigger];
    return handle(trigger);
  }

  function lacksConsent(mode: unknown): boolean {
    execution.authorise(['FULL']);
    if (mode !== 'FULL') throw notModelled('consent to any mode but FULL');
    return platform.withheld.length > 0;
  }

  return new ScriptService('ScriptApp', {
    AuthorizationStatus: enumeration('AuthorizationStatus', ['REQUIRED', 'NOT_REQUIRED']),
    getAuthorizationInfo(mode) {
      const status = lacksConsent(mode) ? 'REQUIRED' : 'NOT_REQUIRED';
      return new ScriptService('AuthorizationInfo', { getAuthorizationStatus: () => status });
    },
    requireAllScopes(mode) {
      execution.demandUser();
      if (lacksConsent(mode)) throw new ExecutionEnd('askedConsent', 'Authorization is required.');
    },
    AuthMode: enumeration('AuthMode', ['NONE', 'CUSTOM_FUNCTION', 'LIMITED', 'FULL']),
    getProjectTriggers() {
      execution.authorise(['FULL'], SCOPES);
      return own().map(handle);
    },
    deleteTrigger(service) {
      execution.authorise(['FULL'], SCOPES);
      if (!handles.has(service)) throw mismatch(service);
      state.triggers = (state.triggers ?? []).filter((each) => each !== handles.get(service));
    },
    newTrigger(handler) {
      execution.authorise(['FULL'], SCOPES);
      const everyHours = (hours: unknown) => {
        if (hours !== 1) throw notModelled('a clock trigger that is not hourly');
        return new ScriptService('ClockTriggerBuilder', { create: () => create(text(handler)) });
      };
      return new ScriptService('TriggerBuilder', {
        timeBased: () => new ScriptService('ClockTriggerBuilder', { everyHours }),
      });
    },
  });
}
