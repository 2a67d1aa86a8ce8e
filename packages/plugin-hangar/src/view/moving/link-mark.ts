/** What comes before the profile in a link. */
export const LINK_MARK = '#profile=';
