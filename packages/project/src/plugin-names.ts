/** Whether a package is named as a Fourship plugin. */
export function isPluginPackage(packageName: string): boolean {
  return /^(@fourship\/|(@[^/]+\/)?fourship-)plugin-/.test(packageName);
}

/** A plugin's id: its package's name, less the scope and `plugin-` or `fourship-plugin-`. */
export function idOf(packageName: string): string {
  return packageName.replace(/^@[^/]+\//, '').replace(/^(fourship-)?plugin-/, '');
}
