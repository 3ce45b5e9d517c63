#include "sandbox/platform/opengl_scene_renderer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

// OpenGL 1.1 declares its functions, and later versions only their types.
#define KITE_GL(name) gl<decltype(name)>(#name)
#define KITE_GL_NEW(name, NAME) gl<std::remove_pointer_t<PFN##NAME##PROC>>(#name)

namespace kite::sandbox {
namespace {

constexpr const char* kVertexShader = R"(#version 150
uniform float nearest;
in vec3 place;
in vec4 colour;
out vec4 ink;
void main() {
  ink = colour;
  gl_Position = vec4(place.xy, place.z - 2.0 * nearest, place.z);
})";

constexpr const char* kFragmentShader = R"(#version 150
in vec4 ink;
out vec4 pixel;
void main() { pixel = ink; })";

void bind_framebuffer(GLenum use, GLuint framebuffer) {
  KITE_GL_NEW(glBindFramebuffer, GLBINDFRAMEBUFFER)(use, framebuffer);
}

template <typename Item>
void fill_buffer(GLenum use, GLuint buffer, const std::vector<Item>& items) {
  KITE_GL_NEW(glBindBuffer, GLBINDBUFFER)(use, buffer);
  KITE_GL_NEW(glBufferData, GLBUFFERDATA)(use, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
                                          GL_STREAM_DRAW);
}

}  // namespace

// A texture, and the multisampled buffers that are drawn to and then averaged into it.
struct OpenGlSceneRenderer::Target {
  Target(int wide, int high) : width(wide), height(high) {
    KITE_GL(glGenTextures)(1, &texture);
    KITE_GL(glBindTexture)(GL_TEXTURE_2D, texture);
    KITE_GL(glTexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    KITE_GL(glTexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    KITE_GL(glTexImage2D)(GL_TEXTURE_2D, 0, GL_RGB8, width, height, 0, GL_RGB, GL_UNSIGNED_BYTE, nullptr);
    KITE_GL_NEW(glGenFramebuffers, GLGENFRAMEBUFFERS)(2, frames.data());
    KITE_GL_NEW(glGenRenderbuffers, GLGENRENDERBUFFERS)(2, buffers.data());
  }
  ~Target() {
    KITE_GL_NEW(glDeleteFramebuffers, GLDELETEFRAMEBUFFERS)(2, frames.data());
    KITE_GL_NEW(glDeleteRenderbuffers, GLDELETERENDERBUFFERS)(2, buffers.data());
    KITE_GL(glDeleteTextures)(1, &texture);
  }
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;

  void attach_buffers() {
    const auto is_complete = [] {
      return KITE_GL_NEW(glCheckFramebufferStatus, GLCHECKFRAMEBUFFERSTATUS)(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    };
    const auto attach = [&](GLuint buffer, GLenum format, GLenum use) {
      KITE_GL_NEW(glBindRenderbuffer, GLBINDRENDERBUFFER)(GL_RENDERBUFFER, buffer);
      KITE_GL_NEW(glRenderbufferStorageMultisample, GLRENDERBUFFERSTORAGEMULTISAMPLE)(GL_RENDERBUFFER, 4, format, width,
                                                                                      height);
      KITE_GL_NEW(glFramebufferRenderbuffer, GLFRAMEBUFFERRENDERBUFFER)(GL_FRAMEBUFFER, use, GL_RENDERBUFFER, buffer);
    };
    bind_framebuffer(GL_FRAMEBUFFER, frames[0]);
    attach(buffers[0], GL_RGB8, GL_COLOR_ATTACHMENT0);
    attach(buffers[1], GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    is_drawable = is_complete();
    bind_framebuffer(GL_FRAMEBUFFER, frames[1]);
    KITE_GL_NEW(glFramebufferTexture2D, GLFRAMEBUFFERTEXTURE2D)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                                                texture, 0);
    is_drawable = is_drawable && is_complete();
    bind_framebuffer(GL_FRAMEBUFFER, 0);
  }

  int width;
  int height;
  GLuint texture = 0;
  std::array<GLuint, 2> frames{};   // the multisampled one, and the texture's
  std::array<GLuint, 2> buffers{};  // colour, and depth with stencil
  bool is_drawable = false;
};

struct OpenGlSceneRenderer::Pipeline {
  Pipeline() : program(KITE_GL_NEW(glCreateProgram, GLCREATEPROGRAM)()) {
    for (const auto& [kind, source] :
         {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, kVertexShader}, {GL_FRAGMENT_SHADER, kFragmentShader}}) {
      const GLuint shader = KITE_GL_NEW(glCreateShader, GLCREATESHADER)(kind);
      const char* text = source;
      KITE_GL_NEW(glShaderSource, GLSHADERSOURCE)(shader, 1, &text, nullptr);
      KITE_GL_NEW(glCompileShader, GLCOMPILESHADER)(shader);
      KITE_GL_NEW(glAttachShader, GLATTACHSHADER)(program, shader);
      KITE_GL_NEW(glDeleteShader, GLDELETESHADER)(shader);
    }
    KITE_GL_NEW(glBindAttribLocation, GLBINDATTRIBLOCATION)(program, 0, "place");
    KITE_GL_NEW(glBindAttribLocation, GLBINDATTRIBLOCATION)(program, 1, "colour");
    KITE_GL_NEW(glLinkProgram, GLLINKPROGRAM)(program);
    KITE_GL_NEW(glGetProgramiv, GLGETPROGRAMIV)(program, GL_LINK_STATUS, &is_linked);
    KITE_GL_NEW(glGenVertexArrays, GLGENVERTEXARRAYS)(1, &layout);
    KITE_GL_NEW(glGenBuffers, GLGENBUFFERS)(2, buffers.data());
  }
  ~Pipeline() {
    KITE_GL_NEW(glDeleteBuffers, GLDELETEBUFFERS)(2, buffers.data());
    KITE_GL_NEW(glDeleteVertexArrays, GLDELETEVERTEXARRAYS)(1, &layout);
    KITE_GL_NEW(glDeleteProgram, GLDELETEPROGRAM)(program);
  }
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;

  void load(const SceneMesh& scene) const {
    KITE_GL_NEW(glUseProgram, GLUSEPROGRAM)(program);
    KITE_GL_NEW(glUniform1f, GLUNIFORM1F)(KITE_GL_NEW(glGetUniformLocation, GLGETUNIFORMLOCATION)(program, "nearest"),
                                          SceneMesh::kNearest);
    KITE_GL_NEW(glBindVertexArray, GLBINDVERTEXARRAY)(layout);
    fill_buffer(GL_ARRAY_BUFFER, buffers[0], scene.vertices);
    const auto describe = KITE_GL_NEW(glVertexAttribPointer, GLVERTEXATTRIBPOINTER);
    describe(0, 3, GL_FLOAT, GL_FALSE, sizeof(SceneVertex), nullptr);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    const void* colours = reinterpret_cast<void*>(offsetof(SceneVertex, colour));
    describe(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(SceneVertex), colours);
    for (const GLuint attribute : {0U, 1U})
      KITE_GL_NEW(glEnableVertexAttribArray, GLENABLEVERTEXATTRIBARRAY)(attribute);
  }

  void draw(const std::vector<std::uint32_t>& triangles) const {
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1], triangles);
    KITE_GL(glDrawElements)(GL_TRIANGLES, static_cast<GLsizei>(triangles.size()), GL_UNSIGNED_INT, nullptr);
  }

  // The texture's first row is the picture's top, so OpenGL sees every triangle turned over.
  void draw(const SceneMesh& scene, const Target& target) const {
    const auto enable = KITE_GL(glEnable);
    const auto disable = KITE_GL(glDisable);
    bind_framebuffer(GL_FRAMEBUFFER, target.frames[0]);
    KITE_GL(glViewport)(0, 0, target.width, target.height);
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(scene.backdrop);
    KITE_GL(glClearColor)(backdrop.x, backdrop.y, backdrop.z, 1);
    KITE_GL(glClear)(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    KITE_GL(glClearColor)(0, 0, 0, 0);
    KITE_GL(glFrontFace)(GL_CW);
    enable(GL_CULL_FACE);
    enable(GL_DEPTH_TEST);
    load(scene);
    draw(scene.solids);

    KITE_GL(glDepthMask)(GL_FALSE);
    enable(GL_BLEND);
    KITE_GL(glBlendFunc)(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    enable(GL_STENCIL_TEST);
    KITE_GL(glStencilFunc)(GL_EQUAL, 0, 1);
    KITE_GL(glStencilOp)(GL_KEEP, GL_KEEP, GL_INCR);
    draw(scene.shadows);
    disable(GL_STENCIL_TEST);
    draw(scene.veils);

    KITE_GL(glDepthMask)(GL_TRUE);
    for (const GLenum feature : std::array<GLenum, 3>{GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE}) disable(feature);
    bind_framebuffer(GL_DRAW_FRAMEBUFFER, target.frames[1]);
    KITE_GL_NEW(glBlitFramebuffer, GLBLITFRAMEBUFFER)(0, 0, target.width, target.height, 0, 0, target.width,
                                                      target.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    bind_framebuffer(GL_FRAMEBUFFER, 0);
  }

  GLuint program;
  GLint is_linked = GL_FALSE;
  GLuint layout = 0;
  std::array<GLuint, 2> buffers{};  // vertices and triangles
};

OpenGlSceneRenderer::OpenGlSceneRenderer() : pipeline_(std::make_unique<Pipeline>()) {}
OpenGlSceneRenderer::~OpenGlSceneRenderer() = default;

GLuint OpenGlSceneRenderer::draw(const SceneMesh& scene, ImVec2 scale, std::size_t number) {
  const int width = std::max(1, static_cast<int>(scene.size.x * scale.x));
  const int height = std::max(1, static_cast<int>(scene.size.y * scale.y));
  if (number >= targets_.size()) targets_.resize(number + 1);
  std::unique_ptr<Target>& target = targets_[number];
  if (!target || target->width != width || target->height != height) {
    target = std::make_unique<Target>(width, height);
    if (pipeline_->is_linked == GL_TRUE) target->attach_buffers();
  }
  if (target->is_drawable) {
    pipeline_->draw(scene, *target);
    return target->texture;
  }
  pixels_.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  rasteriser_.draw(scene, {pixels_.data(), width, height, width});
  KITE_GL(glBindTexture)(GL_TEXTURE_2D, target->texture);
  KITE_GL(glPixelStorei)(GL_UNPACK_ROW_LENGTH, 0);
  KITE_GL(glTexSubImage2D)(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels_.data());
  return target->texture;
}

}  // namespace kite::sandbox
