# A server that stays up, on Render: see docs/hosting/abroad.md. It has not been run there.
# yaml-language-server: $schema=https://render.com/schema/render.yaml.json
services:
  - type: web
    name: alkort
    runtime: rust
    # With no `plan`, Render takes its smallest paid one. The free one cannot have a disk.
    region: frankfurt
    buildCommand: cargo build --locked --profile dist --package alkort
    startCommand: ./target/dist/alkort serve --listen "0.0.0.0:$PORT" --public-url "${ALKORT_PUBLIC_URL:-$RENDER_EXTERNAL_URL}"
    healthCheckPath: /healthz
    # A deploy stops play for a moment, so the owner chooses when.
    autoDeployTrigger: 'off'
    disk:
      name: tables
      mountPath: /var/data
      sizeGB: 1
    envVars:
      - key: ALKORT_DATABASE
        value: /var/data/alkort.sqlite
      - key: ALKORT_RETENTION_DAYS
        value: '90'
      - key: ALKORT_NO_LISTING
        value: 'true'
      # Render's own proxies, and then Cloudflare's, which stand before them: https://www.cloudflare.com/ips-v4
      - key: ALKORT_TRUSTED_PROXY
        value: >-
          127.0.0.1, 10.0.0.0/8,
          103.21.244.0/22, 103.22.200.0/22, 103.31.4.0/22, 104.16.0.0/13, 104.24.0.0/14,
          108.162.192.0/18, 131.0.72.0/22, 141.101.64.0/18, 162.158.0.0/15, 172.64.0.0/13,
          173.245.48.0/20, 188.114.96.0/20, 190.93.240.0/20, 197.234.240.0/22, 198.41.128.0/17
