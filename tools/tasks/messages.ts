import { messagesScript } from '@fourship/build';
import { project } from '../project.ts';
import { workspacePackages } from '../release/packages.ts';

/** `npm run messages`, which covers the examples too. */
export default function messages(args: string[]): void {
  const folders = workspacePackages().map(({ folder }) => folder);
  messagesScript(project, args, folders);
}
