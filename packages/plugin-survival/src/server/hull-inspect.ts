import { FourshipError } from '@fourship/core/sim';
import { checkModelSize, readModel, type ModelReport } from '@fourship/kit/models';
import { readFile, stat } from 'node:fs/promises';

/** Reads a model just as the game does, and describes it. */
export async function inspectHull(file: string): Promise<{ report: ModelReport; text: string }> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw new FourshipError(
      code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read (${String(code)}).`,
    );
  };
  const found = await stat(file).catch(unreadable);
  if (!found.isFile()) throw new FourshipError(`${file} is not a file.`);
  checkModelSize(found.size, file);
  const { report } = await readModel(await readFile(file).catch(unreadable), file);
  const { animations, notices, ...counts } = report;
  const lines = [
    ...Object.entries({ ...counts, animations: animations.length }).map(
      ([label, count]) => label.padEnd(12) + String(count),
    ),
    ...animations.map(
      ({ name, seconds, idle }) => `  ${JSON.stringify(name)}, ${seconds} s${idle ? ', played in the game' : ''}`,
    ),
    ...notices,
  ];
  return { report, text: lines.join('\n') };
}
