import { scriptFlags } from '@fourship/build';
import { FourshipError } from '@fourship/core/sim';
import { join } from 'node:path';
import { Converter } from 'typedoc';
import { nameModules, openReference } from '../api/reference.ts';
import { addManual, CONTENTS } from '../docs/contents.ts';
import { generatePages } from '../docs/generate.ts';
import { ROOT } from '../paths.ts';

/** `npm run docs`. Any TypeDoc warning, such as a link to a missing page or heading, is an error. */
export default async function docs(args: string[]): Promise<void> {
  const { check } = scriptFlags(
    'docs',
    'Writes the generated pages of docs/, and the whole manual as a site in dist/docs.',
  )
    .option('--check', 'fail if a generated page is out of date, instead of writing it')
    .parse(args, { from: 'user' })
    .opts<{ check?: boolean }>();
  const typedoc = await openReference({
    readme: CONTENTS,
    searchInDocuments: true,
    sort: ['documents-first', 'kind', 'alphabetical-ignoring-documents'],
    highlightLanguages: ['console', 'js', 'json', 'nginx', 'sh', 'ts', 'tsx'],
    customCss: join(ROOT, 'tools/docs/site.css'),
    hideGenerator: true,
    headings: { readme: false, document: false },
    // The rest is for `npm run api` to say.
    validation: { notDocumented: false, notExported: false, invalidLink: true, invalidPath: true },
  });
  const entries = typedoc.getEntryPoints();
  if (!entries) throw new FourshipError('TypeDoc could not read the packages.');

  const stale = await generatePages(entries[0].program, { write: !check });
  for (const page of stale)
    console.error(check ? `docs/${page} is out of date: run npm run docs.` : `Wrote docs/${page}.`);

  typedoc.converter.on(Converter.EVENT_BEGIN, ({ project }) => addManual(typedoc.converter, project));
  const project = typedoc.converter.convert(entries);
  typedoc.validate(project);
  nameModules(project);
  await typedoc.generateDocs(project, join(ROOT, 'dist/docs'));
  if (typedoc.logger.hasErrors() || typedoc.logger.hasWarnings() || (check && stale.length > 0)) process.exitCode = 1;
  else console.log(`Open ${join(ROOT, 'dist/docs/index.html')}, or upload that folder to any static host.`);
}
