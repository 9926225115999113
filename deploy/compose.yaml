# Three nodes on one PostgreSQL, behind nginx. This file has not been run.
#   POSTGRES_PASSWORD=... docker compose --file deploy/compose.yaml up
services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: dicerace
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [data:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1
      interval: 2s

  node:
    build: { context: .., dockerfile: deploy/Dockerfile }
    deploy: { replicas: 3 }
    restart: unless-stopped
    environment:
      DICERACE_DATABASE: postgres://dicerace:${POSTGRES_PASSWORD:?}@database/dicerace
      DICERACE_TRUSTED_PROXY: 172.28.0.128/25
    depends_on:
      database: { condition: service_healthy }

  balancer:
    image: nginx:stable
    ports: ["7420:80"]
    configs: [{ source: balancer, target: /etc/nginx/conf.d/default.conf }]
    depends_on: [node]

configs:
  balancer:
    content: |
      resolver 127.0.0.11 valid=5s;
      upstream nodes { zone nodes 64k; server node:7420 resolve; }
      server {
        location / {
          proxy_pass http://nodes;
          proxy_http_version 1.1;
          proxy_set_header Host $$http_host;
          proxy_set_header Upgrade $$http_upgrade;
          proxy_set_header Connection $$http_connection;
          proxy_set_header X-Forwarded-For $$remote_addr;
          # A path holds a room's code.
          access_log off;
          error_log /dev/null;
        }
      }

networks:
  default:
    ipam:
      config: [{ subnet: 172.28.0.0/24, ip_range: 172.28.0.128/25 }]

volumes:
  data:
