package web

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
)

// The icon is a percent sign that hangs from a line, as Devanagari letters do.
// It keeps to the middle, so that launchers may crop it.
const iconSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="14" fill="#3742c0"/>` +
	`<g fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round"><path d="M16 18h32M43 18 23 47"/>` +
	`<circle cx="23" cy="26" r="5"/><circle cx="42" cy="41" r="5"/></g></svg>`

// iconPNG draws the strokes of iconSVG, for launchers that take no SVG.
func iconPNG(size int) []byte {
	const shades, halfStroke = 8, 2
	var palette color.Palette
	for i := range shades {
		mix := func(ground int) uint8 { return uint8(ground + (255-ground)*i/(shades-1)) }
		palette = append(palette, color.RGBA{mix(0x37), mix(0x42), mix(0xC0), 255})
	}
	picture := image.NewPaletted(image.Rect(0, 0, size, size), palette)
	scale := float64(size) / 64
	for i := range picture.Pix {
		x, y := (float64(i%size)+0.5)/scale, (float64(i/size)+0.5)/scale
		distance := min(toSegment(x, y, 16, 18, 48, 18), toSegment(x, y, 43, 18, 23, 47),
			math.Abs(math.Hypot(x-23, y-26)-5), math.Abs(math.Hypot(x-42, y-41)-5))
		picture.Pix[i] = uint8(math.Round(clamp((halfStroke-distance)*scale+0.5) * (shades - 1)))
	}
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // a buffer cannot fail
	return out.Bytes()
}

func toSegment(x, y, x1, y1, x2, y2 float64) float64 {
	dx, dy := x2-x1, y2-y1
	along := clamp(((x-x1)*dx + (y-y1)*dy) / (dx*dx + dy*dy))
	return math.Hypot(x-x1-along*dx, y-y1-along*dy)
}

func clamp(share float64) float64 { return max(0, min(1, share)) }
