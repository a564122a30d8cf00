package main

// The site's pictures: its icons, and the one that a chat program shows beside a link.

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/draw"
	"image/png"
	"net/url"

	"example.com/pegsol"
	"example.com/pegsol/render"
)

// classicStart draws the classic game's start as a square PNG, and its first legal jump if that is wanted.
func classicStart(size int, hasArrow bool) ([]byte, error) {
	p, err := pegsol.Spec{}.Problem()
	if err != nil {
		return nil, err
	}
	g, marks := pegsol.NewGame(p), &render.Marks{}
	if hasArrow {
		marks.Arrows = g.Legal()[:1]
	}
	return render.Draw(g, render.Options{Format: render.PNG, Size: size, Marks: marks})
}

// addIcons adds an icon at each size in pixels.
func addIcons(files map[string][]byte, sizes ...int) (err error) {
	for _, size := range sizes {
		if files[fmt.Sprintf("icon-%d.png", size)], err = classicStart(size, false); err != nil {
			return err
		}
	}
	return nil
}

// The preview has the size that Open Graph's readers ask for.
const previewName, previewWidth, previewHeight = "preview.png", 1200, 630

// previewPicture has the board in its middle, since some programs show only a square from there.
func previewPicture() ([]byte, error) {
	drawn, err := classicStart(previewHeight, true)
	if err != nil {
		return nil, err
	}
	board, err := png.Decode(bytes.NewReader(drawn))
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, previewWidth, previewHeight))
	draw.Draw(picture, picture.Rect, image.NewUniform(board.At(0, 0)), image.Point{}, draw.Src)
	draw.Draw(picture, board.Bounds().Add(image.Pt((previewWidth-previewHeight)/2, 0)), board, image.Point{}, draw.Src)
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}

// previewTags name that picture. Many programs find it only by a whole address, which needs the site's.
func previewTags(address string) (string, error) {
	u, err := url.Parse(address)
	if err != nil || address != "" && (u.Scheme != "http" && u.Scheme != "https" || u.Host == "") {
		return "", fmt.Errorf("bad address %q: give a whole one, such as https://pegs.example.org/", address)
	}
	return fmt.Sprintf(`
    <meta property="og:image" content="%s" />
    <meta property="og:image:width" content="%d" />
    <meta property="og:image:height" content="%d" />
    <meta property="og:image:alt" content="A round wooden board of blue marbles, with an arrow on the first jump" />
    <meta name="twitter:card" content="summary_large_image" />`,
		html.EscapeString(u.JoinPath(previewName).String()), previewWidth, previewHeight), nil
}
