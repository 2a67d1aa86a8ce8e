// Made from fourship.config.ts by packages/build/src/virtual-modules.ts.

declare module 'virtual:fourship/manifest' {
  const manifest: readonly import('@fourship/core/sim').PluginInfo[];
  export default manifest;
}

declare module 'virtual:fourship/sim' {
  const plugins: readonly import('@fourship/core/sim').SimPlugin[];
  export default plugins;
}

declare module 'virtual:fourship/view' {
  const plugins: readonly import('@fourship/core/view').ViewPlugin[];
  export default plugins;
}

declare module 'virtual:fourship/console' {
  const plugins: readonly import('@fourship/core/console').ConsolePlugin[];
  export default plugins;
}

declare module 'virtual:fourship/server' {
  const plugins: readonly import('@fourship/core/server').ServerPlugin[];
  export default plugins;
}

declare module 'virtual:fourship-languages' {
  const languages: import('@fourship/kit/view/languages').Languages;
  export default languages;
}
