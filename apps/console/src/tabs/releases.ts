/** One change, from a changeset or a changelog. Its text is Markdown. */
export interface News {
  readonly paragraphs: readonly string[];
  /** How to see it. */
  readonly where?: string;
  readonly packages: readonly string[];
}

/** The changes under one version number. Those not yet released have none. */
export interface Release {
  readonly version?: string;
  /** As YYYY-MM-DD, if the changelog's heading has one. */
  readonly date?: string;
  readonly news: readonly News[];
}
