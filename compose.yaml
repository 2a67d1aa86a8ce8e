# Two game servers that share their rooms, behind nginx. docs/hosts/README.md says how to start it.
name: fourship

x-game: &game
  build: .
  command: ['--trust-proxy', '${FOURSHIP_PROXIES:-1}']
  environment:
    FOURSHIP_CONSOLE_TOKEN: ${FOURSHIP_CONSOLE_TOKEN:?set it to a long random text}
    FOURSHIP_PUBLIC_URL: ${FOURSHIP_PUBLIC_URL:-}
    FOURSHIP_DATABASE_URL: postgres://fourship:${POSTGRES_PASSWORD:?set it to random letters and digits}@postgres/fourship
    FOURSHIP_REDIS_URL: redis://redis
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  restart: unless-stopped

services:
  game-1: *game
  game-2: *game

  nginx:
    image: nginx:1.28-alpine
    ports: ['${FOURSHIP_LISTEN:-4444}:80']
    volumes:
      - './deploy/nginx-main.conf:/etc/nginx/nginx.conf:ro'
      - './deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro'
    depends_on:
      # nginx looks the servers' names up only as it starts.
      game-1: { condition: service_healthy, restart: true }
      game-2: { condition: service_healthy, restart: true }
    restart: unless-stopped

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: fourship
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'fourship']
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    healthcheck:
      test: ['CMD', 'redis-cli', 'ping']
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
