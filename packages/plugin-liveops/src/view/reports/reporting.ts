import { defineService, type Host, type Service } from '@fourship/core/sim';
import { serverAddress, storage } from '@fourship/core/view';
import { defineDocument, msg } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { draftFrame } from '../follow-draft.ts';

const STORAGE_KEY = 'liveops/reporting';

const choice = defineDocument({
  kind: msg('a choice'),
  maxBytes: 64,
  versions: [{ schema: z.object({ on: z.boolean() }) }],
});

/** The one way by which anything is reported, with the player's switch in it. */
export interface Reporting {
  /** Whether this page has anybody to report to. A run on a draft has not. */
  readonly isPossible: boolean;
  /** On until the player says otherwise. A choice that cannot be read counts as off. */
  isOn(): Promise<boolean>;
  /** Saves the player's choice. */
  choose(on: boolean): Promise<void>;
  /** Posts to a route under `api/`, unless reports are off. It rejects when the server cannot be reached. */
  send(route: string, report: object): Promise<Response | undefined>;
  /** `send`, for a page that is closing. It cannot wait for storage, so it goes by the choice as last heard. */
  sendAtOnce(route: string, report: object): Promise<Response | undefined>;
}

/** This page's way to report. */
export const reporting: Service<Reporting> = defineService('liveops.reporting');

/** Reports go to the game's own server: the one that served the page, or the one that the build names. */
export function createReporting(host: Host): Reporting {
  const { url } = host.get(serverAddress);
  const isPossible = url !== undefined && !draftFrame();
  const otherTabs = new BroadcastChannel(STORAGE_KEY);
  let wasOn = false;
  otherTabs.onmessage = ({ data }) => (wasOn = data === true);

  async function isOn(): Promise<boolean> {
    const saved = await host.get(storage).read(STORAGE_KEY);
    try {
      wasOn = saved === undefined || choice.read(saved, STORAGE_KEY).on;
    } catch {
      wasOn = false;
    }
    return wasOn;
  }

  async function sendAtOnce(route: string, report: object): Promise<Response | undefined> {
    if (!isPossible || !wasOn) return undefined;
    return fetch(`${url}api/${route}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(report),
      // The page's address may hold a room's code.
      referrerPolicy: 'no-referrer',
      keepalive: true,
    });
  }

  return {
    isPossible,
    isOn,
    sendAtOnce,
    send: (route, report) => isOn().then(() => sendAtOnce(route, report)),
    async choose(on) {
      wasOn = on;
      otherTabs.postMessage(on);
      await host.get(storage).write(STORAGE_KEY, choice.write({ on }));
    },
  };
}
