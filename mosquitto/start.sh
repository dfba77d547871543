#!/bin/sh
# Starts Mosquitto with exactly the accounts that the environment names:
#   MQTT_PASSWORD      for Thrum's own account, "thrum"
#   GATEWAY_ACCOUNTS   company-key:password pairs, separated by spaces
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
cat "$config/access-rules" >"$data/access-rules"

unset MQTT_PASSWORD GATEWAY_ACCOUNTS
exec mosquitto -c "$config/mosquitto.conf"
