// The manual agrees with the product. .ci/docs checks its links.
#include <gtest/gtest.h>

#include "lab/limits.hpp"
#include "lab/preset/reference.hpp"
#include "support/scratch.hpp"
#include "text/words.hpp"

namespace kite::test {
namespace {

std::string page_text(const lab::Path& path) { return lab::read_file(source_folder() / path, lab::kMegabyte); }

std::vector<std::string> parts_between(const std::string& page, const std::string& open, const std::string& close) {
  std::vector<std::string> parts;
  for (std::size_t at = page.find(open); at != std::string::npos; at = page.find(open, at)) {
    at += open.size();
    parts.push_back(page.substr(at, page.find(close, at) - at));
  }
  return parts;
}

TEST(Docs, TheParameterPageIsUpToDate) {
  EXPECT_EQ(page_text("docs/parameters.md"), lab::parameter_reference())
      << "run: kite preset schema --markdown > docs/parameters.md";
}

// .ci/integration builds and runs those.
TEST(Docs, EveryLineOfTheGuidesCodeIsInAnExample) {
  const lab::Path folder = "src/bindings/examples";
  const std::string examples =
      page_text(folder / "minimal.c") + page_text(folder / "own_body.c") + page_text(folder / "CMakeLists.txt");
  for (const char* fence : {"```c\n", "```cmake\n"}) {
    const std::vector<std::string> blocks = parts_between(page_text("docs/library.md"), fence, "```");
    EXPECT_GE(blocks.size(), 2U);
    for (const std::string& line : text::split(text::join(blocks, ""), '\n'))
      EXPECT_NE(examples.find(line), std::string::npos) << line;
  }
}

}  // namespace
}  // namespace kite::test
