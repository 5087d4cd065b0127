//go:build servers

package e2e

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
)

// Only what nginx needs to run as any user, on one port, with its own table of types.
const nginxConfig = `daemon off; master_process off; pid nginx.pid; events {}
http { include /etc/nginx/mime.types; access_log off; server { listen 127.0.0.1:%s; root .; } }`

func TestRealServers(t *testing.T) {
	for name, command := range map[string]string{
		"nginx":  `exec nginx -p "$PWD" -c nginx.conf -e stderr`,
		"python": `exec python3 -m http.server --bind 127.0.0.1 "$PORT"`,
		"serve":  `NO_UPDATE_CHECK=1 exec npx --yes serve@14.2.8 --no-clipboard --listen "tcp://127.0.0.1:$PORT"`,
	} {
		t.Run(name, func(t *testing.T) {
			tab, root, port := newTab(t), t.TempDir(), freePort(t)
			tab.must(site.WriteDir(filepath.Join(root, "pratishat")))
			tab.must(os.WriteFile(filepath.Join(root, "nginx.conf"), fmt.Appendf(nil, nginxConfig, port), 0o644))
			tab.must(os.WriteFile(filepath.Join(root, "docs.html"), []byte(`<script src="pratishat/embed.js"></script><url-encoder value="a b"></url-encoder>`), 0o644))
			server := exec.Command("sh", "-c", command)
			server.Dir, server.Env, server.SysProcAttr = root, append(os.Environ(), "PORT="+port), &syscall.SysProcAttr{Setpgid: true}
			tab.must(server.Start())
			stop := func() {
				_ = syscall.Kill(-server.Process.Pid, syscall.SIGKILL)
				_ = server.Wait()
			}
			defer stop()
			origin := "http://127.0.0.1:" + port
			tab.eventually(func() error { _, err := http.Head(origin); return err })

			tab.navigate(origin + "/docs.html")
			tab.frames(1)[0].expectOutput("a%20b")
			for _, page := range []string{"/pratishat/hi.html", "/pratishat/", "/pratishat", "/pratishat/index.html"} {
				tab = newTab(t)
				tab.open(origin + page + "#v=1&input=a+b")
				tab.expectOutput("a%20b")
				tab.expectShown("#offline", true)
			}
			stop()
			tab.call("Network.clearBrowserCache", nil, nil)
			tab.open(origin + "/pratishat/hi.html")
			tab.expectText("#copy", "कॉपी")
		})
	}
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}
