export { buildProject, type BuildOptions, type Built, type Bundler } from './build-all.ts';
export { changesetFiles, parseChangeset } from './changesets.ts';
export { withRequirements } from './check-requirements.ts';
export { choosePlugins, type Choice } from './choose-plugins.ts';
export { commaList, scriptFlags } from './flags.ts';
export { projectAt, type Config, type Project } from './project.ts';
export { buildScript, devScript, startScript } from './scripts.ts';
export { fourshipModules } from './virtual-modules.ts';
export { commandConfig, siteConfig, targetOf, type Target } from './vite-configs.ts';
