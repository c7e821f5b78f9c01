// Boxes, discs, rings and strokes. Edges are smoothed by distance, which in software is far
// cheaper than multisampling.
UNPROJECTED in vec2 uv;
UNPROJECTED in vec2 edges;
UNPROJECTED in vec4 color;
out vec4 pixel;

void main() {
    float away = length(uv);
    pixel = vec4(color.rgb, color.a * clamp(min(edges.x - away, away - edges.y), 0.0, 1.0));
}
