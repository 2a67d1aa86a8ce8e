import type { Host } from '@fourship/core/sim';
import { controls, type Layer } from '@fourship/core/view';
import type { Visit } from './visit.ts';
import { visits } from './visits.ts';
import './online.css';

/** A round trip above this is marked as slow. */
const SLOW_MS = 200;

/** A backlog of more frames than this is worth a word. */
const BEHIND_FRAMES = 120;

function warningFor({ client, driver }: Visit, joinButton: string): string {
  if (client.connection.status !== 'connected') return 'Reconnecting… Your seat is held.';
  if (client.mirror?.starved) return 'Waiting for the server…';
  if ((client.mirror?.backlog ?? 0) > BEHIND_FRAMES) return 'Catching up…';
  const waiting = driver?.unmanned.at(0);
  return waiting === undefined
    ? ''
    : `P${waiting + 1} is parked. Press ${joinButton} on a pad, or choose Room in the pause menu.`;
}

/** The room's code and ping in a corner of the HUD, and a plain word when the link is in trouble. */
export default function createLinkStatus(host: Host, root: HTMLElement): Layer {
  const add = (className: string, testId: string): HTMLElement => {
    const element = root.appendChild(document.createElement('p'));
    element.className = className;
    element.dataset.testid = testId;
    return element;
  };
  const ping = add('link-ping', 'ping');
  const warning = add('link-warning', 'link-warning');
  warning.setAttribute('role', 'status');
  const write = (element: HTMLElement, text: string): void => {
    if (element.textContent !== text) element.textContent = text;
  };
  return {
    draw({ run, driver }) {
      const visit = visits.get(run);
      if (!visit) return;
      const { code, lobby, connection } = visit.client;
      const ms = connection.status === 'connected' ? lobby.slots[driver.localPilots[0]].ping : 0;
      write(ping, `${code} · ${ms || '–'} ms`);
      ping.classList.toggle('slow', ms > SLOW_MS);
      write(warning, warningFor(visit, host.get(controls).joinButton));
    },
    hide() {
      write(ping, '');
      write(warning, '');
    },
  };
}
