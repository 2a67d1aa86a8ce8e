import type { Host, Lazy } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import type { ComponentType, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { useLazy } from '../shell/use-lazy.ts';

interface LazyPanelProps<Props> {
  readonly load: Lazy<ComponentType<Props>>;
  readonly props: Props;
  /** What the player is told if it fails, in English. */
  readonly apology: string;
}

/** A plugin's part of a screen. If it fails it is left out, and the rest of the screen stays. */
export function LazyPanel<Props extends { readonly host: Host }>({
  load,
  props,
  apology,
}: LazyPanelProps<Props>): VNode | null {
  const fail = (error: unknown): void => props.host.get(pluginFaults).report(t(apology), error);
  const [error] = useErrorBoundary(fail) as [unknown, unknown];
  const Content = useLazy(load, fail);
  return Content && !error ? <Content {...props} /> : null;
}
