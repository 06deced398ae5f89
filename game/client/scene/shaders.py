"""The game's shaders: one body each, under a header for desktop OpenGL 2.1 or for OpenGL ES 3."""

from __future__ import annotations

from panda3d.core import GraphicsOutput, Shader

from game.client.layout.atlas import FACE_SIZE

DECK_SIZE = 52

_DESKTOP_VERTEX = "#version 120\n#extension GL_ARB_draw_instanced : require\n#define INSTANCE gl_InstanceIDARB\n"
_DESKTOP_FRAGMENT = "#version 120\n#define COLOUR gl_FragColor\n"
_ES_VERTEX = "#version 300 es\n#define attribute in\n#define varying out\n#define INSTANCE gl_InstanceID\n"
_ES_FRAGMENT = (
    "#version 300 es\nprecision highp float;\n#define varying in\n#define texture2D texture\nout vec4 COLOUR;\n"
)

# Three vectors a card keep the deck within the 256 that OpenGL ES promises.
_POSES = f"""
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 cards[{3 * DECK_SIZE}];
attribute vec4 p3d_Vertex;

vec3 turned(vec3 v) {{
    vec4 q = cards[3 * INSTANCE + 1];
    return v + 2.0 * cross(q.yzw, cross(q.yzw, v) + q.x * v);
}}

vec3 placed(vec3 v) {{
    vec4 place = cards[3 * INSTANCE];
    return place.xyz + turned(v) * place.w;
}}
"""

_OUTLINE = """
float inside(vec2 point, float radius) {
    vec2 q = abs(point) - vec2(0.5, 0.7) + radius;
    return radius - length(max(q, 0.0)) - min(max(q.x, q.y), 0.0);
}
"""

_CARD_VERTEX = f"""{_POSES}
uniform vec2 back;
attribute vec3 p3d_Normal;
varying vec4 spot;
varying vec4 shade;

void main() {{
    vec4 look = cards[3 * INSTANCE + 2];
    // A gold edge lies mostly outside the card, clear of its index.
    vec2 size = 1.0 + look.w * vec2(0.056, 0.04);
    vec3 world = placed(vec3(p3d_Vertex.xy * size, p3d_Vertex.z));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(world, 1.0);
    float face = step(0.5, p3d_Normal.z);
    float rim = step(abs(p3d_Normal.z), 0.5);
    vec2 within = 0.5 + p3d_Vertex.xy * size * vec2(2.0 * face - 1.0, 1.0 / 1.4);
    spot = vec4(mix(back, look.xy, face) + within * vec2({FACE_SIZE[0]}, {FACE_SIZE[1]}), p3d_Vertex.xy);
    // The lamp falls off across the table, but never on the hand, which is held well above it.
    float lamp = mix(1.0 - 0.09 * smoothstep(2.0, 11.0, length(world.xy)), 1.0, smoothstep(1.0, 2.5, world.z));
    float slant = 0.8 + 0.2 * smoothstep(0.0, 0.8, abs(turned(vec3(0.0, 0.0, 1.0)).z));
    shade = vec4(lamp * slant * (0.985 + 0.025 * p3d_Vertex.y), look.z, look.w, rim);
}}
"""

_CARD_FRAGMENT = f"""{_OUTLINE}
uniform sampler2D p3d_Texture0;
varying vec4 spot;
varying vec4 shade;

void main() {{
    float pixel = 0.5 * (fwidth(spot.z) + fwidth(spot.w));
    float depth = inside(spot.zw, 0.082);
    vec3 colour = texture2D(p3d_Texture0, spot.xy).rgb;
    // A book is small, and has a broad edge so that it can be told from the next.
    float book = max(-shade.y, 0.0);
    float edge = max(shade.z, book) * clamp((0.043 + 0.062 * book - depth) / pixel + 0.5, 0.0, 1.0);
    colour = mix(colour, mix(vec3(0.98, 0.97, 0.92), vec3(0.96, 0.72, 0.2), shade.z), edge);
    colour *= mix(vec3(1.0), vec3(0.72, 0.72, 0.73), shade.y + book) * shade.x;
    // A fine dark edge parts overlapping cards. On a small one it would swallow the border, so there it fades.
    colour *= 1.0 - min(0.45, 0.005 / pixel + 0.3 * book) * (1.0 - clamp((depth - 0.004) / pixel - 0.5, 0.0, 1.0));
    vec4 rim = vec4(vec3(0.42, 0.4, 0.34) * shade.x, 0.5);
    COLOUR = mix(vec4(colour, clamp(depth / pixel + 0.15, 0.0, 1.0)), rim, shade.w);
}}
"""

_SHADOW_VERTEX = f"""{_POSES}
varying vec4 spot;

void main() {{
    float height = max(cards[3 * INSTANCE].z, 0.0);
    float blur = 0.07 + 0.05 * min(height, 3.0);
    vec2 local = p3d_Vertex.xy * (vec2(0.5, 0.7) + blur);
    vec3 world = placed(vec3(local, 0.0));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(world.xy + vec2(0.03, -0.09), 0.0, 1.0);
    spot = vec4(local, blur, 0.55 / (1.0 + 0.45 * height));
}}
"""

_SHADOW_FRAGMENT = f"""{_OUTLINE}
varying vec4 spot;

void main() {{
    COLOUR = vec4(0.0, 0.01, 0.0, spot.w * smoothstep(-spot.z, spot.z, inside(spot.xy, 0.07 + spot.z)));
}}
"""

# What Panda3D's default shader does on OpenGL ES, but at high precision: medium loses the odd pixels past 2048.
_OVERLAY_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;
varying vec2 spot;
varying vec4 shade;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    spot = p3d_MultiTexCoord0;
    shade = p3d_Color * p3d_ColorScale;
}
"""

_OVERLAY_FRAGMENT = """
uniform sampler2D p3d_Texture0;
uniform vec4 p3d_TexAlphaOnly;
varying vec2 spot;
varying vec4 shade;

void main() {
    COLOUR = (texture2D(p3d_Texture0, spot) + p3d_TexAlphaOnly) * shade;
}
"""

PROGRAMS = {
    "card": (_CARD_VERTEX, _CARD_FRAGMENT),
    "shadow": (_SHADOW_VERTEX, _SHADOW_FRAGMENT),
    "overlay": (_OVERLAY_VERTEX, _OVERLAY_FRAGMENT),
}


def source(program: str, *, gles: bool) -> tuple[str, str]:
    """A program's vertex and fragment shaders."""
    vertex, fragment = PROGRAMS[program]
    if gles:
        return _ES_VERTEX + vertex, _ES_FRAGMENT + fragment
    return _DESKTOP_VERTEX + vertex, _DESKTOP_FRAGMENT + fragment


def make(program: str, *, gles: bool) -> Shader:
    """A program as a shader. Panda3D gives the same object for the same source, so each is compiled once."""
    return Shader.make(Shader.SL_GLSL, *source(program, gles=gles))


def accepted(window: GraphicsOutput, *, gles: bool) -> bool:
    """Whether the driver compiles and links the programs that it will be given. It says so only in drawing a frame."""
    tried = [make(program, gles=gles) for program in PROGRAMS if gles or program != "overlay"]
    for shader in tried:
        shader.prepare(window.get_gsg().get_prepared_objects())
    window.set_active(True)
    window.get_engine().render_frame()
    return not any(shader.get_error_flag() for shader in tried)
