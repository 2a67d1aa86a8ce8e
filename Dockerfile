FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# Installs the packages first.
RUN npm run build -- --out /app/dist
# The command is one bundle, but for the SQLite driver, its binaries and the package that chooses one.
RUN mkdir /app/node_modules \
  && cp -r node_modules/libsql node_modules/@libsql node_modules/@neon-rs /app/node_modules/

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN mkdir /data && chown node /data
USER node
ENV NODE_ENV=production
VOLUME /data
EXPOSE 4444
HEALTHCHECK --interval=10s --timeout=3s --start-period=20s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4444/healthz').then((response) => process.exit(response.ok ? 0 : 1))"]
# Further flags go after the image's name.
ENTRYPOINT ["node", "/app/dist/cli.js", "serve", "--host", "0.0.0.0", "--data", "/data"]
