/** Runs in the page: the text under `selector` that is cut off, spills out of its button, or lies over other text. */
export function findTextFaults(selector: string) {
  type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;
  const SLACK = 1;
  const AXES = [
    { start: 'left', end: 'right', overflow: 'overflowX', scrolled: 'scrollLeft' },
    { start: 'top', end: 'bottom', overflow: 'overflowY', scrolled: 'scrollTop' },
  ] as const;
  const faults: string[] = [];
  const quote = (text: string) => `"${text.trim().slice(0, 30)}"`;
  const overlap = (a: Box, b: Box) =>
    AXES.every(({ start, end }) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK);
  const within = (a: Box, b: Box) =>
    AXES.every(({ start, end }) => a[start] >= b[start] - SLACK && a[end] <= b[end] + SLACK);
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.visually-hidden, option');

  /** What can be seen of a line now. Undefined if some of it could never be scrolled into view. */
  function visiblePart(line: Box, parent: Element) {
    const [wanted, seen] = [{ ...line }, { ...line }];
    for (let element: Element | null = parent; element && element !== document.body; element = element.parentElement) {
      const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
      for (const { start, end, overflow, scrolled } of AXES) {
        if (style[overflow] === 'visible') continue;
        const scrolls = /auto|scroll/.test(style[overflow]);
        if (wanted[start] + element[scrolled] < box[start] - SLACK) return undefined;
        if (!scrolls && wanted[end] > box[end] + SLACK) return undefined;
        if (scrolls) [wanted[start], wanted[end]] = [Math.max(box[start], 0), Math.max(box[start], 0)];
        [seen[start], seen[end]] = [Math.max(seen[start], box[start]), Math.min(seen[end], box[end])];
      }
    }
    return within(wanted, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }) ? seen : undefined;
  }

  function stickyAround(element: Element | null): Element | null {
    return !element || getComputedStyle(element).position === 'sticky' ? element : stickyAround(element.parentElement);
  }

  const lines: { node: Text; box: Box; sticky: Element | null }[] = [];
  for (const root of document.querySelectorAll(selector)) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode() as Text | null);) {
      const parent = node.parentElement!;
      if (!node.data.trim() || !isShown(parent)) continue;
      const range = new Range();
      range.setStart(node, node.data.search(/\S/));
      range.setEnd(node, node.data.trimEnd().length);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const ink = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        const [box, button] = [visiblePart(ink, parent), parent.closest('button')];
        if (!box) faults.push(`${quote(node.data)} is cut off`);
        else if (button && !within(ink, button.getBoundingClientRect()))
          faults.push(`${quote(node.data)} spills out of its button`);
        else lines.push({ node, box, sticky: stickyAround(parent) });
      }
    }
    for (const field of [...root.querySelectorAll('select, input:placeholder-shown')].filter(isShown)) {
      const isSelect = field instanceof HTMLSelectElement;
      const [style, pen] = [getComputedStyle(field), new OffscreenCanvas(1, 1).getContext('2d')!];
      const { fontWeight, fontSize, fontFamily, letterSpacing } = isSelect
        ? style
        : getComputedStyle(field, '::placeholder');
      Object.assign(pen, { font: `${fontWeight} ${fontSize} ${fontFamily}`, letterSpacing });
      const arrow = isSelect && style.appearance !== 'none' ? 16 : 0;
      const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
      const shown = (isSelect ? field.selectedOptions[0]?.text : field.getAttribute('placeholder')) ?? '';
      if (pen.measureText(shown).width > room + SLACK) faults.push(`${quote(shown)} is cut off in its box`);
    }
  }
  for (const [index, line] of lines.entries()) {
    // What scrolls is meant to pass under what sticks.
    const rival = lines
      .slice(0, index)
      .find((other) => other.node !== line.node && other.sticky === line.sticky && overlap(line.box, other.box));
    if (rival) faults.push(`${quote(line.node.data)} overlaps ${quote(rival.node.data)}`);
  }
  return faults;
}
