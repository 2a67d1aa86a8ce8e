import type { PadView } from '../protocol/pad-view.ts';
import { add } from './dom.ts';
import type { Link, LinkState } from './link.ts';

/** A new try could change these. */
const RETRIED: readonly LinkState[] = ['unanswered', 'replaced', 'crowded'];

/** Says why the phone is not flying, with the one button that might help. */
export function addNotice(parent: HTMLElement, link: Link): (state: LinkState, view: PadView) => void {
  const root = add(parent, 'div', 'notice');
  const text = add(root, 'p');
  text.setAttribute('role', 'status');
  const [join, retry] = [add(root, 'button', 'primary'), add(root, 'button', 'primary')];
  join.dataset.testid = 'pad-join';
  let isLinked = false;
  join.addEventListener('click', () => (isLinked ? link.say({ type: 'join' }) : link.start()));
  retry.addEventListener('click', link.start);

  return (state, { mode, language: { words } }) => {
    isLinked = state === 'linked';
    const whileLinked = mode === 'seatless' ? words.seatless : mode === 'wait' ? words.waiting : '';
    const sentence = state === 'linked' ? whileLinked : words[state];
    if (text.textContent !== sentence) text.textContent = sentence;
    root.hidden = sentence === '';
    join.hidden = !(isLinked ? mode === 'seatless' : state === 'left');
    retry.hidden = !RETRIED.includes(state);
    [join.textContent, retry.textContent] = [words.join, words.retry];
  };
}
