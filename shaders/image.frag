// Images in colour.
uniform sampler2D image;
UNPROJECTED in vec2 uv;
UNPROJECTED in vec4 color;
out vec4 pixel;

void main() {
    pixel = color * textureLod(image, uv / vec2(textureSize(image, 0)), 0.0);
}
