/** Runs in the page: the controls that something covers, and those of the top screen that arrows or pad 0 never reach. */
export function findControlFaults() {
  const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
  const D_PAD_UP = 12;
  /** A press may scroll text instead of moving the focus. */
  const MAX_PRESSES = 12;
  const SLACK = 2;
  /** Tags and arrows follow ships, wherever those fly. */
  const PANELS = '.game-hud *:not(.hud-markers *)';
  const screen = document.querySelector<HTMLElement>('.screen:not([inert])');
  const isShown = (element: Element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const nameOf = (control: HTMLElement) =>
    `"${(control.ariaLabel ?? (control.closest('label') ?? control).textContent).trim().slice(0, 30)}"`;
  const controls = [
    ...(screen?.querySelectorAll<HTMLElement>('button, a[href], input, select, textarea, summary') ?? []),
  ].filter((control) => isShown(control) && !control.matches(':disabled'));
  const first = document.activeElement as HTMLElement;
  const scrolled = [...document.querySelectorAll('.screen, .screen *')].map((box) => ({
    box,
    top: box.scrollTop,
    left: box.scrollLeft,
  }));

  function isCovered(control: HTMLElement) {
    const row = control.closest('label') ?? control;
    if (screen?.contains(row)) row.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = row.getBoundingClientRect();
    return [0.25, 0.5, 0.75].some(
      (share) => !row.contains(document.elementFromPoint(x + width * share, y + height / 2)),
    );
  }

  /** The HUD and the notices let presses through, so only their boxes tell what they hide. */
  function isPaintedOver(control: HTMLElement, painters: string) {
    const own = control.getBoundingClientRect();
    // Of a control that is scrolled out of its screen, nothing shows.
    const floor = screen?.contains(control) ? screen.clientHeight : innerHeight;
    return [...document.querySelectorAll(painters)].filter(isShown).some((element) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const hasFill = backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
      const box = element.getBoundingClientRect();
      return (
        (hasText || hasFill || element.matches('canvas, svg, img')) &&
        Math.min(own.right, box.right) - Math.max(own.left, box.left) > SLACK &&
        Math.min(own.bottom, box.bottom, floor) - Math.max(own.top, box.top) > SLACK
      );
    });
  }

  function pressArrow(way: number) {
    const key = { code: ARROWS[way], key: ARROWS[way], bubbles: true, cancelable: true };
    for (const type of ['keydown', 'keyup']) document.activeElement!.dispatchEvent(new KeyboardEvent(type, key));
  }

  function pressPad(way: number) {
    for (const value of [1, 0]) {
      window.fakePads.pads[0]!.buttons[D_PAD_UP + way] = value;
      window.stepFrames(1, 0);
    }
  }

  /** Where a way leads from a control. */
  function go(from: HTMLElement, way: number, press: (way: number) => void) {
    const scrolling = () => scrolled.map(({ box }) => box.scrollTop).join();
    from.focus();
    for (
      let presses = 0, before = '';
      presses < MAX_PRESSES && document.activeElement === from && before !== scrolling();
      presses++
    ) {
      before = scrolling();
      press(way);
    }
    return document.activeElement as HTMLElement;
  }

  function unreachedBy(press: (way: number) => void) {
    // Each pane is its own pilot's, and is built as the others are.
    const own = first.closest('[data-pane]') ?? screen?.querySelector('[data-pane]');
    const isOwn = (control: HTMLElement) => (control.closest('[data-pane]') ?? own) === own;
    const unreached = new Set(controls.filter((control) => control.tabIndex >= 0 && isOwn(control)));
    const reached = new Set<HTMLElement>();
    const untried: { from: HTMLElement; way: number }[] = [];
    function reach(from: HTMLElement, cameBy: number) {
      reached.add(from);
      unreached.delete(from);
      // Left and right would change these.
      const keepsSideways = from.matches('select, input:not([type=checkbox], [type=radio]), [data-stepper] *');
      // Going straight on meets new controls soonest.
      for (const way of keepsSideways ? [0, 1] : [0, 1, 2, 3])
        untried[way === cameBy ? 'unshift' : 'push']({ from, way });
    }
    reach(first, ARROWS.indexOf('ArrowDown'));
    for (let next; unreached.size > 0 && (next = untried.shift());) {
      const to = go(next.from, next.way, press);
      if (!reached.has(to)) reach(to, next.way);
    }
    return [...unreached];
  }

  const pause = [...document.querySelectorAll<HTMLElement>('.game button[aria-label=Pause]:not(.screen *)')].filter(
    isShown,
  );
  const kind = screen?.dataset.kind;
  const thumbs = screen ? [] : [...document.querySelectorAll<HTMLElement>('.touch-button')].filter(isShown);
  const covered = [
    ...[...pause, ...thumbs].filter((control) => isCovered(control) || isPaintedOver(control, PANELS)),
    ...controls.filter((control) => isCovered(control) || (kind === 'menu' && isPaintedOver(control, '.toast'))),
  ];
  const faults = [
    ...covered.map((control) => `${nameOf(control)} is covered`),
    // Over a bar, arrows are its shortcuts. A prompt answers only to its owner, who has the keyboard here.
    ...(kind && kind !== 'bar'
      ? unreachedBy(pressArrow).map((control) => `arrows never reach ${nameOf(control)}`)
      : []),
    ...(kind && kind !== 'prompt'
      ? unreachedBy(pressPad).map((control) => `a pad never reaches ${nameOf(control)}`)
      : []),
  ];
  first.focus();
  for (const { box, top, left } of scrolled) box.scrollTo({ top, left });
  return faults;
}
