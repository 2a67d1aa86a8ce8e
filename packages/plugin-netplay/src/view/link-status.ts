import type { Host } from '@fourship/core/sim';
import { controls, type Controls, type Layer } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { hudRegions, type HudRegion } from '@fourship/kit/view';
import { obstacleOf, slownessOf } from './room-news.ts';
import { roomOfRun, type RunRoom } from './room-of-run.ts';
import './link-status.css';

/** A round trip above this is marked as slow. */
const SLOW_MS = 200;

/** A backlog of more frames than this is worth a word. */
const BEHIND_FRAMES = 120;

function warningFor({ client, unmanned }: RunRoom, { awaitingPads = [], joinButton: button }: Controls): string {
  const obstacle = obstacleOf(client);
  if (obstacle !== undefined) return obstacle;
  if (client.mirror?.starved) return t('Waiting for the server…');
  if ((client.mirror?.backlog ?? 0) > BEHIND_FRAMES) return t('Catching up…');
  if (unmanned.length === 0) return slownessOf(client.lobby) ?? '';
  const name = pilotName(unmanned[0], client.mirror?.names[unmanned[0]]);
  if (awaitingPads.length > 0) {
    const values = { name, button, first: pilotName(awaitingPads[0], client.mirror?.names[awaitingPads[0]]) };
    return t(
      '{name} is parked. Once {first} has moved, press {button} on a pad, or choose Room in the pause menu.',
      values,
    );
  }
  return t('{name} is parked. Press {button} on a pad, or choose Room in the pause menu.', { name, button });
}

function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The room's code and ping at a side of the HUD, and a plain word when the link is in trouble. */
export default function createLinkStatus(host: Host, root: HTMLElement): Layer {
  const add = (region: HudRegion, className: string, testId: string): HTMLElement => {
    const element = host.get(hudRegions).place(root, region).appendChild(document.createElement('p'));
    element.className = className;
    element.dataset.testid = testId;
    return element;
  };
  const ping = add('right', 'link-ping', 'ping');
  const audience = add('right', 'link-ping', 'spectators');
  const drain = add('right', 'link-ping slow', 'drain');
  const warning = add('banner', 'link-warning', 'link-warning');
  warning.setAttribute('role', 'status');
  return {
    draw({ run }) {
      const room = roomOfRun.get(run);
      if (!room) return;
      const { code, lobby, connection, seat } = room.client;
      const own = connection.status === 'connected' ? lobby.slots.find((slot) => slot.seat === seat) : undefined;
      const ms = own?.ping ?? 0;
      write(ping, room.watching ? t('{code} · Watching', { code }) : t('{code} · {ms} ms', { code, ms: ms || '–' }));
      write(audience, lobby.spectators > 0 && !room.watching ? t('{count} watching', { count: lobby.spectators }) : '');
      ping.classList.toggle('slow', ms > SLOW_MS);
      write(drain, lobby.draining ? t('Server closing soon') : '');
      write(warning, warningFor(room, host.get(controls)));
    },
    hide() {
      for (const element of [ping, audience, drain, warning]) write(element, '');
    },
  };
}
