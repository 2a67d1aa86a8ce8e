// Made from the changesets and changelogs by packages/build/src/whats-new.ts.
declare module 'virtual:fourship-releases' {
  const releases: readonly import('./releases.ts').Release[];
  export default releases;
}
