/** The longest that an address can be barred for: thirty days. */
export const MAX_BAR_MINUTES = 30 * 24 * 60;

/** A row of `GET api/bars`. */
export interface Bar {
  /** An IPv4 address, or an IPv6 household's network. */
  readonly address: string;
  /** An ISO 8601 time. */
  readonly until: string;
  /** The operator's name. */
  readonly by: string;
}

/** What `GET api/drain` answers. `since` is an ISO 8601 time, and `by` the operator's name. */
export type Drain =
  { readonly draining: false } | { readonly draining: true; readonly since: string; readonly by: string };
