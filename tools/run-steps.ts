import { messageOf } from '@fourship/core/sim';

/** Named checks, in order. One fails by returning false or by throwing. */
export type Steps = Readonly<Record<string, () => boolean | Promise<boolean>>>;

/** Runs every step, even after one fails, then lists the results and sets the exit code. */
export async function runSteps(steps: Steps): Promise<void> {
  const lines: string[] = [];
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n── ${name} ──`);
    const began = performance.now();
    let passed = false;
    try {
      passed = await step();
    } catch (error) {
      console.error(messageOf(error));
    }
    if (!passed) process.exitCode = 1;
    lines.push(`${passed ? 'ok    ' : 'FAILED'} ${name} (${Math.round((performance.now() - began) / 1000)} s)`);
  }
  console.log(`\n${lines.join('\n')}`);
}
