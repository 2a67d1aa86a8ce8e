import type { Host } from '@fourship/core/sim';
import { onLanguageChange, onChange } from '@fourship/kit/sim';
import { followSignals } from '@fourship/kit/view';
import { render, type VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { pluginFaults } from '../loop/plugin-faults.ts';
import type { Page } from '../page.ts';
import { ButtonHints } from '../screens/button-hints.tsx';
import { guardScreen } from './guard-screen.ts';
import { keepFocusIn } from './keep-focus.ts';
import { screenStack, type OpenScreen } from './screen-stack.ts';
import { useLazy } from './use-lazy.ts';

/** Starts the guard whenever a screen comes to the top, and keeps the focus in it while it is there. */
function takeTheControls(entry: OpenScreen, element: HTMLElement): () => void {
  const endings = [guardScreen(entry, element), keepFocusIn(element)];
  return () => endings.forEach((end) => end());
}

function ScreenFrame({ host, entry, open }: { host: Host; entry: OpenScreen; open: readonly OpenScreen[] }): VNode {
  const top = open.at(-1);
  const { screen, params, close, options } = entry;
  const fail = (error: unknown): void => {
    host.get(pluginFaults).breakScreen(error);
    close();
  };
  const [error] = useErrorBoundary(fail) as [unknown, unknown];
  const Content = useLazy(screen.load, fail);
  const element = useRef<HTMLDivElement>(null);
  const above = open.slice(open.indexOf(entry) + 1).map((other) => other.screen.kind);
  const shown = Content !== undefined && !error && !above.includes('cover');
  const active = shown && entry === top;
  useLayoutEffect(() => (active && element.current ? takeTheControls(entry, element.current) : undefined), [active]);

  return (
    <div
      ref={element}
      class="screen"
      role="dialog"
      aria-label={screen.id}
      data-screen={screen.id}
      data-kind={screen.kind}
      data-behind={above.includes('menu') ? '' : undefined}
      tabIndex={-1}
      inert={entry !== top}
    >
      {shown && <Content host={host} params={params} close={close} />}
      {shown && screen.kind === 'menu' && !options.noHints && <ButtonHints host={host} slot={options.owner} />}
    </div>
  );
}

/** Draws the open screens, before the browser next paints. */
export function showScreens(host: Host, page: Page): void {
  followSignals();
  const stack = host.get(screenStack);
  const draw = (): void => {
    page.root.dataset.top = stack.top?.screen.kind ?? '';
    render(
      <>
        {stack.open.map((entry) => (
          <ScreenFrame key={entry.key} host={host} entry={entry} open={stack.open} />
        ))}
      </>,
      page.screens,
    );
  };
  // Not at once: a screen may open or close another while it is being drawn.
  onChange(stack.screens, () => queueMicrotask(draw));
  onLanguageChange(() => queueMicrotask(draw));
}
