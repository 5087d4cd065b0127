// Command pratishat builds the site and serves it on loopback, or writes it out.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"

	"pratishat/web"
)

func main() {
	port := flag.Int("port", 8080, "the port to serve on; 0 picks a free one")
	dist := flag.String("dist", "", "write the site into this `folder` instead of serving it")
	zip := flag.String("zip", "", "write the site into this zip `file` instead of serving it")
	flag.Parse()
	if err := run(*port, *dist, *zip); err != nil {
		fmt.Fprintln(os.Stderr, "pratishat:", err)
		os.Exit(1)
	}
}

func run(port int, dist, zip string) error {
	site, err := web.Build()
	if err == nil && dist != "" {
		err = site.WriteDir(dist)
	}
	if err == nil && zip != "" {
		err = site.WriteZip(zip)
	}
	if err != nil || dist != "" || zip != "" {
		return err
	}
	handler := site.Handler()
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w\nChoose another port with -port, or with make run PORT=8081", err)
	}
	fmt.Printf("Pratishat is at http://%s/\n", listener.Addr())
	return http.Serve(listener, handler)
}
