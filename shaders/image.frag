#version 330 core
// Text and images. A mask reads as white with its opacity.
uniform sampler2D image;
noperspective in vec2 uv;
noperspective in vec4 color;
out vec4 pixel;

void main() {
    pixel = color * textureLod(image, uv / vec2(textureSize(image, 0)), 0.0);
}
