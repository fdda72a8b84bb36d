#!/bin/bash
# Brings a machine up to this release: Node, the arcade, its certificate, Apache, backups and updates.
# install-arcade runs it, as root, with a package and a host name.
set -euo pipefail
umask 022
package=$(realpath --quiet --canonicalize-existing "$1" || echo "$1")
host=${2,,}
deploy=$(dirname "$(realpath "$0")")
current=/opt/pairs-arcade next=/opt/pairs-arcade.next settings=/etc/pairs-arcade.env
host_file=/etc/apache2/conf-enabled/pairs-arcade-host.conf
cd /

fail() {
  echo "$*" >&2
  exit 1
}

works() (
  DATA_DIR=$(mktemp -d)
  trap 'rm -rf "$DATA_DIR"' EXIT
  touch "$DATA_DIR/arcade.sqlite"
  DATA_DIR=$DATA_DIR DATABASE_URL='' "$1/node_modules/.bin/pairs-arcade" feedback >/dev/null
)

# Beside the running release, and tried on an empty arcade.
fetch_release() (
  [ -e /usr/local/bin/node ] || bash "$deploy/sbin/install-node"
  rm -rf $next
  mkdir $next
  cd $next
  npm pack --loglevel=error --allow-git=all "$package" >/dev/null
  npm install --prefix . --omit=dev --ignore-scripts ./*.tgz
  rm ./*.tgz
  works $next
)

install_system_files() {
  id pairs-arcade &>/dev/null ||
    useradd --system --user-group --home-dir /var/lib/pairs-arcade --shell /usr/sbin/nologin pairs-arcade
  install -m 755 "$deploy"/sbin/* /usr/local/sbin/
  (cd "$deploy" && find etc -type f -exec install -D -m 644 {} /{} \;)
  systemctl daemon-reload
  systemctl restart systemd-journald
}

# Apache's default site and ours both serve certbot's proof from /var/www/html.
get_certificate() {
  [ ! -e "/etc/letsencrypt/live/$host/fullchain.pem" ] || return 0
  systemctl start apache2
  certbot certonly --non-interactive --agree-tos --register-unsafely-without-email \
    --webroot --webroot-path /var/www/html --domain "$host" --deploy-hook 'systemctl reload apache2' ||
    fail "No certificate could be had for $host, so the arcade was not changed. The name must lead here, with port 80 open."
}

back_up() {
  [ -d $current ] && [ -z "${SKIP_BACKUP:-}" ] || return 0
  [ -e /var/lib/pairs-arcade/arcade.sqlite ] || grep -q '^DATABASE_URL=.' $settings || return 0
  local backup
  backup=backups/before-upgrade-$(date +%FT%H%M%S).sqlite
  # The release that is being replaced may be too broken to make it.
  arcade backup "$backup" || RELEASE=$next arcade backup "$backup" ||
    fail 'No backup could be made, so the arcade was not changed. To go on without one, put SKIP_BACKUP=1 after sudo.'
}

replace_release() {
  if [ -d $current ]; then
    # A broken release does not push out the last one that worked.
    aside=$(works $current 2>/dev/null && echo $current.previous || echo $current.broken)
    [ ! -e /etc/systemd/system/pairs-arcade.service ] || systemctl stop pairs-arcade
    rm -rf "$aside"
    mv $current "$aside"
  fi
  mv $next $current
}

# The operator's own values stay.
write_settings() {
  if [ ! -e $settings ]; then
    install -m 600 /dev/null $settings
    echo '# Settings for Pairs Arcade, as NAME=value. After a change: systemctl restart pairs-arcade' >$settings
  fi
  local earlier_host setting
  earlier_host=$(awk '{ print $3 }' $host_file 2>/dev/null || true)
  # The second expression ends the last line.
  sed -Ei -e "\|^PUBLIC_URL=https?://$earlier_host/?$|d" -e "\$a\\" $settings
  for setting in "PUBLIC_URL=https://$host" BACKUP_DAYS=14; do
    grep -q "^${setting%%=*}=." $settings || echo "$setting" >>$settings
  done
  echo "Define PAIRS_HOST $host" >$host_file
}

restarts() { systemctl show --value --property NRestarts pairs-arcade; }

start() {
  install -m 644 "$deploy/pairs-arcade.service" /etc/systemd/system/
  install -m 644 "$deploy/pairs-arcade.conf" /etc/apache2/sites-available/
  a2enmod --quiet alias cache cache_socache headers proxy proxy_http socache_shmcb ssl
  a2dissite --quiet 000-default
  a2ensite --quiet pairs-arcade
  systemctl daemon-reload
  systemctl restart apache2
  systemctl enable --now pairs-arcade pairs-arcade-backup.timer install-node.timer
  local waited=0 earlier_restarts
  earlier_restarts=$(restarts)
  # A large database takes minutes to migrate, so it is a restart that shows a failure.
  until curl -fs --output /dev/null http://127.0.0.1:3000/healthz; do
    if [ "$(restarts)" != "$earlier_restarts" ] || ((++waited > 1800)); then
      journalctl --unit pairs-arcade --lines 20 --no-pager >&2
      fail 'The arcade does not start.'
    fi
    sleep 1
  done
}

[[ $host =~ ^[a-z0-9][a-z0-9.-]*$ ]] || fail "$2 is not a host name, such as arcade.example."
fetch_release
install_system_files
get_certificate
back_up
replace_release
write_settings
start
echo "Pairs Arcade is running at https://$host"
