import { matchMaker, requestFromIPC, subscribeIPC, type Presence } from '@colyseus/core';
import { Refused, type RefusalCode } from '../../protocol/refusals.ts';
import type { LocalRooms, Opening, OpenRoom } from './local-rooms.ts';

/** How often a process tells the others how much time it has. */
export const ANNOUNCE_MS = 500;

/** A process that has said nothing for this long gets no rooms. It is less than a lease, so the dead get none. */
const SILENT_MS = 3 * ANNOUNCE_MS;

/** How long a process has to open a room, before the next is asked. */
const OPEN_TIMEOUT_MS = 2000;

const ANNOUNCEMENTS = 'netplay:spare';
const WRITE_TEST = 'netplay:rooms-placed';
const channelOf = (id: string): string => `netplay:open:${id}`;

/** Another process that would take a room. */
export interface Peer {
  readonly id: string;
  /** As it last said, less the rooms that have been sent there since. */
  spare: number;
}

interface Announcement extends Peer {
  readonly fingerprint: string;
  readonly accepting: boolean;
}

type Answer = OpenRoom | (RefusalCode & { readonly detail: string });

/** The cluster's other processes that run the same game. Each announces its spare time, and opens rooms when asked. */
export class Peers {
  private readonly presence: Presence;
  private readonly local: LocalRooms;
  private readonly fingerprint: string;
  private readonly heard = new Map<string, Peer & { readonly at: number }>();

  constructor(presence: Presence, local: LocalRooms, fingerprint: string) {
    this.presence = presence;
    this.local = local;
    this.fingerprint = fingerprint;
  }

  /** The one with most time to spare comes first. */
  get ranked(): Peer[] {
    for (const [id, { at }] of this.heard) if (performance.now() - at > SILENT_MS) this.heard.delete(id);
    return [...this.heard.values()].sort((a, b) => b.spare - a.spare);
  }

  async listen(): Promise<void> {
    await this.presence.subscribe(ANNOUNCEMENTS, (announcement: Announcement) => this.hear(announcement));
    await subscribeIPC(this.presence, channelOf(matchMaker.processId), (_method, [opening]: Opening[]) =>
      this.answer(opening),
    );
    await this.announce();
  }

  async announce(): Promise<void> {
    const { spare, accepting } = this.local;
    const announcement: Announcement = { id: matchMaker.processId, fingerprint: this.fingerprint, spare, accepting };
    await this.presence.publish(ANNOUNCEMENTS, announcement);
  }

  /** Has a peer open a room, which is expected to need this share of its core. Throws `Refused`. */
  async open(peer: Peer, opening: Opening, share: number): Promise<OpenRoom> {
    peer.spare -= share;
    const asking = requestFromIPC<Answer>(this.presence, channelOf(peer.id), 'open', [opening], OPEN_TIMEOUT_MS);
    const answer = await asking.catch(() => {
      this.heard.delete(peer.id);
      throw new Refused('busy');
    });
    if ('reason' in answer) throw new Refused(answer.reason, answer.values, answer.detail);
    return answer;
  }

  private hear({ id, fingerprint, spare, accepting }: Announcement): void {
    if (id === matchMaker.processId || fingerprint !== this.fingerprint) return;
    const isNew = accepting && !this.heard.has(id);
    if (accepting) this.heard.set(id, { id, spare, at: performance.now() });
    else this.heard.delete(id);
    // So that a process knows the others as soon as it has started.
    if (isNew) void this.announce();
  }

  private async answer(opening: Opening): Promise<Answer> {
    try {
      if (!this.local.accepting) throw new Refused('server-full');
      // A Redis that refuses writes still carries this request, but could not list the room for its sockets to find.
      if (!(await this.presence.incr(WRITE_TEST))) throw new Refused('busy');
      return await this.local.open(opening);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { reason: error.reason, values: error.values, detail: error.message };
    }
  }
}
