import { GoogleError } from '../errors';
import type { Execution } from '../execution';
import { ScriptService, text } from '../service';

const VALUE_BYTES = 9000;
const STORE_BYTES = 500_000;
const LATENCY_MS = 40;

export function propertiesService(execution: Execution): ScriptService {
  const { state, meter } = execution.platform;
  const load = () => {
    meter.spend('properties');
    execution.wait(LATENCY_MS);
    return new Map(Object.entries(state.properties.document[execution.fileId] ?? {}));
  };
  const save = (store: Map<string, string>) => {
    if (Buffer.byteLength([...store].flat().join('')) > STORE_BYTES) {
      throw new GoogleError('You have exceeded the property storage quota.');
    }
    state.properties.document[execution.fileId] = Object.fromEntries(store);
    return properties;
  };
  const properties: ScriptService = new ScriptService('Properties', {
    getProperty: (key) => load().get(text(key)) ?? null,
    setProperty(key, value) {
      if (Buffer.byteLength(text(value)) > VALUE_BYTES) {
        throw new GoogleError('Argument too large: value');
      }
      return save(load().set(text(key), text(value)));
    },
    deleteProperty(key) {
      const store = load();
      store.delete(text(key));
      return save(store);
    },
  });
  return new ScriptService('PropertiesService', {
    getDocumentProperties() {
      execution.authorise(['CUSTOM_FUNCTION', 'LIMITED', 'FULL']);
      return properties;
    },
  });
}
