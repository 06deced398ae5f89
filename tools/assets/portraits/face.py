"""The parts of a face, lit from the upper left.

The face is centred on x = 0, with the crown at y = 46, the eyes at 115, the nose at 141 and the mouth at 157.
"""

from dataclasses import dataclass

from PIL import ImageColor

from tools.assets.portraits.brushes import curve, line, mix, outline
from tools.assets.portraits.poses import Pose

_INK = "#1c0e0c"


def _pair(right: str) -> str:
    return f'{right}<g transform="scale(-1 1)">{right}</g>'


def _blob(x: float, y: float, rx: float, ry: float, fill: str, opacity: float, blur: str = "soft") -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{fill}" opacity="{opacity}" filter="url(#{blur})"/>'


@dataclass(frozen=True)
class Face:
    """Draws the parts of one face as SVG, in its skin's tones."""

    skin: str
    turn: float
    """How far the features sit to the right of the skull's centre."""
    pose: Pose
    winks: bool = False

    def _tone(self, *gains: float) -> str:
        channels = zip(ImageColor.getrgb(self.skin), gains, strict=True)
        return "#" + "".join(f"{min(round(level * gain), 255):02x}" for level, gain in channels)

    @property
    def _shade(self) -> str:
        return self._tone(0.8, 0.66, 0.65)

    @property
    def _crease(self) -> str:
        return self._tone(0.58, 0.41, 0.4)

    @property
    def _light(self) -> str:
        return mix(self._tone(1.2, 1.2, 1.15), "#fff0dc", 0.2)

    @property
    def _flush(self) -> str:
        return self._tone(1.08, 0.64, 0.7)

    def _turned(self, marks: str, depth: float = 1, y: float = 0) -> str:
        return f'<g transform="translate({self.turn * depth} {y})">{marks}</g>'

    def neck(self, width: float = 20, shoulders: float = 84) -> str:
        w, s = width, shoulders
        shape = (
            f"M{-w} 150V186C{-w} 204 {-w - 16} 207 {16 - s} 215S{-s - 2} 240 {-s - 4} 270H{s + 4}"
            f"C{s + 2} 240 {s + 4} 222 {s - 16} 215S{w} 204 {w} 186V150Z"
        )
        return (
            f'<clipPath id="neck"><path d="{shape}"/></clipPath>'
            f'<path d="{shape}" fill="{mix(self.skin, self._shade, 0.12)}" filter="url(#form)"/>'
            f'<g clip-path="url(#neck)">{_blob(7, 172, w + 12, 30, self._shade, 0.95, "crisp")}'
            f"{_blob(3, 168, w + 8, 23, self._crease, 0.45)}{_blob(-22, 230, 26, 9, self._light, 0.4, 'haze')}"
            f"{_pair(line('6,221 16,216.5 40,215', 2.2, self._shade, 0.6))}</g>"
        )

    def ears(self, x: float = 47, size: float = 1) -> str:
        ear = (
            f'<g transform="translate({x} 123) scale({size})">'
            f'<path d="M-6-8C-2-18 10-17 10-5 10 4 6 8 4 13 2 18-6 17-7 10Z" fill="{mix(self.skin, self._flush, 0.25)}"'
            f' filter="url(#trim)"/>{_blob(1, 1, 3.4, 7, self._shade, 0.9, "crisp")}'
            f"{line('0,-6 4,-10 7,-5 5,3', 1.7, self._crease, 0.65)}</g>"
        )
        return self._turned(_pair(ear), -0.35)

    def head(self, width: float = 47, cheek: float = 46, jaw: float = 35, chin: float = 13, length: float = 185) -> str:
        """The head's shape and shading.

        The skull is `width` from the centre line at the temple, and so on down to the chin.
        """
        side = [(width * 0.5, 51), (width * 0.88, 71), (width, 100), (cheek, 134), (jaw, length - 22)]
        side.append((chin, length - 3.2))
        loop = [(0.0, 46.0), *side, (0, length), *((-x, y) for x, y in reversed(side))]
        guide = " ".join(f"{x + self.turn * max(y - 125, 0) / 70},{y}" for x, y in [loop[-1], *loop, *loop[:2]])
        shape = outline(curve(guide, (len(loop) + 2) * 10 + 1)[10:-10])
        planes = (
            _blob(-10, 82, 24, 14, self._light, 0.7, "haze")
            + _pair(_blob(29, 140, 13, 9, self._flush, 0.42, "haze") + _blob(18, 110, 14, 8, self._shade, 0.42))
            + _blob(-27, 131, 10, 4.5, self._light, 0.6)
            + _blob(25, 131, 8, 3.5, self._light, 0.3)
            + _blob(-2, length - 9, 8, 3.5, self._light, 0.5)
        )
        w = width
        far_side = (
            f"M{w - 26} 40C{w - 8} 66 {w - 7} 90 {w - 10} 108S{cheek - 3} 126 {cheek - 8} 140"
            f"S{jaw - 8} {length - 10} {self.turn - 4} {length + 1}V220H90V40Z"
        )
        return (
            f'<clipPath id="head"><path d="{shape}"/></clipPath><path d="{shape}" fill="{self.skin}"/>'
            f'<g clip-path="url(#head)">'
            f'<path d="{shape}" fill="none" stroke="{self._shade}" stroke-width="12" opacity=".5" filter="url(#haze)"/>'
            f'{self._turned(planes)}<path d="{far_side}" fill="{self._shade}" opacity=".55" filter="url(#crisp)"/>'
            f'<path d="{shape}" fill="none" stroke="{self._crease}" stroke-width="1.6" opacity=".5"/>'
            f'<path d="{shape}" transform="translate(-1.2 0)" fill="none" stroke="url(#rim)" stroke-width="2"'
            f' filter="url(#crisp)"/></g>'
        )

    def wrinkles(self, depth: float = 0.5, forehead: float = 1) -> str:
        guides = ["35,114 39,112 43,109", "35,118 39,119 43,121", "13,123 22,126 32,122", "14,136 22,144 25,155"]
        marks = _pair("".join(line(guide, 1.3, self._crease, depth * 0.75) for guide in guides))
        for guide in ("-24,85 -10,82 8,82 24,85", "-19,77 0,74 19,77"):
            marks += line(guide, 1.5, self._crease, depth * forehead * 0.7)
        return self._turned(marks)

    def eyes(
        self,
        iris: str = "#5a3018",
        height: float = 8,
        slant: float = 3,
        size: float = 1,
        apart: float = 21,
        lashes: float = 0,
        fold: float = 1,
        lid: str = "",
    ) -> str:
        pose = self.pose
        h, slant = height * pose.lids, slant - pose.droop
        upper = f"-10.5,2.4 -6.5,{-h * 0.56} 1,{-h * 0.84} 8,{-h * 0.52} 11.8,1"
        wide = max(1, pose.lids) ** 1.6
        opening = outline(curve(upper))[:-1] + f"C7 {5.2 * wide} -3 {5.6 * wide} -10.5 2.4Z"
        marks = ""
        for side in (-1, 1):
            gaze = f"{(pose.gaze[0] - self.turn * 0.22) * side - 0.2} {-1 - pose.gaze[1]}"
            ball = (
                f'<g transform="translate({gaze}) scale({side} 1)"><circle r="6.7" fill="{mix(iris, _INK, 0.7)}"/>'
                f'<circle r="5.7" fill="{iris}"/>{_blob(0.8, 3, 3.6, 1.8, mix(iris, "#ffe9c0", 0.5), 0.8, "crisp")}'
                f'<circle r="3.3" fill="#0d0708"/>'
            )
            glint = '<circle cx="-2.1" cy="-1.9" r="1.55" fill="#fff"/><circle cx="2.6" cy="2" r=".7" fill="#fffc"/>'
            eye = (
                (_blob(2.5, -h * 0.7, 11.5, 5.2, lid, 0.75, "crisp") if lid else "")
                + line(f"-10,-3 -5,{-h - 1.4} 3,{-h - 2.6} 12.5,-4", 1.3, self._crease, 0.6 * fold)
                + f'<clipPath id="eye{side}"><path d="{opening}"/></clipPath><path d="{opening}" fill="#f6ebe0"/>'
                + f'<g clip-path="url(#eye{side})">{ball}</g>{line(upper, 7, "#3a1c20", 0.28)}'
                + f'<g transform="translate({gaze}) scale({side} 1)">{glint}</g></g>'
                + line(f"-9,3.4 0,{5 * wide} 7,{4 * wide} 12,1", 1.1, self._crease, 0.6)
                + line(upper, 2.1 + lashes, _INK, peak=0.62)
            )
            if lashes:
                eye += line(f"3,{-h * 0.82} 10,{-h * 0.34} 16.5,{-h * 0.62}", 2.2 * lashes + 0.6, _INK)
            if pose.laughing and (side > 0 or not self.winks):
                eye = self._shut_eye(lashes, lid)
            narrowing = 1 - side * self.turn * 0.012
            marks += (
                f'<g transform="scale({side} 1) translate({apart * narrowing} 115) rotate({-slant})'
                f' scale({size * narrowing} {size})">{eye}</g>'
            )
        return self._turned(marks)

    def _shut_eye(self, lashes: float, lid: str) -> str:
        """An eye creased shut by a laugh."""
        return (
            (_blob(2, -4.5, 11.5, 4.6, lid, 0.7, "crisp") if lid else "")
            + line("-10.5,3.4 -6,-1.8 1,-4 8,-2 12.5,2.6", 3.4 + lashes * 0.8, _INK, peak=0.55)
            + (line("6,-2.6 11.5,0 17,-2", 2.2 * lashes + 0.6, _INK) if lashes else "")
            + line("-7,7 1,4.2 10,6", 1.3, self._crease, 0.55)
            + line("13,4 16,5.5 18.5,8", 1.1, self._crease, 0.6)
        )

    def brows(self, fill: str, width: float = 4, arch: float = 4, y: float = 100, cocked: float = 0) -> str:
        inner, outer = self.pose.inner_brow, self.pose.outer_brow
        # Brows that rise in the middle straighten as they do.
        arch *= 1 - max(0, inner - outer - 2) / 11
        cocked = self.pose.cocked or cocked * (outer >= 0)

        def brow(lift: float) -> str:
            heights = (
                inner + lift * 0.35 * bool(self.pose.cocked),
                arch * 0.7 + lift * 0.6 + inner * 0.7 + outer * 0.3,
                arch + lift + inner * 0.3 + outer * 0.7,
                lift * 0.6 + outer - 1.5,
            )
            guide = " ".join(f"{x},{y - height}" for x, height in zip((8.5, 16, 26, 36), heights, strict=True))
            return line(guide, width, fill, peak=0.3)

        return self._turned(f'{brow(cocked)}<g transform="scale(-1 1)">{brow(0)}</g>')

    def nose(self, width: float = 10, y: float = 141) -> str:
        w = width
        underside = f"M{-w} -1Q{-w / 2} -2 0 -.5Q{w / 2} -3 {w} -3Q{w} 3 {w / 2} 3.4Q1 7.5 {-w / 2} 3Q{-w} 2.5 {-w} -1Z"
        wing = line(f"{w - 2.5},-7.5 {w + 0.6},-3 {w},1 {w - 3},2.4", 1.5, self._crease, 0.65)
        nostril = line(f"{w * 0.2},2.8 {w * 0.48},.9 {w * 0.8},1.6", 2.3, self._tone(0.42, 0.27, 0.27), 0.9)
        bridge = line(f"8,{106 - y} 4.6,{120 - y} {w * 0.6},-10 {w * 0.9},0", 6, self._shade, 0.7, 0.7)
        return self._turned(
            f'<g filter="url(#crisp)">{bridge}<path d="{underside}" fill="{self._shade}" opacity=".9"/>'
            f"{line(f'-1.5,{110 - y} -1.6,-16 -1.6,-6', 3.6, self._light, 0.5)}</g>"
            f"{_blob(0, -3, w * 0.7, 4, self._flush, 0.35)}{_blob(-1.5, -5, w * 0.32, 2.2, self._light, 0.8, 'crisp')}"
            f"{_pair(wing + nostril)}",
            1.4,
            y,
        )

    def mouth(
        self, width: float = 18, gap: float = 0, lips: str = "", full: float = 1, tilt: float = 0, y: float = 157
    ) -> str:
        """The mouth. At rest it is a smile, which shows teeth when the lips have a gap."""
        colour = lips or mix(self._flush, self._shade, 0.5)
        if self.pose.mouth == "round":
            return self._turned(self._round_mouth(colour, full), 1.15, y + 4)
        # Each is a half-width, a gap, the height of the corners and a tilt.
        w, gap, bottom, tilt = {
            "smile": (width, gap, -3.6, tilt),
            "laugh": (width + 2.5, 14.5, -5.4, tilt),
            "wry": (width * 0.84, 0, 3.6, 7),
            "set": (width * 0.74, 0, 1.0, -7),
        }[self.pose.mouth]
        low, top, smiling = 2 + gap - min(gap, 2.4), 2 - min(gap, 2.4), bottom < 0
        if self.pose.mouth == "laugh":
            top, full = -2, full * 0.78

        def arc(start: float, middle: float) -> str:
            """From the corner at x = start to the other, through y = middle."""
            pull = (middle * 4 - bottom) / 3
            return f"C{start * 0.62} {pull} {-start * 0.62} {pull} {-start} {bottom}"

        bow = top - 4.2 * full
        opening = f"M{-w} {bottom}{arc(-w, top)}{arc(w, low)}Z"
        cupid = (
            f"Q{w * 0.55} {bow + 1.4} 4 {bow - 0.3}L0 {bow + 1}L-4 {bow - 0.3}Q{-w * 0.55} {bow + 1.4} {-w} {bottom}"
        )
        cheek = line(f"{w - 4},-14 {w + 2},-9 {w + 4},-2", 2.4, self._shade, 0.4)
        marks = (
            _blob(1, low + 5.6 * full + 2.5, w * 0.5, 2.2, self._shade, 0.8, "crisp")
            + f'<g filter="url(#crisp)">{_pair(cheek) if smiling else ""}</g>'
            + f'<path d="M{-w} {bottom}{arc(-w, top)}{arc(w, low + 5.6 * full)}Z" fill="{colour}"/>'
            + f'<path d="M{-w} {bottom}{arc(-w, top)}{cupid}Z" fill="{mix(colour, "#3a0a14", 0.22)}"/>'
            + _blob(-2.5, low + 2.6 * full, w * 0.3, 1.1 * full, "#ffe6dc", 0.5 if lips else 0.3, "crisp")
        )
        if gap:
            tongue = max(3.6, gap * 0.42)
            teeth = f"M{-w} {bottom}{arc(-w, top + min(gap - 0.6, 6.8))}Z"
            marks += (
                f'<clipPath id="mouth"><path d="{opening}"/></clipPath><path d="{opening}" fill="#3c0f14"/>'
                f'<g clip-path="url(#mouth)"><ellipse cy="{low + 1}" rx="9" ry="{tongue}" fill="#c8555a"/>'
                f'<path d="{teeth}" fill="#fffaf0"/>{_pair(_blob(w, -1, 4, 6, "#5a2a24", 0.6))}</g>'
            )
        marks += (
            f'<path d="{opening}" fill="none" stroke="{mix(colour, "#24060a", 0.65)}" stroke-linejoin="round"'
            f' stroke-width="{0.8 if gap else 1.4}"/>'
            + _pair(
                line(
                    f"{w - 1.8},{bottom - 2.2} {w + 0.8},{bottom - 0.6} {w + 1.8},{bottom + 2.2}",
                    1.4,
                    self._crease,
                    0.75,
                )
            )
        )
        return self._turned(f'<g transform="rotate({tilt})">{marks}</g>', 1.15, y)

    def _round_mouth(self, colour: str, full: float) -> str:
        """An "oh"."""
        rx, ry = 6 + 3.2 * full, 7 + 3.8 * full
        return (
            _blob(1, ry + 2.5, 7, 2.2, self._shade, 0.8, "crisp")
            + f'<ellipse cy=".4" rx="{rx}" ry="{ry}" fill="{colour}"/>'
            + f'<path d="M{-rx} .4A{rx} {ry} 0 0 1 {rx} .4Z" fill="{mix(colour, "#3a0a14", 0.16)}"/>'
            + '<clipPath id="mouth"><ellipse rx="6.4" ry="7.4"/></clipPath><g clip-path="url(#mouth)">'
            + '<circle r="9" fill="#3c0f14"/><ellipse cy="7.6" rx="5.4" ry="3.6" fill="#c8555a"/>'
            + '<ellipse cy="-7.4" rx="7" ry="3.2" fill="#fffaf0"/></g>'
            + _blob(-2, ry - 1.6, 3, 0.9, "#ffe6dc", 0.4, "crisp")
        )
