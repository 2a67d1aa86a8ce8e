import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { OWNER_HEADER } from '../../../sim/owners.ts';

const SELF = "'self'";

/** Security headers for a server that may be on plain HTTP, so HSTS is left to whatever ends TLS. */
export const securityHeaders: RequestHandler = helmet({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      // The decoders of compressed hull models are WebAssembly. This allows no eval of JavaScript.
      scriptSrc: [SELF, "'wasm-unsafe-eval'"],
      styleSrc: [SELF],
      fontSrc: [SELF],
      manifestSrc: [SELF],
      workerSrc: [SELF],
      // Players' hull models and their textures are loaded from memory.
      imgSrc: [SELF, 'blob:', 'data:'],
      connectSrc: [SELF, 'blob:', 'data:'],
      // The console frames the game.
      frameSrc: [SELF],
      frameAncestors: [SELF],
      baseUri: ["'none'"],
      formAction: ["'none'"],
    },
  },
});

/** CORS for a public route. It never allows PUT, so no other origin can publish. */
export const allowAnyOrigin: RequestHandler = (request, response, next) => {
  response.set({
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Expose-Headers': 'ETag, Link, Retry-After',
    'Cross-Origin-Resource-Policy': 'cross-origin',
  });
  if (request.method !== 'OPTIONS') return next();
  response.set({
    'Access-Control-Allow-Methods': 'GET, POST',
    'Access-Control-Allow-Headers': `Content-Type, If-None-Match, ${OWNER_HEADER}`,
    'Access-Control-Max-Age': '7200',
  });
  response.status(204).end();
};
