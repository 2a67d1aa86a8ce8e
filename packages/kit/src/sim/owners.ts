/** The header in which a request brings the secret that owns what it sends. */
export const OWNER_HEADER = 'Fourship-Owner';

/** The type of a body that is not JSON. It is left unread until a route's `readUpload` takes it. */
export const UPLOAD_TYPE = 'application/vnd.fourship.upload';

/** An owner's secret: 128 random bits. */
export const OWNER_SECRET: RegExp = /^[0-9a-f]{32}$/;
