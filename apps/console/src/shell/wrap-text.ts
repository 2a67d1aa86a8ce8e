import { Fragment, h, options, type ComponentChildren, type VNode } from 'preact';

/** Not a `span`, so that no tab's styles match it. */
const WRAPPER = 'console-text';
/** These hold text alone, or are SVG's. */
const UNWRAPPED = new Set([WRAPPER, 'option', 'textarea', 'style', 'title', 'desc', 'text', 'tspan', 'textPath']);

const isText = (child: unknown): child is string | number => typeof child === 'string' || typeof child === 'number';

/** Each run of text becomes one element, at the place of its last piece, so that no sibling changes its place. */
function wrapped(children: ComponentChildren): ComponentChildren {
  const list = (Array.isArray(children) ? children : [children]) as ComponentChildren[];
  let text = '';
  const result = list.map((child, index) => {
    if (!isText(child)) return Array.isArray(child) ? wrapped(child) : child;
    text += `${child}`;
    if (isText(list[index + 1])) return null;
    const run = text;
    text = '';
    if (run.trim() === '') return run === '' ? null : run;
    // A translator would rewrite 0.5 as 0,5.
    return h(WRAPPER, { key: `${index} ${run}`, ...(!/\p{L}/u.test(run) && { translate: false }) }, run);
  });
  return Array.isArray(children) ? result : result[0];
}

/**
 * A page translator replaces text nodes with its own, and Preact goes on writing to the old ones, which nobody sees.
 * So every piece of text, in every tab, is drawn in an element that is replaced whole when the text changes.
 */
export function wrapText(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode: VNode) => {
    const { type, props } = vnode;
    const holdsText = typeof type === 'string' ? !UNWRAPPED.has(type) : type === Fragment;
    if (holdsText && props.children !== undefined) props.children = wrapped(props.children);
    next?.(vnode);
  };
}
