#!/bin/sh
# Installs what test-firefox or test-webkit lacks, or says how to.
set -e
has() {
	for program; do command -v "$program" >/dev/null || return 1; done
}
case $1 in
firefox)
	if [ -n "$FIREFOX" ] || has firefox-esr || has firefox; then exit; fi
	packages="firefox-esr"
	;;
webkit)
	if has WebKitWebDriver Xvfb dbus-run-session; then exit; fi
	packages="webkit2gtk-driver xvfb dbus-daemon"
	;;
esac
if [ "$(id -u)" != 0 ] || ! has apt-get; then
	echo "This test needs more programs. On Debian, run:" >&2
	echo "  sudo apt-get update && sudo apt-get install $packages" >&2
	exit 1
fi
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $packages fonts-noto-core
