#cloud-config
# Prepares an Ubuntu or Debian machine for Pairs Arcade: see docs/azure.md. Anyone on the machine can read this
# file, so it holds no secrets. Azure's CLI can send only Latin-1, so keep it ASCII.
package_update: true
package_upgrade: true
packages: [apache2, certbot, curl, git, logrotate, unattended-upgrades, xz-utils]

write_files:
  # A copy of sbin/install-arcade. All else comes with the package, so that an upgrade brings it up to date.
  - path: /usr/local/sbin/install-arcade
    permissions: '0755'
    content: |
      #!/bin/bash
      # Installs or upgrades Pairs Arcade, with the installer that comes with the release.
      set -euo pipefail
      [ $# = 2 ] || { echo 'Usage: install-arcade <package file or git URL> <host name>' >&2; exit 1; }
      scratch=$(mktemp -d)
      trap 'rm -rf "$scratch"' EXIT
      if [[ $1 == *:* && ! -e $1 ]]; then
        url=${1#git+}
        git clone --quiet "${url%%#*}" "$scratch"
        [[ $url != *#* ]] || git -C "$scratch" checkout --quiet "${url#*#}"
      else
        tar --extract --file "$1" --directory "$scratch" --strip-components 1 package/server/deploy/
      fi
      bash "$scratch/server/deploy/install.sh" "$@"
