import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/paths.ts';

const MAIN = fileURLToPath(new URL('main.ts', import.meta.url));

test.skipIf(process.platform === 'win32')(
  'a cluster holds its rooms, phones, entries and publishes through a rolling restart, a kill and an outage of Redis',
  async () => {
    // In a process of its own, where the players' simulation runs far faster than under Vitest.
    const { stdout, stderr } = await new Promise<{ stdout: string; stderr: string }>((resolve) =>
      execFile(process.execPath, ['--import', 'tsx', MAIN, '--short'], { cwd: ROOT }, (_error, stdout, stderr) =>
        resolve({ stdout, stderr }),
      ),
    );
    expect(stdout, stderr).toContain('"faults"');
    const { faults, figures } = JSON.parse(stdout.trim().split('\n').at(-1)!);
    expect(faults, stderr).toEqual([]);
    expect(figures.resumes).toBeGreaterThan(0);
  },
);
