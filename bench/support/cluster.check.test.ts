import { expect, onTestFinished, test } from 'vitest';
import { startCluster } from './cluster.ts';
import { TODAY } from './release.ts';

test.skipIf(process.platform === 'win32')(
  'nginx answers throughout a rolling restart, however soon one process follows the other',
  async () => {
    const cluster = await startCluster(TODAY.dist);
    onTestFinished(() => cluster.stop());
    const statusOfHealth = async () => (await fetch(`${cluster.url}/healthz`)).status;
    for (const place of [0, 1, 0, 1]) {
      await cluster.servers[place].stop();
      // Requests go to each process in turn, so one of two finds this one gone.
      expect([await statusOfHealth(), await statusOfHealth()], `without process ${place + 1}`).toEqual([200, 200]);
      await cluster.replace(place);
    }
  },
);
