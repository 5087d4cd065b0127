#!/bin/sh
# Prints the path of Chrome or Chromium, or fails.
if [ -n "$CHROME" ]; then
	command -v "$CHROME"
	exit
fi
for name in chromium chromium-browser google-chrome google-chrome-stable chrome \
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
	command -v "$name" && exit
done
exit 1
