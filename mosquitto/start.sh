#!/bin/sh
# Starts Mosquitto with exactly the accounts that the environment names:
#   MQTT_PASSWORD      for Thrum's own account, "thrum"
#   GATEWAY_ACCOUNTS   company-key:password pairs, separated by spaces
#   DYNAMIC_SECURITY   true, to let Thrum add gateway credentials and granted filters
set -euf
umask 077

config=$(dirname "$0")
data=$config/../data

refuse() {
  echo "Mosquitto was not started: $1" >&2
  exit 1
}

# Thrum's password travels inside a URL, where other characters would have to be escaped.
case ${MQTT_PASSWORD:-} in
  '') refuse 'set MQTT_PASSWORD.' ;;
  *[!A-Za-z0-9._~-]*) refuse 'MQTT_PASSWORD may hold only letters, digits and . _ ~ -' ;;
esac

names=' '
for account in ${GATEWAY_ACCOUNTS:-}; do
  case $account in
    ?*:?*) key=${account%%:*} ;;
    *) refuse 'write each gateway account as company-key:password, with no space in the password.' ;;
  esac
  case $key in
    thrum) refuse 'the account name "thrum" is taken by Thrum itself; choose another company key.' ;;
    '' | *[!a-z0-9-]*) refuse 'a company key may hold only a-z, 0-9 and -' ;;
  esac
  case $names in
    *" $key "*) refuse "the company \"$key\" has two gateway accounts; keep one." ;;
  esac
  names="$names$key "
done

# Hashing the file in place keeps the passwords off the command line, which other users can read.
for account in "thrum:$MQTT_PASSWORD" ${GATEWAY_ACCOUNTS:-}; do
  printf '%s\n' "$account"
done >"$data/passwords"
mosquitto_passwd -U "$data/passwords"

# Mosquitto wants this file private to its own user, which a mounted file is not.
{
  cat "$config/access-rules"
  for key in $names; do
    printf '\nuser %s\ntopic readwrite thrum/%s/#\n' "$key" "$key"
  done
} >"$data/access-rules"

cat "$config/mosquitto.conf" >"$data/mosquitto.conf"
if [ "${DYNAMIC_SECURITY:-}" = true ]; then
  set +f
  for folder in /usr/lib /usr/lib64 /usr/lib/*-linux-* "$(dirname "$(command -v mosquitto)")/../lib"; do
    plugin=$folder/mosquitto_dynamic_security.so
    [ ! -f "$plugin" ] || break
  done
  [ -f "$plugin" ] || refuse 'mosquitto_dynamic_security.so was not found; install it, or unset DYNAMIC_SECURITY.'
  printf '\nplugin %s\n' "$plugin" | cat - "$config/dynamic-security.conf" >>"$data/mosquitto.conf"
  printf '\nuser thrum\ntopic readwrite %s\n' '$CONTROL/dynamic-security/#' >>"$data/access-rules"

  # Kept from start to start, so that gateways get in while Thrum is away. Nothing is allowed by default.
  [ -s "$data/dynamic-security.json" ] ||
    echo '{"defaultACLAccess": {"publishClientSend": false, "publishClientReceive": false,
      "subscribe": false, "unsubscribe": true}}' >"$data/dynamic-security.json"
fi

unset MQTT_PASSWORD GATEWAY_ACCOUNTS
exec mosquitto -c "$data/mosquitto.conf"
