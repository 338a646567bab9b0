package singlefile

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
)

// drawIcon draws the face of a die that shows three, as a PNG. It fills the square, because each system
// rounds the corners in its own way, and keeps the spots in the middle, which none cuts off.
func drawIcon(size int) ([]byte, error) {
	const spotRadius, spotSpacing = 0.09, 0.2
	red := color.RGBA{R: 0xb3, G: 0x38, B: 0x2c}
	icon, side := image.NewRGBA(image.Rect(0, 0, size, size)), float64(size)
	for y := range size {
		for x := range size {
			var white float64 // how much of the pixel a spot covers
			for _, offset := range []float64{-spotSpacing, 0, spotSpacing} {
				distance := math.Hypot(float64(x)+0.5-(0.5+offset)*side, float64(y)+0.5-(0.5-offset)*side)
				white = max(white, min(1, spotRadius*side-distance+0.5))
			}
			mix := func(channel uint8) uint8 { return channel + uint8(float64(0xff-channel)*white) }
			icon.SetRGBA(x, y, color.RGBA{R: mix(red.R), G: mix(red.G), B: mix(red.B), A: 0xff})
		}
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, icon)
	return encoded.Bytes(), err
}
