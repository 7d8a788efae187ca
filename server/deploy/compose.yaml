# Hoshi, PostgreSQL, and Caddy for TLS. Set HOSHI_DOMAIN, HOSHI_CONTACT and HOSHI_DB_PASSWORD.
name: hoshi
services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hoshi
      POSTGRES_PASSWORD: ${HOSHI_DB_PASSWORD:?choose one of letters and digits}
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hoshi]
      interval: 5s

  hoshi:
    build:
      context: ../../target/dist
      dockerfile: ../../server/deploy/Containerfile
    restart: unless-stopped
    stop_grace_period: 15s
    depends_on:
      database: { condition: service_healthy }
    environment:
      HOSHI_DB: postgres://hoshi:${HOSHI_DB_PASSWORD}@database/hoshi
    command:
      - serve
      - --listen=0.0.0.0:8080
      - --public-url=https://${HOSHI_DOMAIN:?such as go.example}
      - --contact=${HOSHI_CONTACT:?how players can reach you}
      - --trusted-proxy=172.30.19.2
      - --push-host=fcm.googleapis.com
      - --push-host=*.push.services.mozilla.com
      - --push-host=*.push.apple.com
      - --push-host=*.notify.windows.com
    ulimits: { nofile: 65536 }
    networks: [front, back]

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, "--from=${HOSHI_DOMAIN}", "--to=hoshi:8080"]
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    ulimits: { nofile: 65536 }
    networks:
      front: { ipv4_address: 172.30.19.2 }

networks:
  front:
    ipam:
      config: [{ subnet: 172.30.19.0/24, ip_range: 172.30.19.128/25 }]
  back:
    internal: true

volumes:
  database:
  certificates:
