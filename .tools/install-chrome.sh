#!/bin/sh
# Called when no browser was found. The browser tests are never skipped.
set -e
if [ -n "$CHROME" ]; then
	echo "CHROME is set to $CHROME, which cannot be run." >&2
	exit 1
fi
if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
	echo "The browser tests need Chrome or Chromium. Set CHROME to its path, or run:" >&2
	echo "  sudo apt-get update && sudo apt-get install chromium" >&2
	exit 1
fi
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium fonts-noto-core
