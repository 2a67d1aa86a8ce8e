export { PROJECT_COMMANDS, projectCommands, runCreateCommand, runProjectCommand } from './commands.ts';
export { CONFIG_FILE, findProjectRoot } from './find-project.ts';
export { idOf, isPluginPackage } from './plugin-names.ts';
