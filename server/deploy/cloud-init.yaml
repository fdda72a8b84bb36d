#cloud-config
# Prepares an Ubuntu or Debian machine for Pairs Arcade: see docs/azure.md. Anyone on the machine can read this
# file, so it holds no secrets.
package_update: true
package_upgrade: true
# The compiler is for SQLite, where no prebuilt binary can be fetched.
packages: [apache2, build-essential, certbot, curl, git, python3, unattended-upgrades, xz-utils]

write_files:
  - path: /usr/local/sbin/install-node
    permissions: '0755'
    content: |
      #!/bin/bash
      # Installs or updates Node 24. The distribution's own is too old.
      set -euo pipefail
      releases=https://nodejs.org/dist/latest-v24.x
      cd "$(mktemp -d)"
      curl -fsS --retry 5 "$releases/SHASUMS256.txt" |
        grep "linux-$(dpkg --print-architecture | sed s/amd64/x64/).tar.xz" >checksum
      file=$(awk '{ print $2 }' checksum)
      curl -fsSO --retry 5 "$releases/$file"
      sha256sum --check checksum
      rm -rf /usr/local/lib/node_modules/npm
      tar --extract --file "$file" --directory /usr/local --strip-components 1 --no-same-owner

  - path: /usr/local/sbin/arcade
    permissions: '0755'
    content: |
      #!/bin/bash
      # Runs a pairs-arcade command as the service's user, with the service's settings.
      # A nickname may hold a dollar sign, which systemd would expand unless it is doubled.
      exec systemd-run --quiet --pipe --wait --collect --uid=pairs-arcade \
        --working-directory=/var/lib/pairs-arcade --setenv=DATA_DIR=/var/lib/pairs-arcade \
        --property=EnvironmentFile=-/etc/pairs-arcade.env \
        /usr/bin/env node /opt/pairs-arcade/node_modules/pairs-arcade/dist/server/cli.js "${@//\$/\$\$}"

  - path: /usr/local/sbin/install-arcade
    permissions: '0755'
    content: |
      #!/bin/bash
      # Installs or upgrades Pairs Arcade.
      set -euo pipefail
      [ $# = 2 ] || { echo 'Usage: install-arcade <package file or git URL> <host name>' >&2; exit 1; }
      package=$(realpath --quiet --canonicalize-existing "$1" || echo "$1")

      # Beside the running release, so that a failed install changes nothing.
      rm -rf /opt/pairs-arcade.next
      mkdir /opt/pairs-arcade.next
      npm install --prefix /opt/pairs-arcade.next --omit=dev "$package"
      if [ -d /opt/pairs-arcade ]; then
        arcade backup "backups/before-upgrade-$(date +%FT%H%M%S).sqlite"
        systemctl stop pairs-arcade
        rm -rf /opt/pairs-arcade.previous
        mv /opt/pairs-arcade /opt/pairs-arcade.previous
      fi
      mv /opt/pairs-arcade.next /opt/pairs-arcade

      deploy=/opt/pairs-arcade/node_modules/pairs-arcade/server/deploy
      install -m 644 "$deploy/pairs-arcade.service" /etc/systemd/system/
      install -m 644 "$deploy/pairs-arcade.conf" /etc/apache2/sites-available/
      echo "Define PAIRS_HOST $2" >/etc/apache2/conf-enabled/pairs-arcade-host.conf
      a2dissite --quiet 000-default
      a2ensite --quiet pairs-arcade
      systemctl daemon-reload
      systemctl enable --now pairs-arcade
      systemctl reload-or-restart apache2
      curl -fsS --retry 10 --retry-connrefused --retry-delay 1 http://127.0.0.1:3000/healthz

  - path: /etc/pairs-arcade.env
    permissions: '0600'
    content: |
      # Settings for Pairs Arcade, as NAME=value. After a change: systemctl restart pairs-arcade

runcmd:
  - [
      useradd,
      --system,
      --user-group,
      --home-dir,
      /var/lib/pairs-arcade,
      --shell,
      /usr/sbin/nologin,
      pairs-arcade,
    ]
  - [/usr/local/sbin/install-node]
  - [a2enmod, alias, headers, proxy, proxy_http, ssl]
  - [systemctl, restart, apache2]
