// Text, trails and other images that hold only the opacity of one colour.
uniform sampler2D image;
UNPROJECTED in vec2 uv;
UNPROJECTED in vec4 color;
out vec4 pixel;

void main() {
    float opacity = textureLod(image, uv / vec2(textureSize(image, 0)), 0.0).r;
    pixel = vec4(color.rgb, color.a * opacity);
}
