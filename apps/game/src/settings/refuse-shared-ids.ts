import { FourshipError, type Host } from '@fourship/core/sim';
import { settings } from '@fourship/kit/view';
import { DEFAULT_SETTINGS } from './schema.ts';

/** Two settings with one id would overwrite each other in storage, so start-up stops with both plugins' names. */
export function refuseSharedSettingIds(host: Host): void {
  const owners = new Map(Object.keys(DEFAULT_SETTINGS).map((id) => [id, 'app']));
  for (const { plugin, value } of host.owned(settings).filter((setting) => setting.plugin !== 'app')) {
    const first = owners.get(value.id);
    owners.set(value.id, plugin);
    if (first === undefined) continue;
    throw new FourshipError(`The setting "${value.id}" is declared by "${first}" and by "${plugin}": rename one.`, {
      code: 'conflict',
    });
  }
}
