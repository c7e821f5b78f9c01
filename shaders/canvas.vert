// Places every vertex of the canvas. See Vertex in src/gfx/mesh.h.
uniform mat4 projection;
layout(location = 0) in vec4 place; // x, y, u, v
layout(location = 1) in vec2 radii;
layout(location = 2) in vec4 paint;
UNPROJECTED out vec2 uv;
UNPROJECTED out vec2 edges;
UNPROJECTED out vec4 color;

void main() {
    gl_Position = projection * vec4(place.xy, 0.0, 1.0);
    uv = place.zw;
    edges = radii + vec2(0.5, -0.5);
    color = paint;
}
