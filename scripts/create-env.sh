#!/bin/sh
# Writes the .env that docker-compose.yml reads: .env.example with every password generated.
set -eu
umask 077
cd "$(dirname "$0")/.."

# PostgreSQL keeps the password of its first start, so new passwords would lock Thrum out.
if [ -e .env ]; then
  echo '.env is already there, and was left as it is.'
  exit 0
fi

settings=$(
  tr -d '\r' <.env.example | while IFS= read -r line; do
    case $line in
      *_PASSWORD=) line=$line$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n') ;;
    esac
    printf '%s\n' "$line"
  done
)
printf '%s\n' "$settings" >.env

setting() { sed -n "s/^$1=//p" .env; }
echo 'Wrote .env with new passwords.'
echo "Sign in: $(setting THRUM_ADMIN_USER) / $(setting THRUM_ADMIN_PASSWORD)"
