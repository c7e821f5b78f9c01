#include "gfx/renderer.h"

#include "base/asset.h"
#include "base/memory.h"
#include "gfx/gl.h"
#include "gfx/mesh.h"

#include <cglm/cam.h>
#include <stdlib.h>

extern const AssetList shader_assets;

enum { TEXTURES = 32 };
typedef enum { PROGRAM_SHAPE, PROGRAM_IMAGE, PROGRAM_MASK, PROGRAM_COUNT } Program;
enum { BUFFER_VERTICES, BUFFER_INDICES, BUFFER_COUNT };

typedef struct {
    GLuint name;
    uint64_t stamp;     // of the image that it holds
    uint64_t last_used; // in this picture, by number
    const Image *image;
    Size size;
    ImageFormat format;
} Texture;

struct Renderer {
    GLuint programs[PROGRAM_COUNT];
    GLuint vertex_array, buffers[BUFFER_COUNT];
    GLuint framebuffer, renderbuffer; // for drawing off screen
    Size renderbuffer_size;
    Texture textures[TEXTURES];
    uint64_t picture_count;
    Mesh mesh;
};

static void attach_shader(GLuint program, GLenum type, const char *name) {
    const GLuint shader = glCreateShader(type);
    const char *const parts[] = {SHADER_PREAMBLE, asset_find(&shader_assets, name)->data};
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static bool link_program(GLuint *program, const char *fragment, Error *error) {
    *program = glCreateProgram();
    attach_shader(*program, GL_VERTEX_SHADER, "canvas");
    attach_shader(*program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(*program);
    GLint linked = 0;
    char log[512] = "";
    glGetProgramiv(*program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(*program, sizeof log, NULL, log);
    if (!linked) {
        return error_failed(error, "the graphics driver refused the %s shader: %s", fragment, log);
    }
    return true;
}

Renderer *renderer_create(Error *error) {
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    if (!link_program(&renderer->programs[PROGRAM_SHAPE], "shape", error) ||
        !link_program(&renderer->programs[PROGRAM_IMAGE], "image", error) ||
        !link_program(&renderer->programs[PROGRAM_MASK], "mask", error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    glGenVertexArrays(1, &renderer->vertex_array);
    glBindVertexArray(renderer->vertex_array);
    glGenBuffers(BUFFER_COUNT, renderer->buffers);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffers[BUFFER_VERTICES]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->buffers[BUFFER_INDICES]);
    // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offsetof(Vertex, x));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                          (void *)offsetof(Vertex, outer));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                          (void *)offsetof(Vertex, color));
    // NOLINTEND(performance-no-int-to-ptr)
    for (GLuint i = 0; i < 3; i++) {
        glEnableVertexAttribArray(i);
    }
    glGenFramebuffers(1, &renderer->framebuffer);
    glGenRenderbuffers(1, &renderer->renderbuffer);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer) {
        for (int i = 0; i < TEXTURES; i++) {
            glDeleteTextures(1, &renderer->textures[i].name);
        }
        glDeleteRenderbuffers(1, &renderer->renderbuffer);
        glDeleteFramebuffers(1, &renderer->framebuffer);
        glDeleteBuffers(BUFFER_COUNT, renderer->buffers);
        glDeleteVertexArrays(1, &renderer->vertex_array);
        for (Program program = 0; program < PROGRAM_COUNT; program++) {
            glDeleteProgram(renderer->programs[program]);
        }
        renderer_abandon(renderer);
    }
}

void renderer_abandon(Renderer *renderer) {
    mesh_destroy(&renderer->mesh);
    free(renderer);
}

static void upload(Texture *texture, const Image *image) {
    const bool mask = image->format == IMAGE_MASK;
    const GLenum format = mask ? GL_RED : GL_RGBA;
    const GLint filter = image->smooth ? GL_LINEAR : GL_NEAREST;
    const Size size = image->size;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (texture->size.width != size.width || texture->size.height != size.height ||
        texture->format != image->format) {
        glTexImage2D(GL_TEXTURE_2D, 0, mask ? GL_R8 : GL_RGBA8, size.width, size.height, 0, format,
                     GL_UNSIGNED_BYTE, NULL);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width, size.height, format, GL_UNSIGNED_BYTE,
                    image->pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    texture->stamp = image->stamp;
    texture->image = image;
    texture->size = size;
    texture->format = image->format;
}

// The texture that held this image before, or else the one that has been idle longest.
static Texture *choose_texture(Renderer *renderer, const Image *image) {
    Texture *oldest = &renderer->textures[0];
    for (int i = 0; i < TEXTURES; i++) {
        Texture *texture = &renderer->textures[i];
        if (texture->image == image) {
            return texture;
        }
        if (texture->last_used < oldest->last_used) {
            oldest = texture;
        }
    }
    return oldest;
}

static void bind_image(Renderer *renderer, const Image *image) {
    Texture *texture = choose_texture(renderer, image);
    if (!texture->name) {
        glGenTextures(1, &texture->name);
    }
    texture->last_used = renderer->picture_count;
    glBindTexture(GL_TEXTURE_2D, texture->name);
    if (texture->stamp != image->stamp) {
        upload(texture, image);
    }
}

static Program program_for(const Image *image) {
    if (!image) {
        return PROGRAM_SHAPE;
    }
    return image->format == IMAGE_MASK ? PROGRAM_MASK : PROGRAM_IMAGE;
}

static void set_scissor(Rect rect, Size size, bool upside_down) {
    glScissor((GLint)rect.x, (GLint)(upside_down ? rect.y : size.height - rect.y - rect.h),
              (GLsizei)rect.w, (GLsizei)rect.h);
}

static void clear_to(Color color) {
    glClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

// Off screen the picture is drawn upside down, since OpenGL reads the bottom row first.
static void draw(Renderer *renderer, const Canvas *canvas, GLuint framebuffer) {
    const Mesh *mesh = &renderer->mesh;
    const Size size = canvas->size;
    const bool upside_down = framebuffer != 0;
    mesh_build(&renderer->mesh, canvas);
    renderer->picture_count++;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.width, size.height);
    glDisable(GL_SCISSOR_TEST);
    clear_to(canvas->background);
    glEnable(GL_SCISSOR_TEST);
    for (size_t i = 0; i < canvas->shape_count; i++) {
        if (mesh->batches.shapes[i].cleared.w > 0) {
            set_scissor(mesh->batches.shapes[i].cleared, size, upside_down);
            clear_to(canvas->shapes[i].color);
        }
    }
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    mat4 projection;
    const float height = (float)size.height;
    glm_ortho(0, (float)size.width, upside_down ? 0 : height, upside_down ? height : 0, -1, 1,
              projection);
    const GLuint *programs = renderer->programs;
    for (Program i = 0; i < PROGRAM_COUNT; i++) {
        glUseProgram(programs[i]);
        glUniformMatrix4fv(glGetUniformLocation(programs[i], "projection"), 1, GL_FALSE,
                           projection[0]);
    }
    glBindVertexArray(renderer->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffers[BUFFER_VERTICES]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertex_count * sizeof(Vertex)), mesh->vertices,
                 GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->index_count * sizeof(uint32_t)),
                 mesh->indices, GL_STREAM_DRAW);

    for (size_t i = 0; i < mesh->batches.count; i++) {
        const DrawBatch *batch = &mesh->batches.items[i];
        glUseProgram(programs[program_for(batch->image)]);
        if (batch->image) {
            bind_image(renderer, batch->image);
        }
        set_scissor(batch->clip, size, upside_down);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): an offset
        const void *first = (void *)(batch->first_index * sizeof(uint32_t));
        glDrawElements(GL_TRIANGLES, (GLsizei)batch->index_count, GL_UNSIGNED_INT, first);
    }
}

void renderer_draw(Renderer *renderer, const Canvas *canvas) {
    draw(renderer, canvas, 0);
    glFinish();
}

bool renderer_capture(Renderer *renderer, const Canvas *canvas, Image *image, Error *error) {
    const Size size = canvas->size;
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->framebuffer);
    if (renderer->renderbuffer_size.width != size.width ||
        renderer->renderbuffer_size.height != size.height) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderer->renderbuffer);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                  renderer->renderbuffer);
    }
    if (glGetError() != GL_NO_ERROR ||
        glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return error_failed(error,
                            "the graphics driver cannot draw %dx%d pixels; try a smaller size",
                            size.width, size.height);
    }
    renderer->renderbuffer_size = size;
    draw(renderer, canvas, renderer->framebuffer);
    image_reset(image, size, IMAGE_RGBA);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    if (glGetError() == GL_OUT_OF_MEMORY) {
        return error_failed(error, "the graphics driver ran out of memory; try a smaller size");
    }
    return true;
}
