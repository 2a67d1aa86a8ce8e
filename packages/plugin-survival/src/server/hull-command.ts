import { subcommands, terminal } from '@fourship/core/server';
import type { Contribution } from '@fourship/core/sim';

/** Adds `fourship hull inspect`. */
export const hullCommand: Contribution = subcommands.fill((program, host) => {
  program
    .command('hull')
    .description('work with hull models')
    .command('inspect')
    .description('report what a model holds, or why the game would refuse it')
    .argument('<file>', 'a .glb, or a .gltf with its data embedded')
    .option('--json', 'print one JSON value')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { inspectHull } = await import('./hull-inspect.ts');
      const { report, text } = await inspectHull(file);
      host.get(terminal).result(json, report, text);
    });
});
