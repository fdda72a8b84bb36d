#cloud-config
# Prepares an Ubuntu or Debian machine for Pairs Arcade: see docs/azure.md. Anyone on the machine can read this
# file, so it holds no secrets.
package_update: true
package_upgrade: true
packages: [apache2, certbot, curl, git, unattended-upgrades, xz-utils]

write_files:
  - path: /usr/local/sbin/install-node
    permissions: '0755'
    content: |
      #!/bin/bash
      # Installs or updates Node 24. The distribution's own is too old.
      set -euo pipefail
      releases=https://nodejs.org/dist/latest-v24.x
      scratch=$(mktemp -d)
      trap 'rm -rf "$scratch"' EXIT
      cd "$scratch"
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
        /usr/bin/env node "${RELEASE:-/opt/pairs-arcade}/node_modules/pairs-arcade/dist/server/cli.js" "${@//\$/\$\$}"

  - path: /usr/local/sbin/install-arcade
    permissions: '0755'
    content: |
      #!/bin/bash
      # Installs or upgrades Pairs Arcade.
      set -euo pipefail
      [ $# = 2 ] || { echo 'Usage: install-arcade <package file or git URL> <host name>' >&2; exit 1; }
      package=$(realpath --quiet --canonicalize-existing "$1" || echo "$1")
      current=/opt/pairs-arcade next=/opt/pairs-arcade.next
      works() (
        export DATA_DIR=$(mktemp -d) DATABASE_URL=
        trap 'rm -rf "$DATA_DIR"' EXIT
        touch "$DATA_DIR/arcade.sqlite"
        "$1/node_modules/.bin/pairs-arcade" feedback >/dev/null
      )

      # Beside the running release, and tried on an empty arcade, so that a failed install changes nothing.
      rm -rf $next
      mkdir $next
      cd $next
      npm pack --loglevel=error --allow-git=all "$package" >/dev/null
      npm install --prefix . --omit=dev --ignore-scripts ./*.tgz
      rm ./*.tgz
      cd /
      works $next

      has_data() { [ -e /var/lib/pairs-arcade/arcade.sqlite ] || grep -q '^DATABASE_URL=.' /etc/pairs-arcade.env; }
      if [ -d $current ] && has_data && [ -z "${SKIP_BACKUP:-}" ]; then
        backup=backups/before-upgrade-$(date +%FT%H%M%S).sqlite
        # The release that is being replaced may be too broken to make it.
        arcade backup "$backup" || RELEASE=$next arcade backup "$backup" || {
          echo 'No backup could be made, so nothing was changed. To go on without one: sudo SKIP_BACKUP=1 install-arcade …' >&2
          exit 1
        }
      fi
      if [ -d $current ]; then
        # A broken release does not push out the last one that worked.
        aside=$(works $current 2>/dev/null && echo $current.previous || echo $current.broken)
        [ ! -e /etc/systemd/system/pairs-arcade.service ] || systemctl stop pairs-arcade
        rm -rf "$aside"
        mv $current "$aside"
      fi
      mv $next $current

      deploy=$current/node_modules/pairs-arcade/server/deploy
      install -m 644 "$deploy/pairs-arcade.service" /etc/systemd/system/
      install -m 644 "$deploy/pairs-arcade.conf" /etc/apache2/sites-available/
      echo "Define PAIRS_HOST $2" >/etc/apache2/conf-enabled/pairs-arcade-host.conf
      a2dissite --quiet 000-default
      a2ensite --quiet pairs-arcade
      systemctl daemon-reload
      systemctl enable --now pairs-arcade
      systemctl restart apache2
      curl -fs --retry 30 --retry-connrefused --retry-delay 1 http://127.0.0.1:3000/healthz || {
        journalctl --unit pairs-arcade --lines 20 --no-pager >&2
        exit 1
      }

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
