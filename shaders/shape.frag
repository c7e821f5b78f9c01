#version 330 core
// Boxes, discs, rings and strokes. Edges are smoothed by distance, which in software is far
// cheaper than multisampling.
noperspective in vec2 uv;
noperspective in vec2 edges;
noperspective in vec4 color;
out vec4 pixel;

void main() {
    float away = length(uv);
    pixel = vec4(color.rgb, color.a * clamp(min(edges.x - away, away - edges.y), 0.0, 1.0));
}
